import { apart } from "../../shared/board/measuring.ts";
import { centreOf, pointAlong, type Segment } from "../../shared/board/segments.ts";
import { squareKey } from "../../shared/board/shapes.ts";
import { piecesSeenFrom } from "../../shared/board/wall-pieces.ts";
import { clamp, type Point } from "../../shared/model/basics.ts";
import type { Scene } from "../../shared/model/scene.ts";
import { doorWitnesses } from "../../shared/sight/apparent-walls.ts";

/** The fog's picture has this many pixels to a square, and is stretched smooth. */
export const GRAIN = 4;
/** In pixels: the fog is gone this near to a wall that is seen, and whole again a pixel further out. */
const CLEAR_RADIUS = 0.8;
const OPAQUE = 255;
/** Red, green, blue and, last, opacity. */
const CHANNELS = 4;

/** Pixels are set by hand: on a map full of curves, a canvas is slow to draw a path for each piece of wall. */
class Mask {
  readonly image: ImageData;

  constructor([width, height]: Point) {
    this.image = new ImageData(width * GRAIN, height * GRAIN);
    const { data } = this.image;
    for (let index = CHANNELS - 1; index < data.length; index += CHANNELS) data[index] = OPAQUE;
  }

  #thin(x: number, y: number, opacity: number): void {
    const { data, width, height } = this.image;
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    const index = (y * width + x + 1) * CHANNELS - 1;
    data[index] = Math.min(data[index] ?? 0, opacity);
  }

  /** With a rim, in which the walls along its edges are seen. */
  clearSquare([left, top]: Point): void {
    for (let y = -1; y <= GRAIN; y++)
      for (let x = -1; x <= GRAIN; x++) this.#thin(left * GRAIN + x, top * GRAIN + y, 0);
  }

  clearSpot(spot: Point): void {
    const [middleX, middleY] = [spot[0] * GRAIN - 0.5, spot[1] * GRAIN - 0.5];
    const reach = CLEAR_RADIUS + 1;
    for (let y = Math.ceil(middleY - reach); y < middleY + reach; y++) {
      for (let x = Math.ceil(middleX - reach); x < middleX + reach; x++) {
        const distance = Math.sqrt((x - middleX) ** 2 + (y - middleY) ** 2);
        this.#thin(x, y, OPAQUE * clamp(distance - CLEAR_RADIUS, 0, 1));
      }
    }
  }
}

function isOnGridLine({ from, to }: Segment): boolean {
  return ([0, 1] as const).some((axis) => from[axis] === to[axis] && Number.isInteger(from[axis]));
}

/** A wall that is diagonal or off the grid can lie well inside a square that is out of sight. */
function clearOffGridWalls(mask: Mask, scene: Scene, squares: readonly Point[]): void {
  const cleared = new Set(squares.map(squareKey));
  function clearUpTo(wall: Segment, seenFrom: Point): void {
    if (isOnGridLine(wall)) return;
    const steps = Math.ceil(apart(wall.from, wall.to) * GRAIN);
    for (let step = 0; step < steps; step++) {
      const spot = pointAlong(wall, (step + 0.5) / steps);
      if (cleared.has(squareKey([Math.floor(spot[0]), Math.floor(spot[1])]))) continue;
      mask.clearSpot(spot);
      mask.clearSpot(pointAlong({ from: spot, to: centreOf(seenFrom) }, 1 / 3));
    }
  }
  for (const at of squares) for (const piece of piecesSeenFrom(scene, at)) clearUpTo(piece, at);
  for (const door of Object.values(scene.walls)) {
    for (const at of doorWitnesses(door)) if (cleared.has(squareKey(at))) clearUpTo(door, at);
  }
}

/** Opaque but for these squares and the walls that are seen from them. */
export function maskAround(scene: Scene, squares: readonly Point[]): ImageData {
  const mask = new Mask(scene.size);
  for (const at of squares) mask.clearSquare(at);
  if (scene.fogged) clearOffGridWalls(mask, scene, squares);
  return mask.image;
}
