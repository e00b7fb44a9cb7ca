import { footprint, squaresIn } from "../board/shapes.ts";
import { onMap } from "../board/squares.ts";
import { wallBetween } from "../board/walls.ts";
import { lookUp, type Point } from "../model/basics.ts";
import type { Scene } from "../model/scene.ts";
import type { Action, Use } from "./action.ts";

/** An area that spreads from a square, or from the squares of a creature. */
export interface Blast {
  readonly at: Point;
  readonly size: number;
  readonly radius: number;
}

export function blastOf(action: Action, use: Use): Blast | undefined {
  const radius = action.radius?.(use) ?? 0;
  if (radius === 0) return undefined;
  const { table, actor, order } = use;
  const { at, size } = order.to ? { at: order.to, size: 1 } : (lookUp(table.creatures, order.target) ?? actor);
  return { at, size, radius };
}

/** The squares that it reaches, seen from above. */
export function squaresOfBlast(scene: Scene, { at: [x, y], size, radius }: Blast): Point[] {
  const own = footprint([x, y], size);
  return squaresIn([x - radius, y - radius, x + size - 1 + radius, y + size - 1 + radius]).filter(
    (at) => onMap(scene, at) && own.some((from) => !wallBetween(scene, from, at)),
  );
}
