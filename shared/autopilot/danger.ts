import { footprint } from "../board/shapes.ts";
import { groundUnder } from "../board/space.ts";
import { squareAt } from "../board/squares.ts";
import { STEP_HEIGHT } from "../board/steps.ts";
import type { Flight } from "../combat/fling.ts";
import { airTrouble, breathOf } from "../environment/air.ts";
import { fallDamage } from "../environment/falling.ts";
import { damageOfTreading } from "../environment/footing.ts";
import { endangers } from "../environment/hazard-effects.ts";
import { roundsUntil } from "../environment/hazards.ts";
import { suffersEachRound } from "../environment/temperature.ts";
import { isIce } from "../environment/weather.ts";
import type { Point } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Square } from "../model/square.ts";
import { MATERIAL_PLANE } from "../model/world.ts";
import type { Situation } from "./situation.ts";

// Dangers are weighed in points of damage, like blows.

export const DEADLY = 2000;
const HAZARD = 100;
const UNHEALTHY = 15;
/** With more rounds of breath than this, having no air does not yet matter. */
const SHORT_OF_BREATH = 3;

function hidesPit(square: Square): boolean {
  return square.terrain === "fragile" && !isIce(square) && square.hollow > STEP_HEIGHT;
}

/** The harm in stepping on a square. A floor that would drop it into a pit leads nowhere, so it counts as deadly. */
export function dangerOfCrossing({ scene, me }: Situation, at: Point): number {
  const square = groundUnder(scene, at, me.size);
  if (square.air === "vacuum" && airTrouble(me, square)) return DEADLY;
  if (me.plane !== MATERIAL_PLANE) return 0;
  if (square.terrain === "fragile" && footprint(at, me.size).some((each) => hidesPit(squareAt(scene, each))))
    return DEADLY;
  return square.terrain === "dangerous" ? damageOfTreading(me).total : 0;
}

/** The harm in staying on it, which includes whatever a warning says is coming. */
export function dangerOfStaying(situation: Situation, at: Point): number {
  const { scene, me } = situation;
  const square = groundUnder(scene, at, me.size);
  const isGasping = airTrouble(me, square) && (me.breath ?? breathOf(me)) <= SHORT_OF_BREATH;
  const isUnhealthy = isGasping || suffersEachRound(me, square.temperature);
  const looming = scene.hazards.filter(
    (hazard) => (roundsUntil(scene, hazard) ?? Infinity) <= 1 && endangers(scene, hazard, me, at),
  );
  return dangerOfCrossing(situation, at) + (isUnhealthy ? UNHEALTHY : 0) + looming.length * HAZARD;
}

/** What being thrown so as to come down there would do to a creature. */
export function harmOfLanding({ scene }: Situation, victim: Creature, { end, altitude }: Flight): number {
  const square = groundUnder(scene, end, victim.size);
  if (square.air === "vacuum" && airTrouble(victim, square)) return DEADLY;
  if (altitude === 0 || square.gravity === "zero") return 0;
  // Even a soft landing leaves it a climb back into the fight.
  return fallDamage(victim, square, altitude, false).total + altitude * 10;
}
