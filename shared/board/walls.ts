import { memoised, type Point } from "../model/basics.ts";
import type { Scene, Wall } from "../model/scene.ts";

/** Walls are filed by the blocks of squares that their bounds touch, so that a step looks at only a few. */
const BLOCK_SIDE = 8;
const BLOCKS_ACROSS = 64;
type WallIndex = Map<number, Wall[]>;

function blocksUnder(a: Point, b: Point): number[] {
  const block = (coordinate: number): number => Math.floor(coordinate / BLOCK_SIDE);
  const blocks: number[] = [];
  for (let y = block(Math.min(a[1], b[1])); y <= block(Math.max(a[1], b[1])); y++) {
    for (let x = block(Math.min(a[0], b[0])); x <= block(Math.max(a[0], b[0])); x++) {
      blocks.push(y * BLOCKS_ACROSS + x);
    }
  }
  return blocks;
}

const indexOf = memoised((walls: Scene["walls"]): WallIndex => {
  const index: WallIndex = new Map();
  for (const wall of Object.values(walls)) {
    if (wall.open) continue;
    for (const block of blocksUnder(wall.from, wall.to)) {
      const filed = index.get(block) ?? [];
      filed.push(wall);
      index.set(block, filed);
    }
  }
  return index;
});

function turn(a: Point, b: Point, c: Point): number {
  return Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
}

function overlapOn(axis: 0 | 1, a: Point, b: Point, { from, to }: Wall): boolean {
  return (
    Math.min(a[axis], b[axis]) <= Math.max(from[axis], to[axis]) &&
    Math.max(a[axis], b[axis]) >= Math.min(from[axis], to[axis])
  );
}

/** Touching counts: that is what stops a diagonal step past a wall's end, or through a corner. */
function meets(a: Point, b: Point, wall: Wall): boolean {
  if (!overlapOn(0, a, b, wall) || !overlapOn(1, a, b, wall)) return false;
  const { from, to } = wall;
  return turn(a, b, from) * turn(a, b, to) <= 0 && turn(from, to, a) * turn(from, to, b) <= 0;
}

/** Whether a wall or a closed door lies between the centres of two squares. */
export function wallBetween(scene: Scene, from: Point, to: Point): boolean {
  const index = indexOf(scene.walls);
  if (index.size === 0) return false;
  const a: Point = [from[0] + 0.5, from[1] + 0.5];
  const b: Point = [to[0] + 0.5, to[1] + 0.5];
  return blocksUnder(a, b).some((block) => index.get(block)?.some((wall) => meets(a, b, wall)));
}
