import { dirname } from "node:path";
import { Kysely, Migrator, PostgresAdapter, sql } from "kysely";
import type { Role } from "../../shared/protocol/wire.ts";
import { MIGRATIONS } from "./migrations.ts";
import { OutageError } from "./outage.ts";
import { isPostgres, postgresDialect, withoutPassword } from "./postgres.ts";
import { lockBeside, sqliteDialect } from "./sqlite.ts";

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
  keys: KeyRow;
}

export interface KeyRow {
  hash: string;
  table_id: string;
  role: Role;
  seat_id: string | null;
  created_at: number;
}

export type Database = Kysely<Schema>;

export class NewerDataError extends Error {
  constructor() {
    super("This data was written by a newer version of Metanoia Table. Upgrade to open it; it has not been changed.");
  }
}

class OlderDataError extends Error {
  constructor(advice: string) {
    super(`The store is from an older version, and has not been changed. ${advice}, or use that version's command.`);
  }
}

export type Opener = "owner" | "guest";

/** Whether a statement can still be under way in the database after we have given up on it. */
export function isRemote(db: Database): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

function isBusy(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === "SQLITE_BUSY";
}

function explained(error: unknown, location: string): unknown {
  if (error instanceof OlderDataError) return error;
  if (String(error).includes("corrupted migrations")) return new NewerDataError();
  const { message, code } = (error instanceof OutageError ? error.cause : error) as NodeJS.ErrnoException;
  if (isPostgres(location))
    return new Error(`Cannot use ${withoutPassword(location)} (${message || code}). Check DATABASE_URL.`);
  const cause = message.startsWith("ConnectionFailed") ? "it cannot be opened" : message;
  return new Error(`Cannot keep data in ${location} (${cause}). Check that folder, and its disk.`);
}

/** Keeps other servers off an SQLite file, and gives the way to let them on again. PostgreSQL has its roll for that. */
export function lockForServing(location: string): () => void {
  try {
    return isPostgres(location) ? () => {} : lockBeside(location);
  } catch (error) {
    if (!isBusy(error)) throw explained(error, location);
    throw new Error(`Another server is using ${dirname(location)}. Stop it, or give this one its own DATA_DIR.`);
  }
}

/** In any other encoding, the first curly quote or emoji would be refused in mid-game. */
export async function checkEncoding(db: Database): Promise<void> {
  if (!isRemote(db)) return;
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new Error(
    `The database's encoding is ${encoding}. Point DATABASE_URL at a UTF8 one; backup and restore move tables.`,
  );
}

/** A new store, which no server can be using yet, is not behind. */
async function isBehind(migrator: Migrator): Promise<boolean> {
  const migrations = await migrator.getMigrations();
  return migrations.some(({ executedAt }) => executedAt) && migrations.some(({ executedAt }) => !executedAt);
}

/** Nothing in PostgreSQL says whether an older server is at work on it, so there only a server upgrades. */
function lockForUpgrading(location: string): () => void {
  if (isPostgres(location)) throw new OlderDataError("Start this version's server on it once");
  try {
    return lockBeside(location);
  } catch (error) {
    throw isBusy(error) ? new OlderDataError("Stop its server first") : error;
  }
}

/**
 * Opens a PostgreSQL address or an SQLite file, and brings its tables up to date. Processes that start together take
 * turns at that. A command is a guest of the store, and must not change it beneath an older server.
 */
export async function openDatabase(location: string, as: Opener = "owner"): Promise<Database> {
  let db: Database | undefined;
  try {
    db = new Kysely<Schema>({ dialect: isPostgres(location) ? postgresDialect(location) : sqliteDialect(location) });
    const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
    const unlock = as === "guest" && (await isBehind(migrator)) ? lockForUpgrading(location) : undefined;
    const { error } = await migrator.migrateToLatest().finally(unlock);
    if (error) throw error;
    return db;
  } catch (error) {
    await db?.destroy();
    throw explained(error, location);
  }
}

/** SQLite met a damaged page. */
export function isMalformed(error: unknown): boolean {
  return /malformed|not a database/.test(String(error));
}
