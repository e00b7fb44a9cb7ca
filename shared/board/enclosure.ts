import { type Point, samePoint } from "../model/basics.ts";
import { ALL_WAYS, shifted, squareKey } from "./shapes.ts";
import { groundUnder } from "./space.ts";
import { onMap } from "./squares.ts";
import { type Stride, stepFrom, type Walker, wayBetween } from "./steps.ts";

/** From this high no ledge is in the way. */
const ABOVE_EVERYTHING = Number.MAX_SAFE_INTEGER;

type Allows = (stride: Stride) => boolean;

/** Whether any walk from the start, by whatever way it came to `from`, might take this step. In doubt, it might. */
function mightStep(walker: Walker, start: Stride, from: Point, to: Point, allows?: Allows): boolean {
  const { scene, creature } = walker;
  if (!onMap(scene, from, creature.size)) return false;
  const { height, gravity } = groundUnder(scene, from, creature.size);
  const isOnGround = !scene.fogged && gravity !== "zero" && !(samePoint(from, start.at) && start.level !== height);
  const level = isOnGround ? height : ABOVE_EVERYTHING;
  const step = stepFrom(walker, { ...start, at: from, level, previous: null }, wayBetween(from, to));
  return step !== undefined && (!isOnGround || (allows?.(step) ?? true));
}

/**
 * Works back from a goal, a square at each call, through all that might lead to it. It answers true once that has run
 * out short of the start. A closed room is so found to be closed without a search of all the map outside it.
 */
export function enclosureTest(walker: Walker, start: Stride, goal: Point, allows?: Allows): () => boolean {
  const found = new Map([[squareKey(goal), goal]]);
  const waiting = found.values();
  return () => {
    if (found.has(squareKey(start.at))) return false;
    const { value: to } = waiting.next();
    if (!to) return true;
    for (const from of ALL_WAYS.map((way) => shifted(to, way)))
      if (!found.has(squareKey(from)) && mightStep(walker, start, from, to, allows)) found.set(squareKey(from), from);
    return false;
  };
}
