import { type ById, lookUp, type Point } from "../../shared/model/basics.ts";

const ARROWS: ById<Point> = { ARROWLEFT: [-1, 0], ARROWRIGHT: [1, 0], ARROWUP: [0, -1], ARROWDOWN: [0, 1] };

/** The way that a key points, if it is an arrow. */
export function wayOf(key: string): Point | undefined {
  return lookUp(ARROWS, key.toUpperCase());
}
