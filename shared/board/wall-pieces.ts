import type { Point } from "../model/basics.ts";
import { keysOf, lookUp, memoised } from "../model/basics.ts";
import type { Scene, Wall } from "../model/scene.ts";
import type { Chunk } from "../model/square.ts";
import { CHUNK_SIDE } from "../model/square.ts";
import { footprint } from "./shapes.ts";
import { cellIndex, chunkCorner, chunkKey } from "./squares.ts";

// A side remembers walls a square at a time, so that seeing one end of a wall does not tell where the other is.

const LETTERS = { wall: "w", window: "g", low: "l" } as const;
export const BETWEEN_CELLS = "|";
const BETWEEN_PIECES = ";";
const PRECISION = 1000;

/** Adds a piece to what is seen from a square: its kind's letter, then its ends from that square's corner. */
export function withPiece(pieces: string, { kind, from, to }: Wall, [x, y]: Point): string {
  const offsets = [from[0] - x, from[1] - y, to[0] - x, to[1] - y].map(
    (offset) => Math.round(offset * PRECISION) / PRECISION,
  );
  const piece = `${lookUp<string>(LETTERS, kind)}${offsets.join(",")}`;
  // Sorted, so that the order in which walls were drawn leaves no trace.
  return pieces === "" ? piece : [...new Set([...pieces.split(BETWEEN_PIECES), piece])].sort().join(BETWEEN_PIECES);
}

function unpacked(pieces: string, [x, y]: Point): Wall[] {
  if (pieces === "") return [];
  return pieces.split(BETWEEN_PIECES).map((piece) => {
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = piece.slice(1).split(",").map(Number);
    const kind = keysOf(LETTERS).find((each) => LETTERS[each] === piece[0]) ?? "wall";
    return { kind, from: [x + x1, y + y1], to: [x + x2, y + y2], open: false };
  });
}

export const piecesByCell = memoised(({ walls = "" }: Chunk): readonly string[] => walls.split(BETWEEN_CELLS));
const unpackedCells = memoised((_chunk: Chunk): (Wall[] | undefined)[] => []);

export function piecesSeenFrom(scene: Scene, at: Point): readonly Wall[] {
  const chunk = scene.chunks[chunkKey(at)];
  if (!chunk) return [];
  const [cells, index] = [unpackedCells(chunk), cellIndex(at)];
  cells[index] ??= unpacked(piecesByCell(chunk)[index] ?? "", at);
  return cells[index];
}

/** Every wall that a scene has, or in a fogged view remembers, for drawing. */
export function wallsToDraw(scene: Scene): Wall[] {
  const squares = scene.fogged
    ? Object.keys(scene.chunks).flatMap((key) => footprint(chunkCorner(key), CHUNK_SIDE))
    : [];
  const pieces = squares.flatMap((at) => piecesSeenFrom(scene, at));
  return [
    ...new Map(pieces.map((piece) => [`${piece.kind} ${piece.from} ${piece.to}`, piece])).values(),
    ...Object.values(scene.walls),
  ];
}
