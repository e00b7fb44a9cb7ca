import { actionNamed } from "../actions/catalogue.ts";
import { useOf } from "../actions/plan.ts";
import { useDoor } from "../actions/utility/door.ts";
import { wallStopsStep } from "../board/space.ts";
import { pathOf, type Stride, stepFrom, walkerOf, wayBetween } from "../board/steps.ts";
import { provokedAlong } from "../combat/threat.ts";
import { speedOf } from "../creature/stats.ts";
import { lookUp, type Point } from "../model/basics.ts";
import { Legs } from "./legs.ts";
import { type Idea, ifPossible, planFor, type Situation } from "./situation.ts";
import { findWay, type Goal } from "./wayfinding.ts";

function stridesOf(way: Stride): Stride[] {
  const strides: Stride[] = [];
  for (let stride: Stride | null = way; stride; stride = stride.previous) strides.push(stride);
  return strides.reverse();
}

/** The part of a way that one walk can cover, up to any door or climb. */
function walkable({ table, me }: Situation, way: readonly Stride[], metres: number): Stride[] {
  const walker = walkerOf(table, me);
  const end = way.findIndex((planned) => {
    const { previous } = planned;
    if (!previous) return false;
    const step = stepFrom(walker, previous, wayBetween(previous.at, planned.at));
    return !step || step.metres > metres || step.level !== planned.level || step.drops !== planned.drops;
  });
  return way.slice(1, end < 0 ? undefined : end);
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

/** Half-way down, reaching across for the next square could leave it with no face to hold. */
function climbToward(situation: Situation, start: Stride, next: Stride, why: string): Idea | undefined {
  const { table, me } = situation;
  const staysOnFace = me.altitude > 0 && start.level - next.level > speedOf(table, me);
  return ifPossible(situation, { action: "climb", to: staysOnFace ? me.at : next.at }, why);
}

/** The first action on the way to a goal. */
export function headFor(situation: Situation, goal: Goal, why: string): Idea | undefined {
  const { table, me, threats, spare } = situation;
  if (spare <= 0 || speedOf(table, me) <= 0) return undefined;
  const legs = new Legs(situation);
  const end = findWay(situation, legs, goal);
  const way = end ? stridesOf(end) : [];
  const [start, next] = way;
  if (!end || !start || !next) return undefined;

  function walk(action: string): Idea | undefined {
    const budget = actionNamed(action).walk?.search(useOf(table, me, { action })).budget ?? 0;
    const stops = walkable(situation, way, budget).reverse();
    const wading = action === "move" ? stops.slice(0, 1).filter((stop) => legs.mayWadeTo(stop)) : [];
    for (const stop of [...stops.filter((each) => legs.mayStopAt(each)), ...wading]) {
      const idea = ifPossible(situation, { action, to: stop.at, path: pathOf(stop) }, why);
      if (idea) return idea;
    }
    return undefined;
  }

  const wouldProvoke =
    threats.length > 0 && provokedAlong(table, me, pathOf(end)).some((enemy) => threats.includes(enemy));
  return (
    (wouldProvoke ? walk("disengage") : undefined) ??
    walk(me.stance === "prone" ? "crawl" : "move") ??
    openDoor(situation, next.at, why) ??
    climbToward(situation, start, next, why)
  );
}
