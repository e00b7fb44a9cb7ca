import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import { keysOf } from "../../shared/model/basics.ts";
import type { Database, Schema } from "./database.ts";
import { newTableRow } from "./history.ts";

type Part = Exclude<keyof Schema, "tables" | "keys">;

/** Every part of the store that holds a table's rows, with the columns that order them and how many to move at once. */
const PARTS: Readonly<Record<Part, { readonly order: readonly string[]; readonly atOnce: number }>> = {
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
async function* batchesOf(db: Database, part: Part, tableId: string, columns = sql`*`): AsyncGenerator<Row[]> {
  const { order, atOnce } = PARTS[part];
  const key = sql.join(order.map((column) => sql.ref(column)));
  for (let last: Row | undefined; ; await nextTurn()) {
    const after = last ? sql`and (${key}) > (${sql.join(order.map((column) => last?.[column]))})` : sql``;
    const { rows } =
      await sql<Row>`select ${columns} from ${sql.table(part)} where table_id = ${tableId} ${after} order by ${key} limit ${atOnce}`.execute(
        db,
      );
    if (rows.length === 0) return;
    last = rows.at(-1);
    yield rows;
  }
}

async function removeParts(db: Database, tableId: string): Promise<void> {
  for (const part of keysOf(PARTS)) {
    const { order } = PARTS[part];
    const key = sql.join(order.map((column) => sql.ref(column)));
    for await (const rows of batchesOf(db, part, tableId, sql`${key}`)) {
      const last = sql.join(order.map((column) => rows.at(-1)?.[column]));
      await sql`delete from ${sql.table(part)} where table_id = ${tableId} and (${key}) <= (${last})`.execute(db);
    }
  }
}

/** The table and its keys go first and together, so that nobody can open or write to what is half gone. */
export async function deleteTable(db: Database, tableId: string, onGone: () => void): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await transaction.deleteFrom("keys").where("table_id", "=", tableId).execute();
    await transaction.deleteFrom("tables").where("id", "=", tableId).execute();
  });
  onGone();
  await removeParts(db, tableId);
}

/** Copies a table between stores of either kind. It exists in the second only once it is whole. Under a new id it gets new dice and no keys. */
export async function copyTable(from: Database, to: Database, tableId: string, newId = tableId): Promise<void> {
  // An earlier copy may have been cut short.
  await removeParts(to, newId);
  for (const part of keysOf(PARTS)) {
    for await (const rows of batchesOf(from, part, tableId)) {
      const copies = rows.map((row) => ({
        ...row,
        table_id: newId,
        ...(row.data instanceof ArrayBuffer && { data: Buffer.from(row.data) }),
      }));
      await to
        .insertInto(part)
        .values(copies as never)
        .execute();
    }
  }
  const row = await from.selectFrom("tables").selectAll().where("id", "=", tableId).executeTakeFirstOrThrow();
  const keys =
    newId === tableId ? await from.selectFrom("keys").selectAll().where("table_id", "=", tableId).execute() : [];
  await to.transaction().execute(async (transaction) => {
    await transaction
      .insertInto("tables")
      .values(newId === tableId ? row : newTableRow(newId))
      .execute();
    for (const key of keys) await transaction.insertInto("keys").values(key).execute();
  });
}
