import TinyQueue from "tinyqueue";
import { actionNamed } from "../actions/catalogue.ts";
import { useOf } from "../actions/plan.ts";
import { doorsAtHand, useDoor } from "../actions/utility/door.ts";
import { ALL_WAYS, shifted, squareKey, squaresApart } from "../board/shapes.ts";
import { groundUnder, occupantAt, wallStopsStep } from "../board/space.ts";
import { onMap } from "../board/squares.ts";
import type { Stride, Walker } from "../board/steps.ts";
import { firstStride, pathOf, STEP_HEIGHT, stepFrom, walkerOf, wayBetween } from "../board/steps.ts";
import { provokedAlong, threatens } from "../combat/threat.ts";
import { meleeArm } from "../creature/gear.ts";
import { speedOf } from "../creature/stats.ts";
import { fallDamage } from "../environment/falling.ts";
import type { Point } from "../model/basics.ts";
import { lookUp, memoised } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Scene, Wall } from "../model/scene.ts";
import { dangerOfCrossing, dangerOfStaying } from "./danger.ts";
import type { Idea, Situation } from "./situation.ts";
import { exposureCost, ifPossible, planFor } from "./situation.ts";

/** Keeps one decision quick on the largest map. A goal further off than this is approached a stretch at a time. */
const MOST_SQUARES = 4000;
/** The points of damage that it would take rather than walk one more metre. */
const DAMAGE_A_METRE = 5;
const CLIMB_METRES = 12;
const DROP_METRES = 6;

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

const withDoorsOpen = memoised((walls: Scene["walls"]): Scene["walls"] => {
  const opened = (wall: Wall): Wall => (wall.kind === "door" && !wall.locked ? { ...wall, open: true } : wall);
  return Object.fromEntries(Object.entries(walls).map(([id, wall]) => [id, opened(wall)]));
});

function climbFrom({ scene, creature }: Walker, from: Stride, way: Point): Stride | undefined {
  const at = shifted(from.at, way);
  if (creature.lacks.includes("climb") || !onMap(scene, at, creature.size)) return undefined;
  const { height } = groundUnder(scene, at, creature.size);
  if (height - from.level <= STEP_HEIGHT || wallStopsStep(scene, from.at, way, creature.size)) return undefined;
  return { ...from, at, level: height, metres: from.metres + CLIMB_METRES + height - from.level, previous: from };
}

