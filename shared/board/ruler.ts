import type { Point } from "../model/basics.ts";
import type { Scene } from "../model/scene.ts";
import { type Body, distance, type Obstacle, obstacleBetween } from "./space.ts";
import { onMap, squareAt } from "./squares.ts";
import { heightAhead } from "./steps.ts";

export interface Range {
  readonly metres: number;
  /** What blocks the line of fire. */
  readonly obstacle: Obstacle | undefined;
}

/** An end in unexplored ground is taken to be level with the other. */
function endOfLine(scene: Scene, at: Point, other: Point): Body {
  const expected = heightAhead(scene, squareAt(scene, other).height, at, 1);
  return { at, size: 1, altitude: expected - squareAt(scene, at).height };
}

/** From the floor of one square to that of another. Nothing off the map can be measured. */
export function rangeBetween(scene: Scene, from: Point, to: Point): Range | undefined {
  if (!onMap(scene, from) || !onMap(scene, to)) return undefined;
  const [start, end] = [endOfLine(scene, from, to), endOfLine(scene, to, from)];
  return { metres: distance(scene, start, end), obstacle: obstacleBetween(scene, start, end) };
}
