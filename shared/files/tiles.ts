import type { Point } from "../model/basics.ts";
import type { Picture } from "../model/scene.ts";
import type { Area } from "../model/surroundings.ts";

/** The most squares along a tile, and so the most that one explored square can give away. */
export const TILE_SQUARES = 8;
export const MOST_SQUARE_PIXELS = 256;
export const TILES_A_REQUEST = 64;
/** The name of a portrait's or a handout's only tile. */
export const WHOLE = "whole";

const TILE_PIXELS = 512;
const COARSER = [8, 16, 32, 64, 128];

export interface Tile {
  /** "64-3-0": pixels to a square, then column and row among the tiles of that resolution. */
  readonly name: string;
  readonly squarePixels: number;
  readonly area: Area;
}

/** The pixels to a square at which a picture is stored, coarsest first. */
export function resolutionsOf({ squarePixels }: Pick<Picture, "squarePixels">): number[] {
  return [...COARSER.filter((pixels) => pixels * 1.4 <= squarePixels), squarePixels];
}

/** Always a power of two, so that finer tiles nest inside coarser ones. */
function squaresAlong(squarePixels: number): number {
  return Math.min(TILE_SQUARES, 2 ** Math.round(Math.log2(TILE_PIXELS / squarePixels)));
}

function tileAt([width, height]: Point, squarePixels: number, column: number, row: number): Tile {
  const span = squaresAlong(squarePixels);
  const [x, y] = [column * span, row * span];
  const area: Area = [x, y, Math.min(width, x + span) - 1, Math.min(height, y + span) - 1];
  return { name: `${squarePixels}-${column}-${row}`, squarePixels, area };
}

/** The tiles of one resolution that touch an area, which may reach off the map. */
export function tilesOver(size: Point, squarePixels: number, [x1, y1, x2, y2]: Area): Tile[] {
  const span = squaresAlong(squarePixels);
  const first = (square: number): number => Math.floor(Math.max(0, square) / span);
  const tiles: Tile[] = [];
  for (let row = first(y1); row * span <= Math.min(y2, size[1] - 1); row++) {
    for (let column = first(x1); column * span <= Math.min(x2, size[0] - 1); column++) {
      tiles.push(tileAt(size, squarePixels, column, row));
    }
  }
  return tiles;
}

export function tileNamed(picture: Picture, name: string): Tile | undefined {
  const [, pixels, column, row] = (/^(\d{1,3})-(\d{1,3})-(\d{1,3})$/.exec(name) ?? []).map(Number);
  if (!pixels || column === undefined || row === undefined || !resolutionsOf(picture).includes(pixels))
    return undefined;
  const tile = tileAt(picture.size, pixels, column, row);
  const [x1, y1, x2, y2] = tile.area;
  return x1 <= x2 && y1 <= y2 ? tile : undefined;
}

export function sidesOf([x1, y1, x2, y2]: Area): Point {
  return [x2 - x1 + 1, y2 - y1 + 1];
}
