import { isBeyondHealing, isInKillingClimate } from "../combat/harm.ts";
import { endRound } from "../combat/rounds.ts";
import { has, needsTending } from "../creature/conditions.ts";
import { maxWounds } from "../creature/stats.ts";
import { type Game, tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { settle } from "../engine/stack.ts";
import type { Creature } from "../model/creature.ts";
import { phrase } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import { HOUR, MINUTE, ROUND_SECONDS } from "../model/surroundings.ts";
import { creaturesIn, holderOf } from "../model/table.ts";
import { counted } from "../model/words.ts";
import { nextBuildingDone } from "../world/building.ts";
import { abridged } from "./abridging.ts";
import { HELIUM_SAFE_SECONDS } from "./air.ts";
import { harmedIn } from "./biomes.ts";
import { driftingLoot } from "./buoyancy.ts";
import { effortOfRound, MOST_EFFORT } from "./effort.ts";
import { dueAtRoundEnd } from "./hazards.ts";
import { climateOf } from "./temperature.ts";
import { nextWeatherEvent } from "./weather.ts";

/** When a round's end will next do anything to this creature. */
function nextTick(creature: Creature, now: number): number {
  if (has(creature, "dead") && !creature.fall) return Infinity;
  const { conditions, breath, fall, climate, heliumSince } = creature;
  const ticks = conditions.some(({ name, rounds, amount }) => rounds || amount || name === "deaths-door");
  if (ticks || fall || breath !== null || (climate && climateOf(climate.step).harm?.eachRound)) return now;
  return Math.min(climate?.checkAt ?? Infinity, heliumSince === null ? Infinity : heliumSince + HELIUM_SAFE_SECONDS);
}

function nextEvent({ table }: Game, scene: Scene): number {
  const now = scene.clock;
  return Math.min(
    nextWeatherEvent(scene.weather, now),
    nextBuildingDone(scene),
    driftingLoot(scene).length > 0 ? now : Infinity,
    harmedIn(scene) ? (Math.floor(now / HOUR) + 1) * HOUR : Infinity,
    ...scene.hazards.map(({ dueAt }) => dueAt ?? Infinity),
    ...creaturesIn(table, scene).map((creature) => nextTick(creature, now)),
  );
}

function refuseSoLong(minutesThatFit: number): never {
  const shorter = minutesThatFit > 0 ? `Advance by up to ${counted(minutesThatFit, "minute")}, or end` : "End";
  return refuse(
    `Too much would happen in that time to work out at once. ${shorter} the hazards and conditions that act each round.`,
  );
}

function plightOf(creature: Creature): number {
  if (has(creature, "dead")) return 3;
  if (!needsTending(creature)) return 0;
  return has(creature, "deaths-door") ? 2 : 1;
}

/** The characters here, and the others of these sides. A hidden one of those is left out, since a stop would give it away. */
export function charges({ table, scene }: Game, sides: readonly string[]): Creature[] {
  return creaturesIn(table, scene).filter(
    (each) => each.playable || holderOf(table, each) || (sides.includes(each.side) && !each.hidden),
  );
}

/** Finds the first of the charges whose plight worsens from now on. Racing past that would leave no chance to save it. */
export function watchOver(game: Game, sides: readonly string[] = []): () => Creature | undefined {
  const watched = charges(game, sides).map((each) => ({ each, plight: plightOf(each), wounds: each.wounds }));
  return () => watched.find(({ each, plight, wounds }) => plightOf(each) > plight || each.wounds < wounds)?.each;
}

/** How the log says what has befallen it. */
export function plightText(casualty: Creature): string {
  return has(casualty, "dead") ? "has died" : "needs tending";
}

/** A wound returns for each whole day. Those who are resting get theirs from the rest. */
function mendWounds(game: Game, scene: Scene, seconds: number): void {
  const days = Math.floor(seconds / (24 * HOUR));
  for (const creature of creaturesIn(game.table, scene)) {
    const mended = Math.min(days, maxWounds(creature) - creature.wounds);
    const isFit = !isBeyondHealing(creature) && !isInKillingClimate(creature) && !game.resting.includes(creature.id);
    if (mended <= 0 || !isFit) continue;
    creature.wounds += mended;
    const text = phrase`${creature} heals ${counted(mended, "wound")} with time.`;
    tell(game, { kind: "result", text, veiled: phrase`${creature} heals with time.` });
  }
}

/** Outside a fight: plays every round in which something happens, in order, and skips the rest. */
export function advanceClock(game: Game, scene: Scene, seconds: number, stopsShort?: () => boolean): void {
  const { table, notes } = game;
  const [end, linesBefore] = [scene.clock + seconds, notes.length];
  const start = scene.clock;
  let effort = 0;
  while (scene.clock < end) {
    scene.clock = Math.max(scene.clock, Math.min(end, nextEvent(game, scene)) - ROUND_SECONDS);
    effort += effortOfRound(table, scene, dueAtRoundEnd(scene));
    if (effort > MOST_EFFORT) refuseSoLong(Math.floor((scene.clock - start) / MINUTE));
    endRound(game, scene);
    settle(game, scene);
    if (stopsShort?.()) break;
  }
  // A wound that was lost on the way must stay lost, for the caller to see why the clock stopped.
  if (!stopsShort?.()) mendWounds(game, scene, seconds);
  for (const note of abridged(notes.splice(linesBefore), scene.id)) notes.push(note);
}

/** For a span that cannot be cut short, such as a voyage. It is refused whole if one of the charges would come to grief. */
export function advanceSafely(game: Game, seconds: number, what: string, sides: readonly string[] = []): void {
  const casualty = watchOver(game, sides);
  advanceClock(game, game.scene, seconds, () => casualty() !== undefined);
  const fallen = casualty();
  if (fallen) refuse(`${fallen.name} would not come through ${what} safely. See to them first.`);
}
