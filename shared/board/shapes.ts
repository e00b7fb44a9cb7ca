import type { Point } from "../model/basics.ts";
import type { Area } from "../model/surroundings.ts";

export const SIDEWAYS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export const DIAGONALS: readonly Point[] = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

export const ALL_WAYS: readonly Point[] = [...SIDEWAYS, ...DIAGONALS];

export function shifted([x, y]: Point, [dx, dy]: Point): Point {
  return [x + dx, y + dy];
}

const KEYS_A_ROW = 1024;

/** A square as one number, for sets and maps. */
export function squareKey(at: Point): number {
  return at[1] * KEYS_A_ROW + at[0];
}

export function squaresApart(a: Point, b: Point): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
}

export function squaresIn([x1, y1, x2, y2]: Area): Point[] {
  const squares: Point[] = [];
  for (let y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) {
    for (let x = Math.min(x1, x2); x <= Math.max(x1, x2); x++) squares.push([x, y]);
  }
  return squares;
}

export function footprint(at: Point, size: number): Point[] {
  return size === 1 ? [at] : squaresIn([at[0], at[1], at[0] + size - 1, at[1] + size - 1]);
}

/** Each pair of squares that lie side by side within a footprint. */
export function seamsOf(at: Point, size: number): (readonly [Point, Point])[] {
  const seams: (readonly [Point, Point])[] = [];
  for (const square of footprint(at, size)) {
    const [x, y] = square;
    if (x + 1 < at[0] + size) seams.push([square, [x + 1, y]]);
    if (y + 1 < at[1] + size) seams.push([square, [x, y + 1]]);
  }
  return seams;
}

/** The squares of a straight line, both ends included. */
export function lineOfSquares(from: Point, to: Point): Point[] {
  const steps = squaresApart(from, to);
  const along = (axis: 0 | 1, step: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return steps === 0 ? [from] : Array.from({ length: steps + 1 }, (_, step) => [along(0, step), along(1, step)]);
}

/** Of the squares under a creature of that size, the one that lies furthest that way. */
export function leadingSquare(at: Point, size: number, [dx, dy]: Point): Point {
  return shifted(at, [dx > 0 ? size - 1 : 0, dy > 0 ? size - 1 : 0]);
}
