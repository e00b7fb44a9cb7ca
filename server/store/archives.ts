import { tableExists, whileUnfinished } from "./clearing.ts";
import type { Database, Schema } from "./database.ts";
import { newTableRow } from "./history.ts";
import { snapshotRows } from "./snapshots.ts";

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

  /** If the import fails, or its process stops, nothing of it is kept. */
  importing<Result>(tableId: string, work: () => Promise<Result>): Promise<Result> {
    return whileUnfinished(this.#db, tableId, work);
  }

  has(tableId: string): Promise<boolean> {
    return tableExists(this.#db, tableId);
  }
}
