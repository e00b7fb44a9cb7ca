import { setImmediate as nextTurn } from "node:timers/promises";
import type { Database, Schema } from "./database.ts";
import { newTableRow } from "./history.ts";
import { snapshotRows } from "./snapshots.ts";

const DELETED_AT_ONCE = 200;

export type RecordRow = Omit<Schema["records"], "table_id" | "intent_id">;
export type SnapshotRow = Omit<Schema["snapshots"], "table_id">;

/** Whole tables. One that is being imported is written piece by piece, and exists only once it is finished. */
export class Archives {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async tableIds(): Promise<string[]> {
    const rows = await this.#db.selectFrom("tables").select("id").orderBy("created_at").execute();
    return rows.map(({ id }) => id);
  }

  async addRecords(tableId: string, rows: readonly RecordRow[]): Promise<void> {
    const records = rows.map((row) => ({ ...row, table_id: tableId, intent_id: null }));
    await this.#db.insertInto("records").values(records).execute();
  }

  async addSnapshot(tableId: string, { seq, body }: SnapshotRow): Promise<void> {
    await this.#db
      .insertInto("snapshots")
      .values(snapshotRows(tableId, seq, body))
      .execute();
  }

  async finish(tableId: string): Promise<void> {
    await this.#db.insertInto("tables").values(newTableRow(tableId)).execute();
  }

  /** Takes back an import that failed after so many records. */
  async discard(tableId: string, records: number): Promise<void> {
    for (let kept = records; kept > 0; await nextTurn()) {
      kept -= DELETED_AT_ONCE;
      await this.#db.deleteFrom("records").where("table_id", "=", tableId).where("seq", ">", kept).execute();
    }
    await this.#db.deleteFrom("publications").where("table_id", "=", tableId).execute();
    await this.#db.deleteFrom("snapshots").where("table_id", "=", tableId).execute();
  }
}
