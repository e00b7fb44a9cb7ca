import { clamp, type Point } from "../model/basics.ts";
import type { Segment } from "./segments.ts";
import { meets, pointAlong } from "./segments.ts";

/** How far to one side of a new segment a wall may lie, in squares, and how steeply cross it, and still give way to it. */
interface Leeway {
  readonly aside: number;
  readonly slope: number;
}

const ALONGSIDE: Leeway = { aside: 0.12, slope: 0.5 };
/** For a curved wall that both ends of the new segment are on. */
export const AROUND_A_BEND: Leeway = { aside: 0.5, slope: 1 };
/** Keeps the search for a bend quick, whatever a map holds. */
const MOST_IN_A_BEND = 200;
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
export function remainsOf(old: Segment, cut: Segment, leeway = ALONGSIDE): Segment[] | undefined {
  const isBackwards = measuredAgainst(cut, old.from)[0] > measuredAgainst(cut, old.to)[0];
  const [first, last] = isBackwards ? [old.to, old.from] : [old.from, old.to];
  const [start, startAside] = measuredAgainst(cut, first);
  const [end, endAside] = measuredAgainst(cut, last);
  const length = apart(cut.from, cut.to);
  const overlap = [Math.max(start, 0), Math.min(end, length)] as const;
  if (overlap[1] - overlap[0] < NEGLIGIBLE) return undefined;
  const slope = (endAside - startAside) / (end - start);
  const strays = (along: number): boolean => Math.abs(startAside + (along - start) * slope) > leeway.aside;
  if (Math.abs(slope) > leeway.slope || overlap.some(strays)) return undefined;
  return [
    ...(start < -NEGLIGIBLE ? [{ from: first, to: cut.from }] : []),
    ...(end > length + NEGLIGIBLE ? [{ from: cut.to, to: last }] : []),
  ];
}

/** Whether a segment runs along `cut` and past its middle. */
export function liesBehind(segment: Segment, cut: Segment): boolean {
  return remainsOf(segment, cut) !== undefined && gapTo(segment, pointAlong(cut, 0.5)) <= ALONGSIDE.aside;
}

/** The joined segments that lead from one end of `cut` to the other in a shallow bend, or none. */
export function bendSpannedBy(segments: readonly Segment[], cut: Segment): Segment[] {
  const untried = new Set(segments.filter((segment) => remainsOf(segment, cut, AROUND_A_BEND)));
  function chainFrom(point: Point, reach: number): Segment[] {
    for (const segment of untried) {
      if (gapTo(segment, point) > reach) continue;
      untried.delete(segment);
      if (gapTo(segment, cut.to) <= ALONGSIDE.aside) return [segment];
      const farEnd = apart(segment.from, cut.to) < apart(segment.to, cut.to) ? segment.from : segment.to;
      const rest = chainFrom(farEnd, NEGLIGIBLE);
      if (rest.length > 0) return [segment, ...rest];
    }
    return [];
  }
  const isStraight = [...untried].some((segment) => liesBehind(segment, cut));
  const bend = isStraight || untried.size > MOST_IN_A_BEND ? [] : chainFrom(cut.from, ALONGSIDE.aside);
  return bend.length > 0 && segments.some((segment) => hangsFrom(bend, segment, cut)) ? [] : bend;
}

/** Whether a segment ends on the bend or just through it, and would be left with a gap at its end if the bend went. */
function hangsFrom(bend: readonly Segment[], segment: Segment, cut: Segment): boolean {
  if (bend.includes(segment)) return false;
  return [segment.from, segment.to].some((end) => {
    const [along] = measuredAgainst(cut, end);
    if (along <= ALONGSIDE.aside || along >= apart(cut.from, cut.to) - ALONGSIDE.aside) return false;
    return bend.some((part) => gapTo(part, end) <= ALONGSIDE.aside || meets(part.from, part.to, segment));
  });
}