/** A slanting door can bar a step from a square that is too far off to open it from. */
function meetsDoorOutOfReach({ scene, me }: Situation, at: Point, way: Point): boolean {
  if (!wallStopsStep(scene, at, way, me.size)) return false;
  return !doorsAtHand({ scene, actor: { ...me, at } }).some(([, door]) => !door.open && !door.locked);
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

/** The way to a goal that is best in distance and risk together. It may lead through doors and up cliffs. */
export function findWay(situation: Situation, goal: Goal): Stride | undefined {
  const { table, scene, me, foes } = situation;
  const walker = { ...walkerOf(table, me), scene: { ...scene, walls: withDoorsOpen(scene.walls) } };
  const start = firstStride(table, me);
  const open = new TinyQueue<Trail>(
    [{ stride: start, cost: 0, estimate: 0, diagonals: 0 }],
    (a, b) => a.estimate - b.estimate || b.cost - a.cost || a.diagonals - b.diagonals,
  );
  const costs = new Map([[squareKey(me.at), 0]]);
  const isFitToStopAt = (at: Point): boolean =>
    !occupantAt(table, me, at) && dangerOfStaying(situation, at) <= dangerOfStaying(situation, me.at);
  let nearest = start;

  for (let trail = open.pop(); trail && costs.size < MOST_SQUARES; trail = open.pop()) {
    const { stride: from, cost } = trail;
    if (cost > (costs.get(squareKey(from.at)) ?? 0)) continue;
    if (from !== start && goal.isAt(from.at) && isFitToStopAt(from.at)) return from;
    const isNearer = goal.orNearest && goal.stepsFrom(from.at) < goal.stepsFrom(nearest.at);
    if (isNearer && from.drops === 0 && isFitToStopAt(from.at)) nearest = from;
    const swingers = foes.filter(
      (foe) => foe.tp > 0 && squaresApart(foe.at, from.at) < meleeArm(foe).range + foe.size + me.size,
    );
    for (const way of ALL_WAYS) {
      const key = squareKey(shifted(from.at, way));
      if ((costs.get(key) ?? Infinity) <= cost) continue;
      const stride = stepFrom(walker, from, way) ?? climbFrom(walker, from, way);
      if (!stride || stride.metres > (goal.within ?? Infinity)) continue;
      if (meetsDoorOutOfReach(situation, from.at, way)) continue;
      const risk = riskOf(situation, swingers, from, stride);
      const total = cost + Math.max(1, stride.metres - from.metres) * stride.multiplier + risk / DAMAGE_A_METRE;
      if (risk >= Math.max(me.hp, 1) * 2 && risk > dangerOfCrossing(situation, me.at)) continue;
      if (total >= (costs.get(key) ?? Infinity)) continue;
      costs.set(key, total);
      open.push({ stride, cost: total, estimate: total + goal.stepsFrom(stride.at), diagonals: stride.diagonals });
    }
  }
  return nearest === start ? undefined : nearest;
}

/** The part of a path that one walk can cover, up to any door or cliff. */
function walkable({ table, me }: Situation, path: readonly Point[], metres: number): Point[] {
  const walker = walkerOf(table, me);
  let stride = firstStride(table, me);
  for (const next of path.slice(1)) {
    const step = stepFrom(walker, stride, wayBetween(stride.at, next));
    if (!step || step.metres > metres) break;
    stride = step;
  }
  return pathOf(stride);
}

function walkAlong(situation: Situation, action: string, path: readonly Point[], why: string): Idea | undefined {
  const { table, me } = situation;
  const budget = actionNamed(action).walk?.search(useOf(table, me, { action })).budget ?? 0;
  const squares = walkable(situation, path, budget);
  const isSafe = (to: Point): boolean => dangerOfStaying(situation, to) <= dangerOfStaying(situation, me.at);
  const stops = squares
    .slice(1)
    .filter((to) => !occupantAt(table, me, to))
    .reverse();
  // It stops short of bad ground only if it could then cross it in one go.
  for (const to of [...stops.filter(isSafe), ...stops.filter((stop) => !isSafe(stop))]) {
    const idea = ifPossible(situation, { action, to, path: squares.slice(0, squares.indexOf(to) + 1) }, why);
    if (idea) return idea;
  }
  return undefined;
}

function openDoor(situation: Situation, next: Point, why: string): Idea | undefined {
  const { table, scene, me } = situation;
  const way = wayBetween(me.at, next);
  if (!wallStopsStep(scene, me.at, way, me.size)) return undefined;
  for (const { order } of useDoor.variants?.(useOf(table, me, { action: useDoor.id })) ?? []) {
    const door = lookUp(scene.walls, order.choice);
    const opening = { action: useDoor.id, ...order };
    const plan = door && !door.open && planFor(situation, opening);
    if (plan && !useDoor.warnings?.(useOf(table, me, opening), plan).length) return { order: opening, why };
  }
  return undefined;
}

/** The first action on the way to a goal. */
export function headFor(situation: Situation, goal: Goal, why: string): Idea | undefined {
  const { table, me, threats, spare } = situation;
  const way = spare > 0 && speedOf(table, me) > 0 && findWay(situation, goal);
  const path = way ? pathOf(way) : [];
  const [, next] = path;
  if (!next) return undefined;
  const wouldProvoke = threats.length > 0 && provokedAlong(table, me, path).some((enemy) => threats.includes(enemy));
  return (
    (wouldProvoke ? walkAlong(situation, "disengage", path, why) : undefined) ??
    walkAlong(situation, me.stance === "prone" ? "crawl" : "move", path, why) ??
    openDoor(situation, next, why) ??
    ifPossible(situation, { action: "climb", to: next }, why)
  );
}
