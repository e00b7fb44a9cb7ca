import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import { keysOf } from "../../shared/model/basics.ts";
import type { Database, Schema } from "./database.ts";

export type Part = Exclude<keyof Schema, "tables" | "keys" | "unfinished">;

/** Every part of the store that holds a table's rows, with the columns that order them and how many to move at once. */
export const PARTS: Readonly<Record<Part, { readonly order: readonly string[]; readonly atOnce: number }>> = {
  records: { order: ["seq"], atOnce: 100 },
  snapshots: { order: ["seq"], atOnce: 2 },
  pictures: { order: ["id"], atOnce: 100 },
  tiles: { order: ["picture_id", "name"], atOnce: 8 },
  junctures: { order: ["scene", "seq"], atOnce: 100 },
  indexed: { order: ["seq"], atOnce: 1 },
  publications: { order: ["scene", "ended"], atOnce: 100 },
};

type Row = Record<string, unknown>;

/** A table's rows in small batches, between which games that share the store get their turns. */
export async function* batchesOf(db: Database, part: Part, tableId: string, columns = sql`*`): AsyncGenerator<Row[]> {
  const { order, atOnce } = PARTS[part];
  const key = sql.join(order.map((column) => sql.ref(column)));
  for (let last: Row | undefined; ; await nextTurn()) {
    const after = last ? sql`and (${key}) > (${sql.join(order.map((column) => last?.[column]))})` : sql``;
    const batch = sql<Row>`select ${columns} from ${sql.table(part)}
      where table_id = ${tableId} ${after} order by ${key} limit ${atOnce}`;
    const { rows } = await batch.execute(db);
    if (rows.length === 0) return;
    last = rows.at(-1);
    yield rows;
  }
}

/** Makes one write of a long job, or rejects if the job is no longer its caller's. */
export type Step = (write: (transaction: Database) => Promise<unknown>) => Promise<void>;

export async function removeParts(db: Database, tableId: string, step: Step): Promise<void> {
  for (const part of keysOf(PARTS)) {
    const { order } = PARTS[part];
    const key = sql.join(order.map((column) => sql.ref(column)));
    for await (const rows of batchesOf(db, part, tableId, sql`${key}`)) {
      const last = sql.join(order.map((column) => rows.at(-1)?.[column]));
      const removal = sql`delete from ${sql.table(part)} where table_id = ${tableId} and (${key}) <= (${last})`;
      await step((transaction) => removal.execute(transaction));
    }
  }
}
