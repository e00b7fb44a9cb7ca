import type { Point } from "../model/basics.ts";
import type { Scene } from "../model/scene.ts";
import type { Layers, Square } from "../model/square.ts";
import { SIDEWAYS, shifted, squareKey } from "./shapes.ts";
import { onMap, paintedAt } from "./squares.ts";
import { wallBetween } from "./walls.ts";
/** What a fill covers: the connected squares that match the first in the layers being painted, up to the walls. */
export function floodFrom(scene: Scene, start: Point, layers: Layers): Point[] {
  const names = Object.keys(layers) as (keyof Square)[];
  const first = paintedAt(scene, start);
  const matches = (at: Point): boolean => names.every((name) => paintedAt(scene, at)[name] === first[name]);
  const found = new Map([[squareKey(start), start]]);
  for (const at of found.values()) {
    for (const way of SIDEWAYS) {
      const next = shifted(at, way);
      if (!onMap(scene, next) || found.has(squareKey(next))) continue;
      if (matches(next) && !wallBetween(scene, at, next)) found.set(squareKey(next), next);
    }
  }
  return [...found.values()];
}
