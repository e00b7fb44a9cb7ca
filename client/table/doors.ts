import { closedDoorsBeside, liesBetween } from "../../shared/actions/utility/door.ts";
import { apart, gapTo } from "../../shared/board/measuring.ts";
import { SIDEWAYS, shifted } from "../../shared/board/shapes.ts";
import type { Point } from "../../shared/model/basics.ts";
import type { Scene, Wall } from "../../shared/model/scene.ts";

/** Half the width of a door as it is drawn, and a little more. In squares. */
const ON_THE_DOOR = 0.13;

/** The squares across a door from this one, those nearest to a creature first. */
export function squaresAcross(door: Wall, at: Point, nearTo: Point): Point[] {
  return SIDEWAYS.map((way) => shifted(at, way))
    .filter((beside) => liesBetween(door, beside, at))
    .toSorted((a, b) => apart(a, nearTo) - apart(b, nearTo));
}

/** The square past the closed door that a pointer is on, as seen from a creature. Otherwise, the one that it is in. */
export function pastDoorUnder(scene: Scene, exact: Point, square: Point, from: Point): Point {
  const door = closedDoorsBeside(scene, square).find(([, each]) => gapTo(each, exact) <= ON_THE_DOOR)?.[1];
  const [across] = door ? squaresAcross(door, square, from) : [];
  return across && apart(across, from) > apart(square, from) ? across : square;
}
