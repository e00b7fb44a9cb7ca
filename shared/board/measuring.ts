import { clamp, type Point } from "../model/basics.ts";
import type { Segment } from "./segments.ts";
import { pointAlong } from "./segments.ts";

/** How far to one side, in squares, a wall may lie and still be one that a new segment is drawn along. */
const ALONGSIDE = 0.12;
/** And how steeply it may cross it. */
const STEEPEST = 0.5;
const NEGLIGIBLE = 0.001;

export function apart(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** How far along a segment's line a point lies, and how far to its right. */
export function measuredAgainst({ from, to }: Segment, [x, y]: Point): Point {
  const length = apart(from, to);
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  return [(x - from[0]) * dx + (y - from[1]) * dy, (y - from[1]) * dx - (x - from[0]) * dy];
}

export function nearestOn(segment: Segment, point: Point): Point {
  const length = apart(segment.from, segment.to);
  if (length === 0) return segment.from;
  return pointAlong(segment, clamp(measuredAgainst(segment, point)[0] / length, 0, 1));
}

export function gapTo(segment: Segment, point: Point): number {
  return apart(point, nearestOn(segment, point));
}

/**
 * What is left of a segment once `cut` is taken out of it, or undefined if `cut` does not run along it.
 * The pieces end exactly on the cut's ends, so that no crack is left to see through.
 */
export function remainsOf(old: Segment, cut: Segment): Segment[] | undefined {
  const isBackwards = measuredAgainst(cut, old.from)[0] > measuredAgainst(cut, old.to)[0];
  const [first, last] = isBackwards ? [old.to, old.from] : [old.from, old.to];
  const [start, startAside] = measuredAgainst(cut, first);
  const [end, endAside] = measuredAgainst(cut, last);
  const length = apart(cut.from, cut.to);
  const overlap = [Math.max(start, 0), Math.min(end, length)] as const;
  if (overlap[1] - overlap[0] < NEGLIGIBLE) return undefined;
  const slope = (endAside - startAside) / (end - start);
  const strays = (along: number): boolean => Math.abs(startAside + (along - start) * slope) > ALONGSIDE;
  if (Math.abs(slope) > STEEPEST || overlap.some(strays)) return undefined;
  return [
    ...(start < -NEGLIGIBLE ? [{ from: first, to: cut.from }] : []),
    ...(end > length + NEGLIGIBLE ? [{ from: cut.to, to: last }] : []),
  ];
}
