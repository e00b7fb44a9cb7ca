import { CanvasSource, type Container, type FillInput, type Graphics, Matrix, Text, Texture } from "pixi.js";
import { shifted, squareKey } from "../../shared/board/shapes.ts";
import type { Point } from "../../shared/model/basics.ts";
import { COLOURS, FONT } from "../ui/colours.ts";
import { CELL } from "./camera.ts";
import { TILE_SCALE } from "./patterns.ts";

export function textureOf(canvas: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas, autoGenerateMipmaps: true }) });
}

/** A fill that repeats a tile across the map, in step with the grid. */
export function tiledFill(canvas: HTMLCanvasElement): FillInput {
  const texture = textureOf(canvas);
  texture.source.addressMode = "repeat";
  return { texture, textureSpace: "global", matrix: new Matrix().scale(1 / TILE_SCALE, 1 / TILE_SCALE) };
}

/** The middle of a creature or a square, in the board's units. */
export function middleOf([x, y]: Point, size = 1): Point {
  return [(x + size / 2) * CELL, (y + size / 2) * CELL];
}

function membership(squares: readonly Point[]): (at: Point) => boolean {
  const keys = new Set(squares.map(squareKey));
  return (at) => keys.has(squareKey(at));
}

/** Fills squares as one rectangle for each run along a row, which keeps a large map to a few shapes. */
export function fillSquares(pen: Graphics, squares: readonly Point[], fill: FillInput): void {
  if (squares.length === 0) return;
  const includes = membership(squares);
  for (const [x, y] of squares) {
    if (includes([x - 1, y])) continue;
    let length = 1;
    while (includes([x + length, y])) length++;
    pen.rect(x * CELL, y * CELL, length * CELL, CELL);
  }
  pen.fill(fill);
}

/** Each side of a square: the way to its neighbour, and its two corners. */
export const SIDES: readonly (readonly [Point, Point, Point])[] = [
  [
    [0, -1],
    [0, 0],
    [1, 0],
  ],
  [
    [1, 0],
    [1, 0],
    [1, 1],
  ],
  [
    [0, 1],
    [0, 1],
    [1, 1],
  ],
  [
    [-1, 0],
    [0, 0],
    [0, 1],
  ],
];

/** Adds a line between two grid corners to the current path. */
export function traceLine(pen: Graphics, from: Point, to: Point): void {
  pen.moveTo(from[0] * CELL, from[1] * CELL).lineTo(to[0] * CELL, to[1] * CELL);
}

export function outlineSquares(
  pen: Graphics,
  squares: readonly Point[],
  colour: string,
  alpha: number,
  width = 2.5,
): void {
  if (squares.length === 0) return;
  const includes = membership(squares);
  for (const at of squares) {
    for (const [way, from, to] of SIDES) {
      if (!includes(shifted(at, way))) traceLine(pen, shifted(at, from), shifted(at, to));
    }
  }
  pen.stroke({ color: colour, alpha, width, cap: "round" });
}

export function replaceChildren(holder: Container, children: readonly Container[]): void {
  for (const old of holder.removeChildren()) old.destroy({ children: true, context: true });
  for (const child of children) holder.addChild(child);
}

/** Centred text with a dark edge, legible on any ground. */
export function caption(text: string, size: number, colour: string = COLOURS.ink): Text {
  const stroke = { color: COLOURS.background, width: size / 3.5, join: "round" } as const;
  const style = { fontFamily: FONT, fontSize: size, fontWeight: "600", fill: colour, stroke } as const;
  return new Text({ text, style, anchor: 0.5, resolution: 2, autoGenerateMipmaps: true });
}

/** Adds a line through several grid corners to the current path. */
export function traceRun(pen: Graphics, points: readonly Point[]): void {
  for (const [index, [x, y]] of points.entries()) {
    if (index === 0) pen.moveTo(x * CELL, y * CELL);
    else pen.lineTo(x * CELL, y * CELL);
  }
}

export function onBoard([x, y]: Point): Point {
  return [x * CELL, y * CELL];
}

/** Keeps a holder showing one drawing for each key. A key that it already shows is not drawn again. */
export function drawingsIn<Key>(holder: Container): (wanted: ReadonlyMap<Key, () => Container[]>) => void {
  const shown = new Map<Key, Container[]>();
  return (wanted) => {
    for (const [key, parts] of shown) {
      if (wanted.has(key)) continue;
      for (const part of parts) part.destroy({ children: true, context: true });
      shown.delete(key);
    }
    for (const [key, draw] of wanted) {
      if (!shown.has(key))
        shown.set(
          key,
          draw().map((part) => holder.addChild(part)),
        );
    }
  };
}
