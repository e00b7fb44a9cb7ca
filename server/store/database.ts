import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { Kysely, Migrator, SqliteDialect, type SqliteStatement } from "kysely";
import Sqlite from "libsql";
import type { Role } from "../../shared/protocol/wire.ts";
import { MIGRATIONS } from "./migrations.ts";

export interface Schema {
  tables: { id: string; dice_key: string; epoch: number; created_at: number };
  records: { table_id: string; seq: number; at: number; intent_id: string | null; body: string; heard: string };
  snapshots: { table_id: string; seq: number; body: string };
  pictures: { table_id: string; id: string; bytes: number };
  tiles: { table_id: string; picture_id: string; name: string; data: Uint8Array };
  junctures: { table_id: string; scene: string; seq: number; body: string };
  indexed: { table_id: string; seq: number };
  publications: { table_id: string; scene: string; ended: number };
  keys: { hash: string; table_id: string; role: Role; seat_id: string | null; created_at: number };
}

export type Database = Kysely<Schema>;

export class NewerDataError extends Error {
  constructor() {
    super("This data was written by a newer version of Metanoia Table. Upgrade to open it; it has not been changed.");
  }
}

function sqliteDialect(file: string): SqliteDialect {
  if (file !== ":memory:") mkdirSync(dirname(file), { recursive: true });
  const sqlite = new Sqlite(file);
  // FULL syncs the log at every commit: what a player has been shown survives a power cut as well as a crash.
  sqlite.exec("PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;");

  // Kysely prepares a statement for every query, which would cost more than running it.
  const statements = new Map<string, SqliteStatement>();
  function prepare(sql: string): SqliteStatement {
    const known = statements.get(sql);
    if (known) return known;
    const statement = sqlite.prepare(sql);
    const prepared: SqliteStatement = {
      reader: statement.columns().length > 0,
      all: (parameters) => statement.all(parameters),
      run: (parameters) => statement.run(parameters),
      iterate: (parameters) => statement.iterate(parameters),
    };
    statements.set(sql, prepared);
    return prepared;
  }
  return new SqliteDialect({ database: { prepare, close: () => sqlite.close() } });
}

/** Opens the SQLite file, creating it and bringing its tables up to date as needed. */
export async function openDatabase(file: string): Promise<Database> {
  const db = new Kysely<Schema>({ dialect: sqliteDialect(file) });
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return db;
  await db.destroy();
  throw String(error).includes("corrupted migrations") ? new NewerDataError() : error;
}
