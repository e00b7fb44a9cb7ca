import { measuredAgainst } from "../../shared/board/measuring.ts";
import type { Segment } from "../../shared/board/segments.ts";
import type { Point } from "../../shared/model/basics.ts";

export type Run = readonly Point[];

/** Ends that agree to a thousandth of a square are one joint. */
function jointKey([x, y]: Point): number {
  return Math.round(x * 1000) * 2 ** 20 + Math.round(y * 1000);
}

function goesStraightOn(before: Point, joint: Point, next: Point): boolean {
  const [ahead, aside] = measuredAgainst({ from: joint, to: before }, next);
  return ahead < 0 && Math.abs(aside) < 0.002;
}

/** Joins segments end to end and drops the joints within straight stretches, so that no seam is drawn at them. */
export function runsOf(segments: readonly Segment[]): Run[] {
  const meeting = new Map<number, Segment[]>();
  for (const segment of segments) {
    for (const key of [jointKey(segment.from), jointKey(segment.to)]) {
      const others = meeting.get(key);
      if (others) others.push(segment);
      else meeting.set(key, [segment]);
    }
  }
  const unused = new Set(segments);

  /** Carries a line on from `start` for as long as it can, through junctions only where it can go straight. */
  function onwardFrom(start: Point, behind: Point): Point[] {
    const points: Point[] = [];
    let [before, joint] = [behind, start];
    for (;;) {
      const key = jointKey(joint);
      const here = meeting.get(key) ?? [];
      const farEnd = ({ from, to }: Segment): Point => (jointKey(from) === key ? to : from);
      const isStraight = (segment: Segment): boolean => goesStraightOn(before, joint, farEnd(segment));
      const next = here.find((segment) => unused.has(segment) && (here.length === 2 || isStraight(segment)));
      if (!next) return [...points, joint];
      unused.delete(next);
      if (!isStraight(next)) points.push(joint);
      [before, joint] = [joint, farEnd(next)];
    }
  }

  const runs: Run[] = [];
  for (const segment of unused) {
    unused.delete(segment);
    const { from, to } = segment;
    runs.push([...onwardFrom(from, to).reverse(), ...onwardFrom(to, from)]);
  }
  return runs;
}
