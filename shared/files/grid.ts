import { refuse } from "../engine/refusal.ts";
import type { Point } from "../model/basics.ts";
import { LIMITS } from "../model/limits.ts";

/** A grid as someone lines it up on a picture: a square's side, and any one crossing, in pixels. */
export interface Alignment {
  readonly square: number;
  readonly x: number;
  readonly y: number;
}

/** Where a map lies on its picture. It may overhang the picture's edges. */
export interface Grid {
  /** In squares. */
  readonly size: Point;
  /** The map's corner, and one square's width and height, in the picture's pixels. */
  readonly corner: Point;
  readonly square: Point;
}

const SMALLEST_SQUARE = 4;
/** A strip along an edge gets squares of its own only if it is more than this much of one. */
const SLIVER = 0.25;
/** What map makers export at, most telling first. */
const USUAL_SQUARES = [140, 70, 100, 128, 150, 72, 50, 64];

export function checkMapSize([width, height]: Point): void {
  if (Math.max(width, height) <= LIMITS.mapSide) return;
  refuse(`The map is ${width} × ${height} squares, over the limit of ${LIMITS.mapSide} × ${LIMITS.mapSide}.`);
}

export function gridOn([width, height]: Point, { square, x, y }: Alignment): Grid {
  if (square < SMALLEST_SQUARE) refuse(`A square must be at least ${SMALLEST_SQUARE} px.`);
  if (square > Math.min(width, height)) refuse("A square cannot be larger than the picture.");
  function along(length: number, crossing: number): Point {
    const firstLine = ((crossing % square) + square) % square;
    const start = firstLine > square * SLIVER ? firstLine - square : firstLine;
    return [start, Math.max(1, Math.ceil((length - start) / square - SLIVER))];
  }
  const [[left, columns], [top, rows]] = [along(width, x), along(height, y)];
  checkMapSize([columns, rows]);
  return { size: [columns, rows], corner: [left, top], square: [square, square] };
}

/** A first try, from a name such as "Crypt 30x20.png", or else from the picture's size. */
export function guessAlignment(fileName: string, [width, height]: Point): Alignment {
  const least = Math.max(SMALLEST_SQUARE, Math.max(width, height) / LIMITS.mapSide);
  const named = [...fileName.matchAll(/(\d+)\s*[x×]\s*(\d+)/gi)]
    .filter(([, columns, rows]) => Math.abs((height * Number(columns)) / width - Number(rows)) < SLIVER)
    .map(([, columns]) => width / Number(columns));
  const usual = USUAL_SQUARES.filter((side) => width % side === 0 && height % side === 0);
  const square = [...named, ...usual].find((side) => side >= least) ?? Math.min(100, width, height);
  return { square, x: 0, y: 0 };
}
