import { memoised, type Point, sameData } from "../model/basics.ts";
import { LIMITS } from "../model/limits.ts";
import type { Scene } from "../model/scene.ts";
import { CHUNK_SIDE, type Chunk, type Layers, PLAIN_SQUARE, type Square, UNEXPLORED } from "../model/square.ts";
import type { Weather } from "../model/surroundings.ts";
import { isRainy, temperatureUnder } from "../model/surroundings.ts";
import { inShape } from "./areas.ts";

const FIRST_CELL_CODE = "0".charCodeAt(0);

const CHUNKS_ACROSS = LIMITS.mapSide / CHUNK_SIDE;
/** Made once, since paths and sight ask for them by the thousand. */
const CHUNK_KEYS = Array.from({ length: CHUNKS_ACROSS }, (_, x) =>
  Array.from({ length: CHUNKS_ACROSS }, (_, y) => `${x},${y}`),
);

export function chunkKeyAt(x: number, y: number): string {
  return CHUNK_KEYS[Math.floor(x / CHUNK_SIDE)]?.[Math.floor(y / CHUNK_SIDE)] ?? "";
}

export function chunkKey(at: Point): string {
  return chunkKeyAt(at[0], at[1]);
}

/** A chunk's top-left square. */
export function chunkCorner(key: string): Point {
  const [x = 0, y = 0] = key.split(",").map(Number);
  return [x * CHUNK_SIDE, y * CHUNK_SIDE];
}

export function cellIndex([x, y]: Point): number {
  return (y % CHUNK_SIDE) * CHUNK_SIDE + (x % CHUNK_SIDE);
}

export function cellOf(chunk: Chunk | undefined, index: number): Square {
  return chunk?.palette[chunk.cells.charCodeAt(index) - FIRST_CELL_CODE] ?? PLAIN_SQUARE;
}

export function onMap(scene: Scene, [x, y]: Point, size = 1): boolean {
  return x >= 0 && y >= 0 && x + size <= scene.size[0] && y + size <= scene.size[1];
}

/** No air and no gravity: there is no floor there, only stars. */
export function isOpenSpace(square: Square): boolean {
  return square.air === "vacuum" && square.gravity === "zero" && !square.sealed;
}

export function isUnderSky({ covered, sealed, air }: Square): boolean {
  return !covered && !sealed && air !== "vacuum";
}

function weathered(square: Square, { sky, slick, deep }: Weather): Square {
  const isWet = slick && isRainy(sky);
  if ((sky !== "snow" && !isWet) || !isUnderSky(square)) return square;
  const isBare = square.terrain === "smooth" && square.surface !== "liquid";
  const terrain = isBare && isWet ? "slippery" : isBare && deep ? "difficult" : square.terrain;
  return { ...square, terrain, temperature: temperatureUnder(sky, square.temperature) };
}

/** The square as painted, under no zone. */
export function paintedAt(scene: Scene, at: Point): Square {
  return cellOf(scene.chunks[chunkKey(at)], cellIndex(at));
}

function underZones(painted: Square, layers: Layers): Square {
  const square = { ...painted, ...layers };
  const hasGivenWay = layers.terrain === "fragile" && painted.hollow === 0;
  if (hasGivenWay) return { ...square, terrain: painted.terrain, hollow: 0, height: painted.height };
  // Unless it says otherwise, a floor that a zone raises, such as a bridge, is hollow at least down to the ground.
  return { ...square, hollow: layers.hollow ?? Math.max(painted.hollow, square.height - painted.height) };
}

/** What each combination of a scene's zones makes of each kind of square. A combination has a bit for each zone. */
const overlays = memoised((_zones: Scene["zones"]) => new Map<number, (square: Square) => Square>());

function overlayOf(zones: Scene["zones"], combination: number): (square: Square) => Square {
  const known = overlays(zones).get(combination);
  if (known) return known;
  const covering = zones.filter((_, index) => Math.floor(combination / 2 ** index) % 2 === 1);
  const layers: Layers = Object.assign({}, ...covering.map((zone) => zone.layers));
  const overlay = memoised((square: Square) => underZones(square, layers));
  overlays(zones).set(combination, overlay);
  return overlay;
}

export const knownZones = memoised((zones: Scene["zones"]) => zones.filter(({ on, hidden }) => on && !hidden));

export function withoutHiddenZones(scene: Scene): Scene {
  return scene.zones.some(({ hidden }) => hidden) ? { ...scene, zones: knownZones(scene.zones) } : scene;
}

/** Paint first, then the weather, then each zone in order. */
export function squareAt(scene: Scene, at: Point): Square {
  const square = scene.fogged ? paintedAt(scene, at) : weathered(paintedAt(scene, at), scene.weather);
  let combination = 0;
  let bit = 1;
  for (const zone of scene.zones) {
    if (zone.on && zone.plane === undefined && inShape(zone.shape, at)) combination += bit;
    bit *= 2;
  }
  return combination === 0 ? square : overlayOf(scene.zones, combination)(square);
}

export function isExplored(scene: Scene, at: Point): boolean {
  return !scene.fogged || (scene.chunks[chunkKey(at)]?.cells[cellIndex(at)] ?? UNEXPLORED) !== UNEXPLORED;
}

/** Gives each kind of square its character, adding it to the palette when it first comes. */
export function cellMaker(palette: Square[]): (square: Square) => string {
  // A chunk has few kinds of square, so each is looked up once.
  return memoised((square: Square) => {
    const known = palette.findIndex((entry) => sameData(entry, square));
    return String.fromCharCode(FIRST_CELL_CODE + (known >= 0 ? known : palette.push(square) - 1));
  });
}

function repaint(chunk: Chunk | undefined, indexes: ReadonlySet<number>, layers: Layers): Chunk {
  const palette: Square[] = [];
  const cellFor = cellMaker(palette);
  const paintedCell = memoised((old: Square) => cellFor({ ...old, ...layers }));
  let cells = "";
  for (let index = 0; index < CHUNK_SIDE * CHUNK_SIDE; index++) {
    const old = cellOf(chunk, index);
    cells += indexes.has(index) ? paintedCell(old) : cellFor(old);
  }
  return { palette, cells };
}

export function paint(scene: Scene, squares: readonly Point[], layers: Layers): void {
  const touched = new Map<string, Set<number>>();
  for (const at of squares) {
    const key = chunkKey(at);
    touched.set(key, (touched.get(key) ?? new Set<number>()).add(cellIndex(at)));
  }
  if (touched.size === 0) return;
  const chunks = { ...scene.chunks };
  for (const [key, indexes] of touched) chunks[key] = repaint(chunks[key], indexes, layers);
  scene.chunks = chunks;
}

/** What a step onto slippery ground costs. */
export const SLIDE_METRES = 0.5;

const paintsSlippery = memoised((chunks: Scene["chunks"]) =>
  Object.values(chunks).some(({ palette }) => palette.some(({ terrain }) => terrain === "slippery")),
);

/** The least that a step on this map can cost, since a slide covers 2 m for each 1. */
export function cheapestStep({ chunks, zones, weather }: Scene): number {
  return weather.slick || paintsSlippery(chunks) || zones.some(({ layers }) => layers.terrain === "slippery")
    ? SLIDE_METRES
    : 1;
}
