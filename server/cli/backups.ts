import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { chmod, copyFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "kysely";
import { refuse } from "../../shared/engine/refusal.ts";
import { counted } from "../../shared/model/words.ts";
import { type Config, configWith, storeLocation } from "../config.ts";
import { bytesAt, SQLITE_HEADER } from "../files/bytes-at.ts";
import { pauseOnArrival } from "../files/pause-on-arrival.ts";
import { Archives } from "../store/archives.ts";
import { copyTable } from "../store/copying.ts";
import { checkEncoding, type Database, isMalformed, isRemote, openDatabase } from "../store/database.ts";
import { History } from "../store/history.ts";
import { Keys } from "../store/keys.ts";
import { withUserFile } from "./read-file.ts";
import { isSound, rescue } from "./rescue.ts";
import { BACKUP_MARK, hasWholeSeal, isMarked, seal } from "./seal.ts";
import { existingData, issueGmLink, printable, unlessDamaged } from "./tables.ts";
import { withCommandScratch, writeNewFile } from "./write-file.ts";

// A backup is an SQLite store of its own, whichever kind it was made from. Both commands work beside a running server.

const DAMAGED = "The backup is damaged, or was cut short.";
const STORE_DAMAGED = "The backup is sound, but the store is damaged. Restore into a new DATA_DIR.";

interface RestoreOptions {
  readonly dataDir?: string;
  readonly copy?: string;
  readonly salvage?: boolean;
}

interface Contents {
  /** The names of the tables that open. */
  readonly sound: Map<string, string>;
  readonly damaged: string[];
}

async function withDatabase<Result>(location: string, work: (db: Database) => Promise<Result>): Promise<Result> {
  const db = await openDatabase(location, "guest");
  return await work(db).finally(() => db.destroy());
}

/** A damaged page of one table is no reason to give up the others. */
function tryCopying(copying: Promise<boolean>): Promise<"copied" | "present" | "damaged"> {
  return copying.then(
    (isCopied) => (isCopied ? "copied" : "present"),
    (error) => (isMalformed(error) ? "damaged" : Promise.reject(error)),
  );
}

/** A copy that failed may have been stopped by either side. */
async function salvageTable(backup: Database, db: Database, id: string, newId = id): Promise<boolean> {
  if (await isSound(backup, id)) throw new Error(STORE_DAMAGED);
  return await rescued(backup, db, id, newId);
}

/** Its own row, which is read last, may be damaged too. */
async function rescued(from: Database, to: Database, id: string, newId = id): Promise<boolean> {
  return (await tryCopying(rescue(from, to, id, newId))) === "copied";
}

/**
 * One transaction does all the reading, so the backup is of one moment however much is played meanwhile. Gives the
 * tables that could not be read.
 */
async function copyAll(store: Database, copy: Database): Promise<string[]> {
  // Our usual transactions on SQLite hold the write lock, which would stop every game.
  const begin = isRemote(store) ? sql`begin isolation level repeatable read` : sql`begin deferred`;
  const unread: string[] = [];
  await store.connection().execute(async (moment) => {
    await begin.execute(moment);
    for (const id of await new Archives(moment).tableIds())
      if ((await tryCopying(copyTable(moment, copy, id))) === "damaged") unread.push(id);
    await sql`rollback`.execute(moment);
  });
  // Opening a table may mend a snapshot, and a write in that transaction would hold the lock to its end.
  const lost: string[] = [];
  for (const id of unread) if (!(await rescued(store, copy, id))) lost.push(id);
  return lost;
}

async function contentsOf(backup: Database, damaged: string[] = []): Promise<Contents> {
  const sound = new Map<string, string>();
  for (const id of await new Archives(backup).tableIds()) {
    const ledger = await new History(backup).load(id).catch(unlessDamaged);
    if (ledger) sound.set(id, printable(ledger.table.name));
    else damaged.push(id);
  }
  return { sound, damaged };
}

function reportDamaged({ damaged }: Contents, outcome: string): void {
  for (const id of damaged) console.error(`${id}\tis damaged, and ${outcome}`);
  if (damaged.length > 0) process.exitCode = 1;
}

export async function backUp(file: string, dataDir: string | undefined): Promise<void> {
  const location = storeLocation(existingData(dataDir));
  const contents = await writeNewFile(file, async (draft) => {
    const copied = await withDatabase(draft, async (copy) => {
      await sql`pragma synchronous = off`.execute(copy);
      await sql`pragma application_id = ${sql.lit(BACKUP_MARK)}`.execute(copy);
      const unread = await withDatabase(location, (store) => copyAll(store, copy));
      return await contentsOf(copy, unread).finally(() => sql`pragma wal_checkpoint(truncate)`.execute(copy));
    });
    await seal(draft);
    await chmod(draft, 0o600);
    return copied;
  });
  console.log(`Backed up ${counted(contents.sound.size, "table")} to ${file}`);
  reportDamaged(contents, "cannot be restored from this backup. Keep an older one");
}

/** Resolves to the GM's link. */
async function restoreCopy(
  backup: Database,
  db: Database,
  config: Config,
  id: string,
  salvage = false,
): Promise<string> {
  const newId = randomBytes(8).toString("hex");
  if ((await tryCopying(copyTable(backup, db, id, newId))) === "damaged") {
    if (!salvage) throw new Error(STORE_DAMAGED);
    if (!(await salvageTable(backup, db, id, newId))) refuse(`Its table ${id} is damaged.`);
  }
  const history = new History(db);
  const pausing = pauseOnArrival(await history.load(newId));
  if (pausing) await history.append(await history.claim(newId), pausing);
  return await issueGmLink({ history, keys: new Keys(db) }, config, newId);
}

function alreadyHere(id: string): string {
  return `is already here, and is left as it is. --copy ${id} restores it alongside`;
}

/** A table that was kept without its damaged keys has none in any later backup either. */
async function restoredHow(db: Database, id: string): Promise<string> {
  const key = await db.selectFrom("keys").select("table_id").where("table_id", "=", id).limit(1).executeTakeFirst();
  return key ? "restored, with its links" : `restored, with no links. tables --gm-link ${id} makes one`;
}

async function restoreMissing(backup: Database, db: Database, contents: Contents, salvage = false): Promise<void> {
  for (const [id, name] of contents.sound) {
    const result = await tryCopying(copyTable(backup, db, id));
    if (result === "damaged") {
      if (!salvage) throw new Error(STORE_DAMAGED);
      if (!(await salvageTable(backup, db, id))) {
        contents.damaged.push(id);
        continue;
      }
    }
    console.log(`${id}\t${name}\t${result === "present" ? alreadyHere(id) : await restoredHow(db, id)}`);
  }
  reportDamaged(contents, "is not restored");
}

/** Every table is opened before any is copied, so a newer backup changes nothing. */
async function restoreFrom(backup: Database, config: Config, { copy, salvage }: RestoreOptions): Promise<void> {
  if (!salvage) {
    const { rows } = await sql<{ quick_check: string }>`pragma quick_check`.execute(backup);
    if (rows[0]?.quick_check !== "ok") refuse(DAMAGED);
  }
  const contents = await contentsOf(backup);
  if (contents.sound.size + contents.damaged.length === 0) refuse("It holds no tables.");
  if (copy !== undefined && contents.damaged.includes(copy)) refuse(`Its table ${copy} is damaged.`);
  const name = copy === undefined ? "" : (contents.sound.get(copy) ?? refuse(`It has no table ${copy}.`));
  await withDatabase(storeLocation(config), async (db) => {
    await checkEncoding(db);
    if (copy === undefined) return await restoreMissing(backup, db, contents, salvage);
    const link = await restoreCopy(backup, db, config, copy, salvage);
    console.log(`Restored ${name} as a copy. The GM's link is ${link}`);
  }).catch((error) => Promise.reject(isMalformed(error) && !salvage ? new Error(STORE_DAMAGED) : error));
}

/** Opening a store brings it up to date, and the backup itself must stay as it is. */
async function draftOf(file: string, scratch: string, { salvage }: RestoreOptions): Promise<string> {
  if (String(await bytesAt(file, 0, SQLITE_HEADER.length)) !== SQLITE_HEADER)
    refuse("It is not a backup. For a table's .metanoia file, use import-table.");
  const isBackup = await isMarked(file);
  if (isBackup && !(await hasWholeSeal(file))) {
    if (!salvage) refuse(`${DAMAGED} If you have no other, --salvage restores the tables in it that still open.`);
    console.error("The backup is damaged, so what is restored from it may be wrong in places.");
  }
  const draft = join(scratch, "backup.sqlite");
  await copyFile(file, draft);
  await chmod(draft, 0o600);
  // A store whose server crashed has its latest play in a log beside it.
  if (!isBackup && existsSync(`${file}-wal`)) await copyFile(`${file}-wal`, `${draft}-wal`);
  return draft;
}

export function restore(file: string, options: RestoreOptions): Promise<void> {
  const config = configWith({ DATA_DIR: options.dataDir });
  return withUserFile(file, () =>
    withCommandScratch(async (scratch) => {
      const draft = await draftOf(file, scratch, options);
      await withDatabase(draft, (backup) => restoreFrom(backup, config, options)).catch((error) =>
        isMalformed(error) ? refuse(DAMAGED) : Promise.reject(error),
      );
    }),
  );
}
