import { footprint } from "../board/shapes.ts";
import { cellMaker, cellOf, chunkCorner, knownZones, squareAt } from "../board/squares.ts";
import { BETWEEN_CELLS, piecesByCell } from "../board/wall-pieces.ts";
import type { ById, Point } from "../model/basics.ts";
import { isEmpty, latestAnswers, memoised, sameData } from "../model/basics.ts";
import type { Recollection, Scene } from "../model/scene.ts";
import type { Chunk, Square } from "../model/square.ts";
import { CHUNK_SIDE, UNEXPLORED } from "../model/square.ts";
import type { Audience } from "../view/knowledge.ts";
import { apparentDoors, doorWitnesses, piecesIn } from "./apparent-walls.ts";
import type { Field } from "./field.ts";
import { inField, NO_ROWS } from "./field.ts";

const CELLS = CHUNK_SIDE * CHUNK_SIDE;
export const NOTHING_RECALLED: Recollection = { doors: {}, nodes: {}, loot: {} };

/** One chunk as it would look to someone who saw all of it. */
interface Look {
  readonly squares: readonly Square[];
  readonly pieces: readonly string[];
}

const looks = latestAnswers<Map<string, Look>>();

function lookOf(scene: Scene, key: string, known: Map<string, Look>): Look {
  const old = known.get(key);
  if (old) return old;
  const corner = chunkCorner(key);
  const shown = { ...scene, zones: knownZones(scene.zones) };
  const look = {
    squares: footprint(corner, CHUNK_SIDE).map((at) => squareAt(shown, at)),
    pieces: piecesIn(scene.walls, corner),
  };
  known.set(key, look);
  return look;
}

function inRows(rows: readonly number[], index: number): boolean {
  return (((rows[Math.floor(index / CHUNK_SIDE)] ?? 0) >> (index % CHUNK_SIDE)) & 1) === 1;
}

/** A remembered chunk with those rows' squares seen afresh, or with no look, forgotten. */
function revised(old: Chunk | undefined, rows: readonly number[], look: Look | undefined): Chunk {
  const palette: Square[] = [];
  const cellFor = cellMaker(palette);
  const pieces = old ? [...piecesByCell(old)] : new Array<string>(CELLS).fill("");
  let cells = "";
  // Most squares are like the one before.
  let last: { readonly square: Square; readonly cell: string } | undefined;
  for (let index = 0; index < CELLS; index++) {
    const isSeen = inRows(rows, index);
    const square = isSeen ? look?.squares[index] : old && old.cells[index] !== UNEXPLORED && cellOf(old, index);
    if (square && last?.square !== square) last = { square, cell: cellFor(square) };
    cells += square ? last?.cell : UNEXPLORED;
    if (isSeen) pieces[index] = look?.pieces[index] ?? "";
  }
  const chunk = { palette, cells, walls: pieces.join(BETWEEN_CELLS) };
  return old && sameData(old, chunk) ? old : chunk;
}

/** The squares of a remembered chunk that are known to match a look. Most glances add nothing, and end here. */
const upToDate = new WeakMap<Chunk, { readonly look: Look; readonly rows: readonly number[] }>();

function isWithin(rows: readonly number[], others: readonly number[]): boolean {
  for (let row = 0; row < CHUNK_SIDE; row++) if ((rows[row] ?? 0) & ~(others[row] ?? 0)) return false;
  return true;
}

function refreshed(old: Chunk | undefined, rows: readonly number[], look: Look): Chunk {
  const known = old && upToDate.get(old);
  const current = known?.look === look ? known.rows : NO_ROWS;
  if (old && isWithin(rows, current)) return old;
  const chunk = revised(old, rows, look);
  upToDate.set(chunk, { look, rows: rows.map((bits, row) => bits | (current[row] ?? 0)) });
  return chunk;
}

/** What is out of sight stays as it was remembered, and what is in sight is as it is. */
function reseen<Thing>(old: ById<Thing>, real: ById<Thing>, isSeen: (thing: Thing) => boolean): ById<Thing> {
  if (isEmpty(old) && isEmpty(real)) return old;
  const all = [
    ...Object.entries(old).filter(([, thing]) => !isSeen(thing)),
    ...Object.entries(real).filter(([, thing]) => isSeen(thing)),
  ];
  const things = Object.fromEntries(all);
  return sameData(old, things) ? old : things;
}

function recall(scene: Scene, audience: Audience, field: Field, real: Recollection): void {
  const old = scene.recalled[audience] ?? NOTHING_RECALLED;
  const liesInSight = ({ at }: { at: Point }): boolean => inField(field, at);
  const things = {
    doors: reseen(old.doors, real.doors, (door) => doorWitnesses(door).some((at) => inField(field, at))),
    nodes: reseen(old.nodes, real.nodes, liesInSight),
    loot: reseen(old.loot, real.loot, liesInSight),
  };
  if (!sameData(old, things)) scene.recalled = { ...scene.recalled, [audience]: things };
}

/** A side sees these squares, and keeps them in mind as they are now. */
export function remember(scene: Scene, audience: Audience, field: Field): void {
  const known = rememberedChunks(scene, audience);
  const knownLooks = looks(scene.walls, [scene.chunks, scene.zones, scene.weather], () => new Map());
  for (const [key, rows] of field) {
    const old = known[key];
    const chunk = refreshed(old, rows, lookOf(scene, key, knownLooks));
    if (chunk !== old) scene.explored = { ...scene.explored, [`${audience} ${key}`]: chunk };
  }
  recall(scene, audience, field, { doors: apparentDoors(scene.walls), nodes: scene.nodes, loot: scene.loot });
}

export function forget(scene: Scene, audience: Audience, field: Field): void {
  const explored = { ...scene.explored };
  for (const [key, rows] of field) {
    const chunk = revised(explored[`${audience} ${key}`], rows, undefined);
    if (chunk.palette.length > 0) explored[`${audience} ${key}`] = chunk;
    else delete explored[`${audience} ${key}`];
  }
  scene.explored = explored;
  recall(scene, audience, field, NOTHING_RECALLED);
}

const byAudience = memoised((explored: Scene["explored"]) => {
  const maps = new Map<string, Record<string, Chunk>>();
  for (const [entry, chunk] of Object.entries(explored)) {
    const split = entry.lastIndexOf(" ");
    const chunks = maps.get(entry.slice(0, split)) ?? {};
    chunks[entry.slice(split + 1)] = chunk;
    maps.set(entry.slice(0, split), chunks);
  }
  return maps;
});

const NOTHING_EXPLORED = {};

export function rememberedChunks(scene: Scene, audience: Audience): Scene["chunks"] {
  return byAudience(scene.explored).get(audience) ?? NOTHING_EXPLORED;
}
