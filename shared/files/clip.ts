import { clamp, type Point } from "../model/basics.ts";

export type Segment = readonly [from: Point, to: Point];

/** The part of a segment that lies on a map, edges included, by Liang and Barsky's method. */
export function clipToMap([from, to]: Segment, size: Point): Segment | undefined {
  let [enters, leaves] = [0, 1];
  for (const axis of [0, 1] as const) {
    const run = to[axis] - from[axis];
    if (run === 0) {
      if (from[axis] < 0 || from[axis] > size[axis]) return undefined;
      continue;
    }
    const crossings = [-from[axis] / run, (size[axis] - from[axis]) / run];
    enters = Math.max(enters, Math.min(...crossings));
    leaves = Math.min(leaves, Math.max(...crossings));
  }
  if (enters >= leaves) return undefined;
  const along = (share: number, axis: 0 | 1): number =>
    clamp(tidied(from[axis] + share * (to[axis] - from[axis])), 0, size[axis]);
  return [
    [along(enters, 0), along(enters, 1)],
    [along(leaves, 0), along(leaves, 1)],
  ];
}

/** Exporters' single precision leaves ends that should meet a hair apart, and sight would slip between them. */
export function tidied(coordinate: number): number {
  return Math.round(coordinate * 10_000) / 10_000 + 0;
}
