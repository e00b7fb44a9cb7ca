import { chunkCorner, chunkKey, onMap } from "../board/squares.ts";
import type { Point } from "../model/basics.ts";
import { memoised } from "../model/basics.ts";
import { LIMITS } from "../model/limits.ts";
import type { Scene } from "../model/scene.ts";
import type { SquareSet } from "../model/square.ts";
import { CHUNK_SIDE } from "../model/square.ts";
/** A set of squares as bits. Each word is one row of one chunk. */
export type Field = Uint16Array;

const WORDS_A_ROW = LIMITS.mapSide / CHUNK_SIDE;
const DIGITS_A_ROW = 4;

export function emptyField({ size }: Scene): Field {
  return new Uint16Array(Math.ceil(size[1] / CHUNK_SIDE) * CHUNK_SIDE * WORDS_A_ROW);
}

function wordAt(x: number, y: number): number {
  return y * WORDS_A_ROW + Math.floor(x / CHUNK_SIDE);
}

export function mark(field: Field, x: number, y: number): void {
  const word = wordAt(x, y);
  field[word] = (field[word] ?? 0) | (1 << (x % CHUNK_SIDE));
}

export function inField(field: Field, [x, y]: Point): boolean {
  return x >= 0 && x < LIMITS.mapSide && (((field[wordAt(x, y)] ?? 0) >> (x % CHUNK_SIDE)) & 1) === 1;
}

export function fieldOf(scene: Scene, squares: readonly Point[]): Field {
  const field = emptyField(scene);
  for (const at of squares) if (onMap(scene, at)) mark(field, at[0], at[1]);
  return field;
}

export function addTo(field: Field, more: Field): Field {
  for (let word = 0; word < more.length; word++) field[word] = (field[word] ?? 0) | (more[word] ?? 0);
  return field;
}

export function removeFrom(field: Field, gone: Field): Field {
  for (let word = 0; word < gone.length; word++) field[word] = (field[word] ?? 0) & ~(gone[word] ?? 0);
  return field;
}

export function keepOnly(field: Field, kept: Field): Field {
  for (let word = 0; word < field.length; word++) field[word] = (field[word] ?? 0) & (kept[word] ?? 0);
  return field;
}

/** The rows of each chunk that has any square in the field. */
export function chunksOf(field: Field): Map<string, number[]> {
  const chunks = new Map<string, number[]>();
  for (let word = 0; word < field.length; word++) {
    const bits = field[word];
    if (!bits) continue;
    const y = Math.floor(word / WORDS_A_ROW);
    const key = chunkKey([(word % WORDS_A_ROW) * CHUNK_SIDE, y]);
    const rows = chunks.get(key) ?? new Array<number>(CHUNK_SIDE).fill(0);
    rows[y % CHUNK_SIDE] = bits;
    chunks.set(key, rows);
  }
  return chunks;
}

export function squaresOfField(field: Field): Point[] {
  const squares: Point[] = [];
  for (let word = 0; word < field.length; word++) {
    const [left, y] = [(word % WORDS_A_ROW) * CHUNK_SIDE, Math.floor(word / WORDS_A_ROW)];
    for (let bits = field[word] ?? 0, x = left; bits > 0; bits >>= 1, x++) if (bits & 1) squares.push([x, y]);
  }
  return squares;
}

export const packedField = memoised((field: Field): SquareSet => {
  const hex = (bits: number): string => bits.toString(16).padStart(DIGITS_A_ROW, "0");
  return Object.fromEntries([...chunksOf(field)].map(([key, rows]) => [key, rows.map(hex).join("")]));
});

export function unpackedField(scene: Scene, squares: SquareSet): Field {
  const field = emptyField(scene);
  for (const [key, digits] of Object.entries(squares)) {
    const [x, y] = chunkCorner(key);
    for (let row = 0; row < CHUNK_SIDE; row++)
      field[wordAt(x, y + row)] = Number.parseInt(digits.slice(row * DIGITS_A_ROW, (row + 1) * DIGITS_A_ROW), 16);
  }
  return field;
}
