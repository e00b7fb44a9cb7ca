import type { Point } from "../model/basics.ts";
import type { Template } from "../model/marks.ts";
import type { Scene } from "../model/scene.ts";
import { measuredAgainst } from "./measuring.ts";
import { shifted, squaresIn } from "./shapes.ts";
import { onMap } from "./squares.ts";

export type Figure = Pick<Template, "at" | "shape" | "metres" | "degrees">;

/** Keeps a square whose middle is exactly on an edge from depending on rounding. */
const HAIR = 1e-6;

/** The point so far ahead of a template's origin, and so far to the right. */
export function pointOf({ at, degrees }: Figure, ahead: number, aside = 0): Point {
  const [dx, dy] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return shifted(at, [ahead * dx - aside * dy, ahead * dy + aside * dx]);
}

/** The corner of a square template that is opposite its origin. */
export function farCorner({ at, metres, degrees }: Figure): Point {
  return shifted(at, [Math.abs(degrees) > 90 ? -metres : metres, degrees < 0 ? -metres : metres]);
}

/** A cone is a quarter of a circle, and a line is 1 m wide. Neither includes the point that it starts from. */
export function inTemplate(figure: Figure, point: Point): boolean {
  const { at, shape, metres } = figure;
  if (shape === "square") {
    const far = farCorner(figure);
    return ([0, 1] as const).every((axis) => (point[axis] - at[axis]) * (point[axis] - far[axis]) <= 0);
  }
  const [ahead, aside] = measuredAgainst({ from: at, to: pointOf(figure, 1) }, point);
  if (shape === "line") return ahead > HAIR && ahead <= metres + HAIR && Math.abs(aside - HAIR) <= 0.5;
  const isInRange = Math.hypot(ahead, aside) <= metres + HAIR;
  return isInRange && (shape === "circle" || (ahead > HAIR && Math.abs(aside) <= ahead + HAIR));
}

/** The squares whose middles it covers. Walls do not cut it short: it is a measure, and no rule reads it. */
export function squaresUnder(scene: Scene, figure: Figure): Point[] {
  const [x, y, reach] = [Math.floor(figure.at[0]), Math.floor(figure.at[1]), figure.metres + 1];
  return squaresIn([x - reach, y - reach, x + reach, y + reach]).filter(
    (square) => onMap(scene, square) && inTemplate(figure, shifted(square, [0.5, 0.5])),
  );
}
