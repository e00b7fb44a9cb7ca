import TinyQueue from "tinyqueue";
import { ALL_WAYS, shifted, squaresApart } from "../board/shapes.ts";
import { groundUnder } from "../board/space.ts";
import type { Stride } from "../board/steps.ts";
import { firstStride } from "../board/steps.ts";
import { threatens } from "../combat/threat.ts";
import { meleeArm } from "../creature/gear.ts";
import { fallDamage } from "../environment/falling.ts";
import type { Point } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { dangerOfCrossing } from "./danger.ts";
import { groundKey, type Legs } from "./legs.ts";
import type { Situation } from "./situation.ts";
import { exposureCost } from "./situation.ts";

/** Keeps one decision quick on the largest map. A goal further off than this is approached a stretch at a time. */
const MOST_SQUARES = 4000;
/** The points of damage that it would take rather than walk one more metre. */
const DAMAGE_A_METRE = 5;
const DROP_METRES = 6;
/** How far it would go round rather than through ice or a thin floor. */
const DUCKING_METRES = 6;
/** Added for a square that is no place to stop, so that such ground is crossed where it is narrowest. */
const UNFIT_METRES = 1;

export interface Goal {
  isAt(at: Point): boolean;
  /** The least number of steps from that square. */
  stepsFrom(at: Point): number;
  /** The furthest that it is worth walking. */
  readonly within?: number;
  /** With no way there, it goes as near as it can. */
  readonly orNearest?: boolean;
}

interface Trail {
  readonly stride: Stride;
  readonly cost: number;
  readonly estimate: number;
  /** Breaks ties in favour of the straighter way. */
  readonly diagonals: number;
}

/** What a step risks, in points of damage: the ground, a fall, and the swings of those whose reach it leaves. */
function riskOf(situation: Situation, swingers: readonly Creature[], from: Stride, to: Stride): number {
  const { table, scene, me } = situation;
  let risk = dangerOfCrossing(situation, to.at);
  if (to.drops > from.drops) {
    const landing = groundUnder(scene, to.at, me.size);
    risk += fallDamage(me, landing, from.level - to.level, true).total + DROP_METRES * DAMAGE_A_METRE;
  }
  const [here, there] = [
    { at: from.at, size: me.size, altitude: 0 },
    { at: to.at, size: me.size, altitude: 0 },
  ];
  for (const enemy of swingers) {
    if (threatens(table, enemy, here) && !threatens(table, enemy, there)) risk += exposureCost(situation, [enemy]);
  }
  return risk;
}

/** The way to a goal that is best in distance and risk together. It may lead through doors, and up and down cliffs. */
export function findWay(situation: Situation, legs: Legs, goal: Goal): Stride | undefined {
  const { table, scene, me, foes } = situation;
  const start = firstStride(table, me);
  const open = new TinyQueue<Trail>(
    [{ stride: start, cost: 0, estimate: 0, diagonals: 0 }],
    (a, b) => a.estimate - b.estimate || b.cost - a.cost || a.diagonals - b.diagonals,
  );
  const costs = new Map([[legs.keyOf(start), 0]]);
  let nearest = start;

  for (let trail = open.pop(); trail && costs.size < MOST_SQUARES; trail = open.pop()) {
    const { stride: from, cost } = trail;
    if (cost > (costs.get(legs.keyOf(from)) ?? 0)) continue;
    if (from !== start && goal.isAt(from.at) && legs.mayStopAt(from)) return from;
    const isNearer = goal.orNearest && goal.stepsFrom(from.at) < goal.stepsFrom(nearest.at);
    if (isNearer && from.drops === 0 && legs.mayStopAt(from)) nearest = from;
    const swingers = foes.filter(
      (foe) => foe.tp > 0 && squaresApart(foe.at, from.at) < meleeArm(foe).range + foe.size + me.size,
    );
    // Most neighbours already have a way that not even the easiest step could beat.
    const least = cost + from.multiplier;
    const onward = ALL_WAYS.filter((way) => (costs.get(groundKey(shifted(from.at, way))) ?? Infinity) > least);
    for (const stride of onward.flatMap((way) => legs.stridesFrom(from, way))) {
      if (stride.metres > (goal.within ?? Infinity)) continue;
      const risk = riskOf(situation, swingers, from, stride);
      if (risk >= Math.max(me.hp, 1) * 2 && risk > dangerOfCrossing(situation, me.at)) continue;
      const ducking = groundUnder(scene, stride.at, me.size).terrain === "fragile" ? DUCKING_METRES : 0;
      const metres = Math.max(1, stride.metres - from.metres) + ducking + (legs.isFit(stride) ? 0 : UNFIT_METRES);
      const total = cost + metres * stride.multiplier + risk / DAMAGE_A_METRE;
      const key = legs.keyOf(stride);
      if (total >= (costs.get(key) ?? Infinity)) continue;
      costs.set(key, total);
      open.push({ stride, cost: total, estimate: total + goal.stepsFrom(stride.at), diagonals: stride.diagonals });
    }
  }
  return nearest === start ? undefined : nearest;
}
