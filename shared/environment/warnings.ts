import { footprint } from "../board/shapes.ts";
import { groundUnder, sceneAround } from "../board/space.ts";
import { squareAt } from "../board/squares.ts";
import { chanceToPass } from "../engine/checks.ts";
import type { Point } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Square } from "../model/square.ts";
import { sceneOf, type Table } from "../model/table.ts";
import { counted, titled } from "../model/words.ts";
import { MATERIAL_PLANE } from "../model/world.ts";
import { AIR_SUMMARY, airTrouble, breathOf } from "./air.ts";
import { fallDamage, fateOfFall } from "./falling.ts";
import { DANGEROUS_DAMAGE, turningCheck, turnsOnIce } from "./footing.ts";
import { endangers } from "./hazard-effects.ts";
import { roundsUntil } from "./hazards.ts";
import { climateOf, suffersAt } from "./temperature.ts";
import { isIce } from "./weather.ts";

const FATES = {
  death: "That is fatal.",
  wound: "That costs a wound.",
  "deaths-door": "That means death's door.",
} as const;

/** A fall's warning, followed by the worst that it would do, where that is known. */
export function withFate(table: Table, victim: Creature, mishap: string, damage: number, metres: number): string {
  const fate = victim.veiled ? undefined : fateOfFall(table, victim, damage, metres);
  return fate ? `${mishap} ${FATES[fate]}` : mishap;
}

function collapseWarning(table: Table, creature: Creature, at: Point, square: Square): string {
  if (isIce(square)) return "The ice will break.";
  const scene = sceneAround(table, creature);
  // Any sound square under a large creature may hold it up.
  const falls =
    square.gravity !== "zero" &&
    footprint(at, creature.size).every((part) => squareAt(scene, part).terrain === "fragile");
  const damage = falls ? fallDamage(creature, square, square.hollow, false).total : 0;
  const collapse = `The floor will collapse, ${square.hollow} m down${damage > 0 ? `, for ${damage} damage` : ""}.`;
  return withFate(table, creature, collapse, damage, square.hollow);
}

function groundDangers(table: Table, creature: Creature, at: Point, square: Square): string[] {
  if (creature.plane !== MATERIAL_PLANE) return [];
  if (square.terrain === "dangerous") return [`Dangerous ground: ${DANGEROUS_DAMAGE} damage.`];
  return square.terrain === "fragile" ? [collapseWarning(table, creature, at, square)] : [];
}

function airDangers(creature: Creature, square: Square): string[] {
  const trouble = airTrouble({ ...creature, altitude: 0 }, square);
  const dangers = [
    trouble && square.air === "vacuum" && "Vacuum: death's door at once.",
    trouble && square.air !== "vacuum" && `No air: ${creature.breath ?? breathOf(creature)} rounds of breath.`,
    (square.air === "argon" || square.air === "helium") && `${titled(square.air)}. ${AIR_SUMMARY[square.air]}`,
    suffersAt(creature, square.temperature) &&
      `${climateOf(square.temperature).label}. ${climateOf(square.temperature).summary}`,
  ];
  return dangers.filter((danger) => typeof danger === "string");
}

/** What being in this square would do to this creature. */
export function dangersAt(table: Table, creature: Creature, at: Point): string[] {
  const square = groundUnder(sceneAround(table, creature), at, creature.size);
  return [...groundDangers(table, creature, at, square), ...airDangers(creature, square)];
}

/** What the air would newly do to someone who is flung or dragged to a square. What another side can bear is not known. */
export function airWarnings(table: Table, creature: Creature, at: Point): string[] {
  if (creature.veiled) return [];
  const inAirOf = (square: Point): string[] =>
    airDangers(creature, groundUnder(sceneAround(table, creature), square, creature.size));
  const dangers = inAirOf(at).filter((danger) => !inAirOf(creature.at).includes(danger));
  return dangers.length > 0 ? [`${creature.name} would be left in danger. ${dangers.join(" ")}`] : [];
}

/** What lying down here would add, as in shallow water. */
export function proneWarnings(table: Table, creature: Creature): string[] {
  const upright = dangersAt(table, creature, creature.at);
  return dangersAt(table, { ...creature, stance: "prone" }, creature.at).filter((danger) => !upright.includes(danger));
}

/** What the surroundings add to an action's preview. Without a path, that is what acting on this ground does. */
export function surroundingWarnings(table: Table, creature: Creature, path: readonly Point[]): string[] {
  const scene = sceneOf(table, creature);
  const { terrain } = groundUnder(scene, creature.at, creature.size);
  const isTreacherous = creature.altitude === 0 && (terrain === "dangerous" || terrain === "fragile");
  const dangers = [...(isTreacherous ? [creature.at] : []), ...path.slice(1)].flatMap((at) =>
    dangersAt(table, creature, at),
  );

  const turns = path.filter((_, index) => turnsOnIce(scene, creature.size, path, index));
  const chance = turns[0] && chanceToPass(table, turningCheck(table, { ...creature, at: turns[0] }));
  const slips =
    turns.length > 0 && creature.stance !== "prone"
      ? [`${counted(turns.length, "turn")} on slippery ground: ${chance}% to stay up at each.`]
      : [];

  const end = path.at(-1);
  const looming = scene.hazards.flatMap((hazard) => {
    const rounds = roundsUntil(scene, hazard);
    return end && rounds !== null && endangers(scene, hazard, creature, end)
      ? `It ends inside "${hazard.warning || hazard.name}", due in ${counted(rounds, "round")}.`
      : [];
  });
  return [...new Set([...dangers, ...slips, ...looming])];
}
