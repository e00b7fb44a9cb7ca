import { squareKey } from "../board/shapes.ts";
import { isOpaque, wallIndex } from "../board/walls.ts";
import { latestAnswers } from "../model/basics.ts";
import type { Scene, Wall } from "../model/scene.ts";

// Casting is the hottest loop in the rules, so it reads the opaque walls from flat arrays of numbers.

/** The walls that touch each square, a line of squares after another, with an empty square all round the map. */
interface Lines {
  /** Squares in a line. */
  readonly length: number;
  /** Where each square's walls begin in `walls`, so that a run of squares is one stretch of it. */
  readonly starts: Int32Array;
  readonly walls: Int32Array;
}

export interface Blinds {
  /** Four numbers for each wall: x and y of one end, then of the other. */
  readonly ends: Float64Array;
  readonly rows: Lines;
  readonly columns: Lines;
  /** Counts the strips cast. A wall is filed under several squares, and need be cast only once in a strip. */
  strip: number;
  readonly lastStrips: Float64Array;
}

function linesOf(count: number, length: number, wallsAt: (line: number, side: number) => readonly number[]): Lines {
  const starts = new Int32Array((count + 2) * (length + 2) + 1);
  const walls: number[] = [];
  let cell = 0;
  for (let line = -1; line <= count; line++) {
    for (let side = -1; side <= length; side++) {
      for (const wall of wallsAt(line, side)) walls.push(wall);
      starts[++cell] = walls.length;
    }
  }
  return { length: length + 2, starts, walls: Int32Array.from(walls) };
}

const NO_WALLS: readonly number[] = [];
const latestBlinds = latestAnswers<Blinds>();

export function blindsOf({ walls, size }: Scene): Blinds {
  return latestBlinds(walls, [size], () => {
    const opaque = Object.values(walls).filter(isOpaque);
    const numbers = new Map<Wall, number>(opaque.map((wall, index) => [wall, index]));
    const filed = new Map<number, number[]>();
    for (const [key, touching] of wallIndex(walls))
      filed.set(
        key,
        touching.filter(isOpaque).map((wall) => numbers.get(wall) ?? 0),
      );
    const wallsAt = (x: number, y: number): readonly number[] => filed.get(squareKey([x, y])) ?? NO_WALLS;
    return {
      ends: Float64Array.from(opaque.flatMap(({ from, to }) => [...from, ...to])),
      rows: linesOf(size[1], size[0], (y, x) => wallsAt(x, y)),
      columns: linesOf(size[0], size[1], wallsAt),
      strip: 0,
      lastStrips: new Float64Array(opaque.length),
    };
  });
}
