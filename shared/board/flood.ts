import type { Point } from "../model/basics.ts";
import type { Scene } from "../model/scene.ts";
import type { Layers, Square } from "../model/square.ts";
import { SIDEWAYS, shifted, squareKey } from "./shapes.ts";
import { onMap, paintedAt } from "./squares.ts";
import { wallBetween } from "./walls.ts";

/** The squares that are joined to the first by steps sideways, nearest first. */
export function* spreadFrom(scene: Scene, start: Point, joins: (from: Point, to: Point) => boolean): Generator<Point> {
  const found = new Map([[squareKey(start), start]]);
  for (const at of found.values()) {
    yield at;
    for (const way of SIDEWAYS) {
      const next = shifted(at, way);
      if (onMap(scene, next) && !found.has(squareKey(next)) && joins(at, next)) found.set(squareKey(next), next);
    }
  }
}

/** What a fill covers: the connected squares that match the first in the layers being painted, up to the walls. */
export function floodFrom(scene: Scene, start: Point, layers: Layers): Point[] {
  const names = Object.keys(layers) as (keyof Square)[];
  const first = paintedAt(scene, start);
  const matches = (at: Point): boolean => names.every((name) => paintedAt(scene, at)[name] === first[name]);
  return [...spreadFrom(scene, start, (from, to) => matches(to) && !wallBetween(scene, from, to))];
}
