import { centreOf, HAIR, meets } from "../board/segments.ts";
import { squareKey } from "../board/shapes.ts";
import { onMap } from "../board/squares.ts";
import { isOpaque, wallIndex } from "../board/walls.ts";
import type { Point } from "../model/basics.ts";
import { clamp, samePoint } from "../model/basics.ts";
import type { Scene, Wall } from "../model/scene.ts";
import type { Field } from "./field.ts";
import { emptyField, mark } from "./field.ts";

// Sight is cast outward in four quarters, a line of squares at a time. A direction within a quarter is its slope, and
// each wall closes a range of slopes. A square is seen if its centre's slope is still open, which is `wallBetween`'s
// answer for every square at once.

type Slopes = readonly [least: number, most: number];

interface Quarter {
  readonly origin: Point;
  /** The axis that it looks along, and the other one. */
  readonly along: 0 | 1;
  readonly across: 0 | 1;
  readonly sign: 1 | -1;
}

/** The slopes closed by the part of a wall that is between two depths. */
function shadowOf(
  { origin, along, across, sign }: Quarter,
  { from, to }: Wall,
  near: number,
  far: number,
): Slopes | undefined {
  const [startDepth, endDepth] = [sign * (from[along] - origin[along]), sign * (to[along] - origin[along])];
  if (Math.min(startDepth, endDepth) > far || Math.max(startDepth, endDepth) < near) return undefined;
  const [startSide, endSide] = [from[across] - origin[across], to[across] - origin[across]];
  function slopeAt(depth: number, side: number): number {
    const within = clamp(depth, near, far);
    return (
      (within === depth ? side : side + ((within - depth) * (endSide - startSide)) / (endDepth - startDepth)) / within
    );
  }
  const [start, end] = [slopeAt(startDepth, startSide), slopeAt(endDepth, endSide)];
  // Touching counts, as it does for a step or a shot.
  return [Math.min(start, end) - HAIR, Math.max(start, end) + HAIR];
}

function withoutShadow(open: readonly Slopes[], [from, to]: Slopes): readonly Slopes[] {
  if (open.every(([least, most]) => most <= from || least >= to)) return open;
  const left: Slopes[] = [];
  for (const [least, most] of open) {
    if (least < from) left.push([least, Math.min(most, from)]);
    if (most > to) left.push([Math.max(least, to), most]);
  }
  return left;
}

function sweep(scene: Scene, quarter: Quarter, radius: number, field: Field): void {
  const { origin, along, across, sign } = quarter;
  const index = wallIndex(scene.walls);
  const [lineStep, sideStep] =
    along === 0 ? [squareKey([1, 0]), squareKey([0, 1])] : [squareKey([0, 1]), squareKey([1, 0])];
  const lastSide = scene.size[across] - 1;
  let open: readonly Slopes[] = [[-1 - HAIR / 2, 1 + HAIR / 2]];
  let near = HAIR;

  function closeBehindWalls(key: number, far: number): void {
    const walls = index.get(key);
    if (!walls) return;
    for (const wall of walls) {
      const shadow = isOpaque(wall) && shadowOf(quarter, wall, near, far);
      if (shadow) open = withoutShadow(open, shadow);
    }
  }

  for (let line = Math.floor(origin[along]); open.length > 0 && line >= 0 && line < scene.size[along]; line += sign) {
    const far = sign * (line + 0.5 - origin[along]);
    if (far > radius) return;
    if (far <= 0) continue;
    for (const [least, most] of open) {
      const first = Math.max(0, Math.floor(origin[across] + Math.min(least * near, least * far)));
      const last = Math.min(lastSide, Math.floor(origin[across] + Math.max(most * near, most * far)));
      for (let side = first; side <= last; side++) {
        closeBehindWalls((line - sign) * lineStep + side * sideStep, far);
        closeBehindWalls(line * lineStep + side * sideStep, far);
      }
    }
    const widest = Math.sqrt(radius * radius - far * far);
    for (const [least, most] of open) {
      const first = Math.max(0, Math.ceil(origin[across] - 0.5 + Math.max(least * far, -widest)));
      const last = Math.min(lastSide, Math.floor(origin[across] - 0.5 + Math.min(most * far, widest)));
      for (let side = first; side <= last; side++) {
        if (along === 0) mark(field, line, side);
        else mark(field, side, line);
      }
    }
    near = far;
  }
}

/** The squares within so many metres whose centres have a clear line to a point. They are added to the field. */
export function castFrom(scene: Scene, origin: Point, metres: number, field = emptyField(scene)): Field {
  const own: Point = [Math.floor(origin[0]), Math.floor(origin[1])];
  const walls = wallIndex(scene.walls).get(squareKey(own))?.filter(isOpaque) ?? [];
  const isCentral = samePoint(origin, centreOf(own));
  const isCutOff = walls.some((wall) => meets(origin, centreOf(own), wall));
  if (onMap(scene, own) && (isCentral || !isCutOff)) mark(field, own[0], own[1]);
  // From inside a wall there is no telling which side of it one is on.
  if (isCentral && isCutOff) return field;
  for (const sign of [1, -1] as const) {
    sweep(scene, { origin, along: 0, across: 1, sign }, metres + 0.5, field);
    sweep(scene, { origin, along: 1, across: 0, sign }, metres + 0.5, field);
  }
  return field;
}
