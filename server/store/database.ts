import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { Kysely, Migrator, PostgresAdapter, SqliteDialect, type SqliteStatement } from "kysely";
import Sqlite from "libsql";
import type { Role } from "../../shared/protocol/wire.ts";
import { MIGRATIONS } from "./migrations.ts";
import { OutageError } from "./outage.ts";
import { isPostgres, postgresDialect, withoutPassword } from "./postgres.ts";

export interface Schema {
  tables: {
    id: string;
    dice_key: string;
    epoch: number;
    created_at: number;
    /** Among several processes, the names of those that last took on the table and its gallery. */
    owner?: string | null;
    gallery?: string | null;
  };
  records: { table_id: string; seq: number; at: number; intent_id: string | null; body: string; heard: string };
  snapshots: { table_id: string; seq: number; body: string; checksum?: string | null };
  pictures: { table_id: string; id: string; bytes: number; arriving_until?: number };
  tiles: { table_id: string; picture_id: string; name: string; data: Uint8Array };
  junctures: { table_id: string; scene: string; seq: number; body: string };
  indexed: { table_id: string; seq: number };
  publications: { table_id: string; scene: string; ended: number };
  unfinished: { table_id: string; since: number };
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
    // On a full disk SQLite rolls back by itself. Doing so again would fail, and hide the cause.
    if (sql === "rollback")
      prepared.run = () => (sqlite.inTransaction ? statement.run([]) : { changes: 0, lastInsertRowid: 0 });
    statements.set(sql, prepared);
    return prepared;
  }
  return new SqliteDialect({ database: { prepare, close: () => sqlite.close() } });
}

/** Whether a statement can still be under way in the database after we have given up on it. */
export function isRemote(db: Database): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

function explained(error: unknown, location: string): unknown {
  if (String(error).includes("corrupted migrations")) return new NewerDataError();
  if (!isPostgres(location)) return error;
  const { message, code } = (error instanceof OutageError ? error.cause : error) as NodeJS.ErrnoException;
  return new Error(`Cannot use ${withoutPassword(location)} (${message || code}). Check DATABASE_URL.`);
}

/** Opens a PostgreSQL address or an SQLite file, and brings its tables up to date. Processes that start together take turns at that. */
export async function openDatabase(location: string): Promise<Database> {
  const db = new Kysely<Schema>({
    dialect: isPostgres(location) ? postgresDialect(location) : sqliteDialect(location),
  });
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return db;
  await db.destroy();
  throw explained(error, location);
}
