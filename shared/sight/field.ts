import { chunkCorner, chunkKey, chunkKeyAt, onMap } from "../board/squares.ts";
import type { Point } from "../model/basics.ts";
import { emptyDictionary, memoised, sameData } from "../model/basics.ts";
import type { Scene } from "../model/scene.ts";
import type { SquareSet } from "../model/square.ts";
import { CHUNK_SIDE } from "../model/square.ts";
/** A set of squares as bits: for each chunk that has any, a number for each row. Sight covers few of a map's chunks. */
export type Field = Map<string, number[]>;

const DIGITS_A_ROW = 4;
export const NO_ROWS: readonly number[] = Array.from({ length: CHUNK_SIDE }, () => 0);

function rowsIn(field: Field, key: string): number[] {
  let rows = field.get(key);
  if (!rows) {
    rows = NO_ROWS.slice();
    field.set(key, rows);
  }
  return rows;
}

export function mark(field: Field, x: number, y: number): void {
  const rows = rowsIn(field, chunkKeyAt(x, y));
  rows[y % CHUNK_SIDE] = (rows[y % CHUNK_SIDE] ?? 0) | (1 << (x % CHUNK_SIDE));
}

/** Marks the squares of a row from one to another, both included. */
export function markRow(field: Field, y: number, first: number, last: number): void {
  for (let x = first; x <= last; ) {
    const count = Math.min(last + 1 - x, CHUNK_SIDE - (x % CHUNK_SIDE));
    const rows = rowsIn(field, chunkKeyAt(x, y));
    rows[y % CHUNK_SIDE] = (rows[y % CHUNK_SIDE] ?? 0) | (((1 << count) - 1) << (x % CHUNK_SIDE));
    x += count;
  }
}

/** The same for a column. */
export function markColumn(field: Field, x: number, first: number, last: number): void {
  const bit = 1 << (x % CHUNK_SIDE);
  let rows: number[] | undefined;
  for (let y = first; y <= last; y++) {
    if (!rows || y % CHUNK_SIDE === 0) rows = rowsIn(field, chunkKeyAt(x, y));
    rows[y % CHUNK_SIDE] = (rows[y % CHUNK_SIDE] ?? 0) | bit;
  }
}

export function inField(field: Field, at: Point): boolean {
  const bits = field.get(chunkKey(at))?.[at[1] % CHUNK_SIDE] ?? 0;
  return ((bits >> (at[0] % CHUNK_SIDE)) & 1) === 1;
}

export function fieldOf(scene: Scene, squares: readonly Point[]): Field {
  const field: Field = new Map();
  for (const at of squares) if (onMap(scene, at)) mark(field, at[0], at[1]);
  return field;
}

/** With `within`, adds only the squares that are in that too. */
export function addTo(field: Field, more: Field, within?: Field): Field {
  for (const [key, added] of more) {
    const allowed = within ? within.get(key) : added;
    for (let row = 0; allowed && row < CHUNK_SIDE; row++) {
      const bits = (added[row] ?? 0) & (allowed[row] ?? 0);
      if (bits === 0) continue;
      const rows = rowsIn(field, key);
      rows[row] = (rows[row] ?? 0) | bits;
    }
  }
  return field;
}

/** Shares rows with the fields that it unites, so none of them may be added to afterwards. */
export function unionOf(fields: readonly Field[]): Field {
  const union: Field = new Map();
  for (const field of fields) {
    for (const [key, rows] of field) {
      const others = union.get(key);
      union.set(key, others ? others.map((bits, row) => bits | (rows[row] ?? 0)) : rows);
    }
  }
  return union;
}

export function removeFrom(field: Field, gone: Field): Field {
  for (const [key, removed] of gone) {
    const rows = rowsIn(field, key).map((bits, row) => bits & ~(removed[row] ?? 0));
    if (rows.some(Boolean)) field.set(key, rows);
    else field.delete(key);
  }
  return field;
}

/** Row by row within each chunk. */
export function squaresOfField(field: Field): Point[] {
  const squares: Point[] = [];
  for (const [key, rows] of field) {
    const [left, top] = chunkCorner(key);
    rows.forEach((row, y) => {
      for (let bits = row, x = left; bits > 0; bits >>= 1, x++) if (bits & 1) squares.push([x, top + y]);
    });
  }
  return squares;
}

const HEX_DIGITS = [..."0123456789abcdef"].map((digit) => digit.charCodeAt(0));

function packedRows(rows: readonly number[]): string {
  const codes: number[] = [];
  for (const bits of rows) {
    for (let digit = DIGITS_A_ROW - 1; digit >= 0; digit--) codes.push(HEX_DIGITS[(bits >> (4 * digit)) & 0xf] ?? 0);
  }
  return String.fromCharCode(...codes);
}

/** By chunk. A step leaves most of what a side sees as it was. */
const latestPacked = new Map<string, { readonly rows: readonly number[]; readonly text: string }>();

function packedChunk(key: string, rows: readonly number[]): string {
  const latest = latestPacked.get(key);
  if (latest && sameData(latest.rows, rows)) return latest.text;
  const text = packedRows(rows);
  latestPacked.set(key, { rows, text });
  return text;
}

export const packedField = memoised((field: Field): SquareSet => {
  const squares = emptyDictionary<string>();
  // Sorted, so that the order in which squares came into sight leaves no trace.
  for (const key of [...field.keys()].sort()) squares[key] = packedChunk(key, rowsIn(field, key));
  return squares;
});

export function unpackedField(squares: SquareSet): Field {
  const rowsOf = (digits: string): number[] =>
    NO_ROWS.map((_, row) => Number.parseInt(digits.slice(row * DIGITS_A_ROW, (row + 1) * DIGITS_A_ROW), 16));
  return new Map(Object.entries(squares).map(([key, digits]) => [key, rowsOf(digits)]));
}
