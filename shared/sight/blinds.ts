import { type Segment, squaresTouched } from "../board/segments.ts";
import { isOpaque } from "../board/walls.ts";
import { latestAnswers, memoised } from "../model/basics.ts";
import { LIMITS } from "../model/limits.ts";
import type { Scene, Wall } from "../model/scene.ts";

// Casting is the hottest loop in the rules, so it reads the opaque walls from flat arrays of numbers.

/**
 * The walls that a cast along one axis meets. Strip n lies between the centres of lines n − 1 and n of squares, and is
 * cut across into cells a square wide.
 */
export interface Strips {
  /** Four numbers for each wall: how far along the axis one end is and how far to the side, then the other end. */
  readonly ends: Float64Array;
  /** Where each cell's walls begin in `walls`, so that a run of cells is one stretch of it. */
  readonly starts: Int32Array;
  readonly walls: Int32Array;
}

export interface Blinds {
  readonly alongX: Strips;
  readonly alongY: Strips;
}

/** Every strip has the cells of the widest map, so that a wall's cells hold when the map is resized. */
export const CELLS_A_STRIP = LIMITS.mapSide;

/** For a cast along x. */
function cellsTouched({ from, to }: Segment): number[] {
  const cells: number[] = [];
  for (const [strip, side] of squaresTouched({ from: [from[0] + 0.5, from[1]], to: [to[0] + 0.5, to[1]] }))
    if (strip >= 0 && side >= 0 && side < CELLS_A_STRIP) cells.push(strip * CELLS_A_STRIP + side);
  return cells;
}

function transposed({ from, to }: Segment): Segment {
  return { from: [from[1], from[0]], to: [to[1], to[0]] };
}

/** Kept for each wall, since opening one door has them all filed again. */
const cellsAlongX = memoised((wall: Wall) => cellsTouched(wall));
const cellsAlongY = memoised((wall: Wall) => cellsTouched(transposed(wall)));

function endsOf(segments: readonly Segment[]): Float64Array {
  const ends = new Float64Array(4 * segments.length);
  for (const [wall, { from, to }] of segments.entries()) ends.set([from[0], from[1], to[0], to[1]], 4 * wall);
  return ends;
}

/** A counting sort: each cell is given room for its walls, which then fill it from its end back to its start. */
function filed(cellsByWall: readonly (readonly number[])[], lines: number): Omit<Strips, "ends"> {
  const count = (lines + 1) * CELLS_A_STRIP;
  const starts = new Int32Array(count + 1);
  for (const cells of cellsByWall) for (const cell of cells) if (cell < count) starts[cell] = (starts[cell] ?? 0) + 1;
  for (let cell = 1; cell <= count; cell++) starts[cell] = (starts[cell] ?? 0) + (starts[cell - 1] ?? 0);
  const walls = new Int32Array(starts[count] ?? 0);
  for (const [wall, cells] of cellsByWall.entries()) {
    for (const cell of cells) {
      if (cell >= count) continue;
      const entry = (starts[cell] ?? 0) - 1;
      starts[cell] = entry;
      walls[entry] = wall;
    }
  }
  return { starts, walls };
}

const latestBlinds = latestAnswers<Blinds>();

export function blindsOf({ walls, size }: Scene): Blinds {
  return latestBlinds(walls, [size], () => {
    const opaque = Object.values(walls).filter(isOpaque);
    return {
      alongX: { ends: endsOf(opaque), ...filed(opaque.map(cellsAlongX), size[0]) },
      alongY: { ends: endsOf(opaque.map(transposed)), ...filed(opaque.map(cellsAlongY), size[1]) },
    };
  });
}
