import { inArea } from "../board/areas.ts";
import { squareOf } from "../board/space.ts";
import { isUnderSky } from "../board/squares.ts";
import { cannotRecover, isInKillingClimate } from "../combat/harm.ts";
import { afflict, has, lift } from "../creature/conditions.ts";
import { maxWounds } from "../creature/stats.ts";
import { hasTrait, isSealedOff } from "../creature/traits.ts";
import type { Game } from "../engine/game.ts";
import { tell } from "../engine/game.ts";
import { airTrouble } from "../environment/air.ts";
import { climateOf, suffersAt } from "../environment/temperature.ts";
import type { Creature } from "../model/creature.ts";
import { phrase } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import type { Square } from "../model/square.ts";
import type { Table } from "../model/table.ts";
import { sceneOf } from "../model/table.ts";
import type { Rest } from "../model/world.ts";
import { dangerTo } from "./overland.ts";
/** What carried gear can give at a camp. */
export const CAMP_GEAR = ["bedding", "warmth"] as const;

/** What a rest would give one creature, and why. Each of the three is what provides it, or null. */
export interface RestOutcome {
  readonly shelter: string | null;
  readonly bedding: string | null;
  readonly warmth: string | null;
  /** Of HP, SP and MP. */
  readonly percent: number;
  /** A full rest that heals a wound and lifts tiredness. Any other full rest tires. */
  readonly isProper: boolean;
  readonly isWounded: boolean;
}

export function restHours({ settings }: Table, kind: Rest["kind"]): number {
  return kind === "short" ? settings.shortRestHours : settings.fullRestHours;
}

function gearFor(creature: Creature, need: (typeof CAMP_GEAR)[number]): string | undefined {
  return creature.items.find(({ grants, hp }) => grants === need && hp > 0)?.name;
}

function shelterOf(scene: Scene, creature: Creature, square: Square): string | undefined {
  if (scene.safe) return "the settlement";
  if (scene.system) return "the ship";
  const building = Object.values(scene.buildings).find(({ stands, area }) => stands && inArea(area, creature.at));
  return building?.name ?? (square.sealed ? "a sealed room" : undefined);
}

function warmthOf(scene: Scene, creature: Creature, square: Square, shelter: string | undefined): string | undefined {
  if (isSealedOff(creature) || hasTrait(creature, "cold-proof")) return "protection from cold";
  const isWet =
    square.surface === "liquid" || (isUnderSky(square) && ["rain", "storm", "snow"].includes(scene.weather.sky));
  if (square.temperature >= 0 && !isWet) return "mild, dry air";
  // Walls or a stove make up for the wet and a slight chill, but not for real cold.
  return square.temperature >= -1 ? (shelter ?? gearFor(creature, "warmth")) : undefined;
}

export function restOutcome(table: Table, creature: Creature, kind: Rest["kind"]): RestOutcome {
  const [scene, square] = [sceneOf(table, creature), squareOf(table, creature)];
  const shelter = shelterOf(scene, creature, square) ?? null;
  const bedding =
    (scene.safe ? "a bed" : gearFor(creature, "bedding")) ?? (square.surface === "soft" ? "soft ground" : null);
  const warmth = (scene.safe ? "a hearth" : warmthOf(scene, creature, square, shelter ?? undefined)) ?? null;
  const { shortRestPercent, fullRestPercent } = table.settings;
  const found = { shelter, bedding, warmth, isWounded: creature.wounds < maxWounds(creature) };
  if (isInKillingClimate(creature)) return { ...found, percent: 0, isProper: false };
  if (kind === "short") return { ...found, percent: shelter ? shortRestPercent : 0, isProper: false };
  // The book halves only a rest in the open, and a building is what makes a place not open.
  const isProper = warmth !== null && (bedding !== null || shelter !== null);
  return { ...found, percent: isProper ? fullRestPercent : fullRestPercent / 2, isProper };
}

/** What lying for hours on that very square would do to it. A settlement's beds are no help against this. */
export function dangerOfResting(table: Table, creature: Creature): string | undefined {
  const square = squareOf(table, creature);
  const trouble = airTrouble(creature, square);
  if (trouble) return `Will suffocate ${trouble}. Move first.`;
  const danger = dangerTo(creature, { ...square, sky: "none" });
  if (danger) return `In danger from ${danger}.`;
  return suffersAt(creature, square.temperature)
    ? `${climateOf(square.temperature).label} may wear them down.`
    : undefined;
}

export function describeRest({ percent, isProper, isWounded }: RestOutcome, kind: Rest["kind"]): string {
  const gain = percent > 0 ? `${percent}% of HP, SP and MP` : "nothing";
  if (kind === "short") return gain;
  if (!isProper) return `${gain}, and is left tired`;
  return isWounded ? `${gain}, and a wound heals` : gain;
}

/** Gives a creature what its rest was worth, once the time has passed. */
export function benefitFromRest(game: Game, creature: Creature, kind: Rest["kind"], outcome: RestOutcome): void {
  if (has(creature, "dead") || has(creature, "deaths-door") || cannotRecover(game, creature)) return;
  const restored = (now: number, most: number): number =>
    Math.min(most, now + Math.floor((most * outcome.percent) / 100));
  const { hp, maxHp, sp, maxSp, mp, maxMp } = creature;
  Object.assign(creature, { hp: restored(hp, maxHp), sp: restored(sp, maxSp), mp: restored(mp, maxMp) });
  if (creature.hp > 0) lift(creature, "unconscious");
  if (outcome.isProper) {
    creature.wounds = Math.max(creature.wounds, Math.min(maxWounds(creature), creature.wounds + 1));
    lift(creature, "tired", "exhausted");
  } else if (kind === "full") afflict(creature, { name: "tired" });
  const text = phrase`${creature} regains ${describeRest(outcome, kind)}: now ${creature.hp} HP, ${creature.sp} SP and ${creature.mp} MP.`;
  tell(game, { kind: "result", text, veiled: phrase`${creature} rests.` });
}
