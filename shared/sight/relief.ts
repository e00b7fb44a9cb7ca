import { passesOver } from "../board/skyline.ts";
import { squareAt } from "../board/squares.ts";
import type { Point } from "../model/basics.ts";
import { latestAnswers } from "../model/basics.ts";
import type { Scene } from "../model/scene.ts";
/** Every square's height, row by row. */
export interface Relief {
  readonly heights: Int16Array;
  readonly width: number;
  readonly highest: number;
}

const reliefs = latestAnswers<Relief | null>();

/** Null for a flat map. A hidden zone hides nothing, or its shadow would give it away. */
export function reliefOf(scene: Scene): Relief | null {
  return reliefs(scene.chunks, [scene.zones, scene.size], () => {
    const zones = scene.zones.filter(({ on, hidden, layers }) => on && !hidden && layers.height !== undefined);
    if (
      zones.length === 0 &&
      Object.values(scene.chunks).every(({ palette }) => palette.every(({ height }) => height === 0))
    )
      return null;
    const [width, depth] = scene.size;
    const shown = { ...scene, zones };
    const heights = Int16Array.from(
      { length: width * depth },
      (_, index) => squareAt(shown, [index % width, Math.floor(index / width)]).height,
    );
    return { heights, width, highest: heights.reduce((most, height) => Math.max(most, height)) };
  });
}

export function heightIn({ heights, width }: Relief, [x, y]: Point): number {
  return heights[y * width + x] ?? 0;
}

/** Whether the line from an eye to a point so high above another square clears all the ground between them. */
export function clearsGround(
  { heights, width, highest }: Relief,
  from: Point,
  eyeLevel: number,
  to: Point,
  level: number,
): boolean {
  if (Math.min(eyeLevel, level) >= highest) return true;
  return passesOver((x, y) => heights[y * width + x] ?? 0, from, eyeLevel, to, level);
}
