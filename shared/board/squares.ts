import { type Point, sameData } from "../model/basics.ts";
import type { Area, Scene } from "../model/scene.ts";
import { CHUNK_SIDE, type Chunk, type Layers, PLAIN_SQUARE, type Square } from "../model/square.ts";

const FIRST_CELL_CODE = "0".charCodeAt(0);

export function chunkKey([x, y]: Point): string {
  return `${Math.floor(x / CHUNK_SIDE)},${Math.floor(y / CHUNK_SIDE)}`;
}

function cellIndex([x, y]: Point): number {
  return (y % CHUNK_SIDE) * CHUNK_SIDE + (x % CHUNK_SIDE);
}

function cellOf(chunk: Chunk | undefined, index: number): Square {
  return chunk?.palette[chunk.cells.charCodeAt(index) - FIRST_CELL_CODE] ?? PLAIN_SQUARE;
}

export function onMap(scene: Scene, [x, y]: Point, size = 1): boolean {
  return x >= 0 && y >= 0 && x + size <= scene.size[0] && y + size <= scene.size[1];
}

export function inArea([x1, y1, x2, y2]: Area, [x, y]: Point): boolean {
  return x >= Math.min(x1, x2) && x <= Math.max(x1, x2) && y >= Math.min(y1, y2) && y <= Math.max(y1, y2);
}

/** The square as painted, under no zone. */
export function paintedAt(scene: Scene, at: Point): Square {
  return cellOf(scene.chunks[chunkKey(at)], cellIndex(at));
}

export function squareAt(scene: Scene, at: Point): Square {
  let square = paintedAt(scene, at);
  for (const zone of scene.zones) {
    if (zone.on && inArea(zone.area, at)) square = { ...square, ...zone.layers };
  }
  return square;
}

function repaint(chunk: Chunk | undefined, indexes: ReadonlySet<number>, layers: Layers): Chunk {
  const palette: Square[] = [];
  let cells = "";
  for (let index = 0; index < CHUNK_SIDE * CHUNK_SIDE; index++) {
    const old = cellOf(chunk, index);
    const square = indexes.has(index) ? { ...old, ...layers } : old;
    let entry = palette.findIndex((known) => sameData(known, square));
    if (entry < 0) entry = palette.push(square) - 1;
    cells += String.fromCharCode(FIRST_CELL_CODE + entry);
  }
  return { palette, cells };
}

export function paint(scene: Scene, squares: readonly Point[], layers: Layers): void {
  const touched = new Map<string, Set<number>>();
  for (const at of squares) {
    const key = chunkKey(at);
    touched.set(key, (touched.get(key) ?? new Set<number>()).add(cellIndex(at)));
  }
  const chunks = { ...scene.chunks };
  for (const [key, indexes] of touched) chunks[key] = repaint(chunks[key], indexes, layers);
  scene.chunks = chunks;
}
