import { accessSync, constants, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { SqliteDialect, type SqliteStatement } from "kysely";
import Sqlite from "libsql";

const NO_CHANGES = { changes: 0, lastInsertRowid: 0 };
const WRITING = /^\s*(insert|update|delete|create|alter|drop)\b/i;

function connect(file: string): Sqlite.Database {
  // The store holds every table's secrets, so other users of the computer are kept out of a new folder.
  if (file !== ":memory:") mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const sqlite = new Sqlite(file);
  sqlite.exec("PRAGMA busy_timeout = 2000");
  return sqlite;
}

function begin(sqlite: Sqlite.Database): typeof NO_CHANGES {
  sqlite.exec("begin immediate");
  return NO_CHANGES;
}

/** On a full disk SQLite rolls back by itself. Doing so again would fail, and hide the cause. */
function rollBack(sqlite: Sqlite.Database): typeof NO_CHANGES {
  if (sqlite.inTransaction) sqlite.exec("rollback");
  return NO_CHANGES;
}

/**
 * libsql leaves a prepared statement running when it times out on another program's lock. From then on no write of that
 * connection commits, though each seems to work. So the lock is always taken first, by a statement that is not kept.
 */
function underLock<Result>(sqlite: Sqlite.Database, write: () => Result): Result {
  if (sqlite.inTransaction) return write();
  begin(sqlite);
  try {
    const result = write();
    sqlite.exec("commit");
    return result;
  } catch (error) {
    rollBack(sqlite);
    throw error;
  }
}

function statementOf(sqlite: Sqlite.Database, sql: string): SqliteStatement {
  const statement = sqlite.prepare(sql);
  const isWrite = WRITING.test(sql);
  const guarded = <Result>(work: () => Result): Result => (isWrite ? underLock(sqlite, work) : work());
  const prepared: SqliteStatement = {
    reader: statement.columns().length > 0,
    all: (parameters) => guarded(() => statement.all(parameters)),
    run: (parameters) => guarded(() => statement.run(parameters)),
    iterate: (parameters) => statement.iterate(parameters),
  };
  if (sql === "begin") prepared.run = () => begin(sqlite);
  if (sql === "rollback") prepared.run = () => rollBack(sqlite);
  return prepared;
}

/** Moves the log into the file, so that a copy of the file alone is whole. It waits for nobody. */
function close(sqlite: Sqlite.Database): void {
  try {
    sqlite.exec("PRAGMA wal_checkpoint(passive)");
  } catch {
    // Everything is still safe in the log, as after a crash.
  }
  sqlite.close();
}

export function sqliteDialect(file: string): SqliteDialect {
  const sqlite = connect(file);
  // FULL syncs the log at every commit: what a player has been shown survives a power cut as well as a crash.
  sqlite.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;");

  // Kysely prepares a statement for every query, which would cost more than running it.
  const statements = new Map<string, SqliteStatement>();
  function prepare(sql: string): SqliteStatement {
    const statement = statements.get(sql) ?? statementOf(sqlite, sql);
    statements.set(sql, statement);
    return statement;
  }
  return new SqliteDialect({ database: { prepare, close: () => close(sqlite) } });
}

/**
 * Two servers on one file would take each table from one another at every intent. The system frees this lock when the
 * process ends, however it ends. Gives the way to free it sooner.
 */
export function lockBeside(store: string): () => void {
  const lock = connect(`${store}.lock`);
  try {
    // SQLite would open it read-only, and take no lock.
    accessSync(`${store}.lock`, constants.W_OK);
    lock.exec("PRAGMA journal_mode = OFF; begin exclusive");
  } catch (error) {
    lock.close();
    throw error;
  }
  return () => void lock.close();
}
