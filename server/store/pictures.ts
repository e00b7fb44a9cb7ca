import { setImmediate as nextTurn } from "node:timers/promises";
import type { SelectQueryBuilder } from "kysely";
import type { Id } from "../../shared/model/basics.ts";
import type { Database, Schema } from "./database.ts";

const DELETED_AT_ONCE = 16;

export interface StoredTile {
  readonly name: string;
  /** A WebP file. */
  readonly data: Uint8Array;
}

export function bytesIn(tiles: readonly StoredTile[]): number {
  return tiles.reduce((total, { data }) => total + data.length, 0);
}

/** Every table's pictures, as tiles. SQLite works on the thread that runs the fights, so each statement is small. */
export class Pictures {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Until `arrivingUntil`, or `markArrived`, no process takes the picture for an unused one. */
  async add(tableId: string, id: Id, tiles: readonly StoredTile[], arrivingUntil = 0): Promise<void> {
    const bytes = bytesIn(tiles);
    await this.#db.transaction().execute(async (transaction) => {
      await transaction
        .insertInto("pictures")
        .values({ table_id: tableId, id, bytes, arriving_until: arrivingUntil })
        .onConflict((conflict) =>
          conflict
            .columns(["table_id", "id"])
            .doUpdateSet((column) => ({ bytes: column("pictures.bytes", "+", bytes) })),
        )
        .execute();
      const rows = tiles.map(({ name, data }) => ({ table_id: tableId, picture_id: id, name, data }));
      await transaction.insertInto("tiles").values(rows).execute();
    });
  }

  async list(tableId: string): Promise<{ id: Id; bytes: number }[]> {
    return await this.#db.selectFrom("pictures").select(["id", "bytes"]).where("table_id", "=", tableId).execute();
  }

  async markArrived(tableId: string, id: Id): Promise<void> {
    await this.#db
      .updateTable("pictures")
      .set({ arriving_until: 0 })
      .where("table_id", "=", tableId)
      .where("id", "=", id)
      .execute();
  }

  async arrived(tableId: string): Promise<Id[]> {
    const rows = await this.#db
      .selectFrom("pictures")
      .select("id")
      .where("table_id", "=", tableId)
      .where("arriving_until", "<", Date.now())
      .execute();
    return rows.map(({ id }) => id);
  }

  async tileNames(tableId: string, id: Id): Promise<string[]> {
    const rows = await this.#tilesOf(tableId, id).select("name").orderBy("name").execute();
    return rows.map(({ name }) => name);
  }

  async tile(tableId: string, id: Id, name: string): Promise<Buffer | undefined> {
    const row = await this.#tilesOf(tableId, id).select("data").where("name", "=", name).executeTakeFirst();
    return row && Buffer.from(row.data);
  }

  /** The picture's own row goes last, so that what an interruption leaves behind can still be found and reclaimed. */
  async remove(tableId: string, id: Id): Promise<void> {
    const names = await this.tileNames(tableId, id);
    for (let start = 0; start < names.length; start += DELETED_AT_ONCE) {
      await this.#db
        .deleteFrom("tiles")
        .where("table_id", "=", tableId)
        .where("picture_id", "=", id)
        .where("name", "in", names.slice(start, start + DELETED_AT_ONCE))
        .execute();
      await nextTurn();
    }
    await this.#db.deleteFrom("pictures").where("table_id", "=", tableId).where("id", "=", id).execute();
  }

  #tilesOf(tableId: string, id: Id): SelectQueryBuilder<Schema, "tiles", object> {
    return this.#db.selectFrom("tiles").where("table_id", "=", tableId).where("picture_id", "=", id);
  }
}
