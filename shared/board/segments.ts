import type { Point } from "../model/basics.ts";
import { clamp } from "../model/basics.ts";
import type { Wall } from "../model/scene.ts";
export type Segment = Pick<Wall, "from" | "to">;

/** Far below anything that can be drawn, and far above a rounding error. */
export const HAIR = 1e-9;

export function centreOf([x, y]: Point): Point {
  return [x + 0.5, y + 0.5];
}

export function pointAlong({ from, to }: Segment, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

function turn(a: Point, b: Point, c: Point): number {
  return Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
}

function overlapOn(axis: 0 | 1, a: Point, b: Point, { from, to }: Segment, margin = 0): boolean {
  return (
    Math.min(a[axis], b[axis]) <= Math.max(from[axis], to[axis]) + margin &&
    Math.max(a[axis], b[axis]) >= Math.min(from[axis], to[axis]) - margin
  );
}

/** Whether the boxes around two segments come this near. It rules out most pairs without measuring. */
export function boxesWithin(margin: number, { from, to }: Segment, other: Segment): boolean {
  return overlapOn(0, from, to, other, margin) && overlapOn(1, from, to, other, margin);
}

/** Touching counts: that is what stops a diagonal step past a wall's end, or through a corner. */
export function meets(a: Point, b: Point, wall: Segment): boolean {
  if (!overlapOn(0, a, b, wall) || !overlapOn(1, a, b, wall)) return false;
  const { from, to } = wall;
  return turn(a, b, from) * turn(a, b, to) <= 0 && turn(from, to, a) * turn(from, to, b) <= 0;
}

/** Every square that a segment enters or touches. */
export function squaresTouched({ from, to }: Segment): Point[] {
  const [left, right] = from[0] <= to[0] ? [from, to] : [to, from];
  const isUpright = right[0] - left[0] < HAIR;
  const heightAt = (x: number): number =>
    left[1] + ((right[1] - left[1]) * (clamp(x, left[0], right[0]) - left[0])) / (right[0] - left[0]);
  const squares: Point[] = [];
  for (let x = Math.floor(left[0] - HAIR); x <= right[0] + HAIR; x++) {
    const [enters, leaves] = isUpright ? [left[1], right[1]] : [heightAt(x), heightAt(x + 1)];
    for (let y = Math.floor(Math.min(enters, leaves) - HAIR); y <= Math.max(enters, leaves) + HAIR; y++)
      squares.push([x, y]);
  }
  return squares;
}
