import { createHash } from "node:crypto";
import { sql } from "kysely";
import type { Database } from "./database.ts";

/** The class of the advisory locks by which processes are known to be alive. */
export const NAME_LOCKS = 0x4d_45_54_41;

export function lockOf(name: string): number {
  return createHash("sha256").update(name).digest().readUInt32BE() >>> 1;
}

export interface Keeping {
  readonly owner: string | null;
  readonly gallery: string | null;
  readonly epoch: number;
}

/** Which process keeps each table and each gallery. Only PostgreSQL is shared by several. */
export class Keepers {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async of(tableId: string): Promise<Keeping | undefined> {
    const row = await this.#db
      .selectFrom("tables")
      .select(["owner", "gallery", "epoch"])
      .where("id", "=", tableId)
      .executeTakeFirst();
    return row && { owner: row.owner ?? null, gallery: row.gallery ?? null, epoch: row.epoch };
  }

  async isAlive(name: string): Promise<boolean> {
    const { rows } = await sql`
      select 1 from pg_locks
      where locktype = 'advisory' and granted and classid = ${NAME_LOCKS} and objid = ${lockOf(name)} and objsubid = 2
        and database = (select oid from pg_database where datname = current_database())`.execute(this.#db);
    return rows.length > 0;
  }

  /** Of several that try at once, one succeeds. */
  async passGallery(tableId: string, from: string | null, to: string): Promise<void> {
    await this.#db
      .updateTable("tables")
      .set({ gallery: to })
      .where("id", "=", tableId)
      .where("gallery", "is not distinct from", from)
      .execute();
  }

  /** Of the tables that a process has open, those that it does not own, or that lack the last record that it wrote. */
  async lostBy(name: string, lastRecords: ReadonlyMap<string, number>): Promise<string[]> {
    if (lastRecords.size === 0) return [];
    const { rows } = await sql<{ id: string }>`
      select id from unnest(${[...lastRecords.keys()]}::text[], ${[...lastRecords.values()]}::bigint[]) as held (id, seq)
      where not exists (select from tables where tables.id = held.id and owner = ${name})
        or (held.seq > 0 and not exists (select from records where table_id = held.id and records.seq = held.seq))
    `.execute(this.#db);
    return rows.map(({ id }) => id);
  }
}
