import type { Point } from "../model/basics.ts";
import { memoised } from "../model/basics.ts";
import type { Scene, Wall } from "../model/scene.ts";
import type { Segment } from "./segments.ts";
import { centreOf, meets, squaresTouched } from "./segments.ts";
import { squareKey, squaresApart } from "./shapes.ts";
import { piecesSeenFrom } from "./wall-pieces.ts";
export type Barrier = (wall: Wall) => boolean;

/** What stops a blow, a shot, a leap and the air. */
export const isSolid: Barrier = ({ kind, open }) => !open && kind !== "low";
export const stopsWalking: Barrier = ({ open }) => !open;
export const isOpaque: Barrier = (wall) => isSolid(wall) && wall.kind !== "window";

/** Walls filed by the key of each square that they touch, so that a step or a glance looks at only a few. */
export const wallIndex = memoised((walls: Scene["walls"]): ReadonlyMap<number, readonly Wall[]> => {
  const index = new Map<number, Wall[]>();
  for (const wall of Object.values(walls)) {
    for (const key of squaresTouchedBy(wall)) {
      const filed = index.get(key);
      if (filed) filed.push(wall);
      else index.set(key, [wall]);
    }
  }
  return index;
});

const squaresTouchedBy = memoised((wall: Wall) => squaresTouched(wall).map(squareKey));

/** A side remembers a corner from the squares that flank a diagonal step, and may never have seen the one beyond it. */
function squaresOfStep({ fogged }: Scene, from: Point, to: Point): Point[] {
  const isDiagonal = from[0] !== to[0] && from[1] !== to[1];
  return fogged && isDiagonal ? [from, to, [from[0], to[1]], [to[0], from[1]]] : [from, to];
}

/** Whether a wall or a closed door lies between the centres of two squares. */
export function wallBetween(scene: Scene, from: Point, to: Point, bars = isSolid): boolean {
  const index = wallIndex(scene.walls);
  if (index.size === 0 && !scene.fogged) return false;
  const line = { from: centreOf(from), to: centreOf(to) };
  for (const at of squaresApart(from, to) <= 1 ? squaresOfStep(scene, from, to) : squaresTouched(line)) {
    if (anyCrosses(index.get(squareKey(at)), line, bars)) return true;
    if (scene.fogged && anyCrosses(piecesSeenFrom(scene, at), line, bars)) return true;
  }
  return false;
}

function anyCrosses(walls: readonly Wall[] | undefined, { from, to }: Segment, bars: Barrier): boolean {
  if (walls) for (const wall of walls) if (bars(wall) && meets(from, to, wall)) return true;
  return false;
}
