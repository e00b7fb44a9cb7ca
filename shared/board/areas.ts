import { memoised, type Point } from "../model/basics.ts";
import type { Area, Shape } from "../model/surroundings.ts";
import { squareKey } from "./shapes.ts";

export function inArea([x1, y1, x2, y2]: Area, [x, y]: Point): boolean {
  return x >= Math.min(x1, x2) && x <= Math.max(x1, x2) && y >= Math.min(y1, y2) && y <= Math.max(y1, y2);
}

const listed = memoised((squares: readonly Point[]) => new Set(squares.map(squareKey)));

export function inShape(shape: Shape, at: Point): boolean {
  if ("area" in shape) return inArea(shape.area, at);
  if ("squares" in shape) return listed(shape.squares).has(squareKey(at));
  return (at[0] - shape.centre[0]) ** 2 + (at[1] - shape.centre[1]) ** 2 <= (shape.radius + 0.5) ** 2;
}

export function boundsOf(shape: Shape): Area {
  if ("area" in shape) return shape.area;
  if ("centre" in shape) {
    const { centre, radius } = shape;
    return [centre[0] - radius, centre[1] - radius, centre[0] + radius, centre[1] + radius];
  }
  const [first = [0, 0]] = shape.squares;
  const widen = ([x1, y1, x2, y2]: Area, [x, y]: Point): Area => [
    Math.min(x1, x),
    Math.min(y1, y),
    Math.max(x2, x),
    Math.max(y2, y),
  ];
  return shape.squares.reduce(widen, [...first, ...first]);
}

export function middleSquare(shape: Shape): Point {
  const [x1, y1, x2, y2] = boundsOf(shape);
  return [Math.floor((x1 + x2) / 2), Math.floor((y1 + y2) / 2)];
}

export function movedShape(shape: Shape, [dx, dy]: Point): Shape {
  if ("centre" in shape) return { ...shape, centre: [shape.centre[0] + dx, shape.centre[1] + dy] };
  if ("squares" in shape) return { squares: shape.squares.map(([x, y]) => [x + dx, y + dy]) };
  const [x1, y1, x2, y2] = shape.area;
  return { area: [x1 + dx, y1 + dy, x2 + dx, y2 + dy] };
}
