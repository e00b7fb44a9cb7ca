import { randomBytes } from "node:crypto";
import { copyFile, open } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "kysely";
import { refuse } from "../../shared/engine/refusal.ts";
import { counted } from "../../shared/model/words.ts";
import type { Config } from "../config.ts";
import { configWith, storeLocation } from "../config.ts";
import { withScratch } from "../files/scratch.ts";
import { Archives } from "../store/archives.ts";
import { copyTable } from "../store/copying.ts";
import type { Database } from "../store/database.ts";
import { openDatabase } from "../store/database.ts";
import { History } from "../store/history.ts";
import { Keys } from "../store/keys.ts";
import { withUserFile } from "./read-file.ts";
import { existingData, issueGmLink, printable } from "./tables.ts";
import { writeNewFile } from "./write-file.ts";

// A backup is an SQLite store of its own, whichever kind it was made from. Both commands work beside a running server.

const SQLITE_HEADER = "SQLite format 3";

async function withDatabase<Result>(location: string, work: (db: Database) => Promise<Result>): Promise<Result> {
  const db = await openDatabase(location);
  return await work(db).finally(() => db.destroy());
}

/** One transaction does all the reading, so the backup is of one moment however much is played meanwhile. */
function copyAll(store: Database, copy: Database): Promise<number> {
  return store
    .transaction()
    .setIsolationLevel("repeatable read")
    .execute(async (moment) => {
      const tableIds = await new Archives(moment).tableIds();
      for (const id of tableIds) await copyTable(moment, copy, id);
      return tableIds.length;
    });
}

export async function backUp(file: string, dataDir: string | undefined): Promise<void> {
  const location = storeLocation(existingData(dataDir));
  const count = await writeNewFile(file, (draft) =>
    withDatabase(draft, async (copy) => {
      await sql`pragma synchronous = off`.execute(copy);
      const tables = await withDatabase(location, (store) => copyAll(store, copy));
      await sql`pragma wal_checkpoint(truncate)`.execute(copy);
      return tables;
    }),
  );
  console.log(`Backed up ${counted(count, "table")} to ${file}`);
}

async function checkHeader(file: string): Promise<void> {
  const handle = await open(file);
  const { buffer } = await handle
    .read(Buffer.alloc(SQLITE_HEADER.length), 0, SQLITE_HEADER.length, 0)
    .finally(() => handle.close());
  if (buffer.toString() !== SQLITE_HEADER)
    refuse("It is not a backup. For a table's .metanoia file, use import-table.");
}

/** Every table is opened before any is copied, so a damaged or newer backup changes nothing. */
async function namesIn(backup: Database): Promise<Map<string, string>> {
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check`.execute(backup);
  if (rows[0]?.quick_check !== "ok") refuse("The backup is damaged.");
  const names = new Map<string, string>();
  for (const id of await new Archives(backup).tableIds())
    names.set(id, printable((await new History(backup).load(id)).table.name));
  return names.size > 0 ? names : refuse("It holds no tables.");
}

async function restoreFrom(backup: Database, config: Config, copyOf: string | undefined): Promise<void> {
  const names = await namesIn(backup);
  if (copyOf && !names.has(copyOf)) refuse(`It has no table ${copyOf}.`);
  await withDatabase(storeLocation(config), async (db) => {
    if (copyOf) {
      const id = randomBytes(8).toString("hex");
      await copyTable(backup, db, copyOf, id);
      const link = await issueGmLink({ history: new History(db), keys: new Keys(db) }, config, id);
      console.log(`Restored ${names.get(copyOf)} as a copy. The GM's link is ${link}`);
      return;
    }
    const present = new Set(await new Archives(db).tableIds());
    for (const [id, name] of names) {
      if (!present.has(id)) await copyTable(backup, db, id);
      const outcome = present.has(id)
        ? `is already here, and is left as it is. --copy ${id} restores it alongside`
        : "restored, with its links";
      console.log(`${id}\t${name}\t${outcome}`);
    }
  });
}

export function restore(file: string, options: { dataDir?: string; copy?: string }): Promise<void> {
  const config = configWith({ DATA_DIR: options.dataDir });
  return withUserFile(file, () =>
    withScratch(async (scratch) => {
      await checkHeader(file);
      // Opening a store brings it up to date, and the backup itself must stay as it is.
      const draft = join(scratch, "backup.sqlite");
      await copyFile(file, draft);
      await withDatabase(draft, (backup) => restoreFrom(backup, config, options.copy)).catch((error) => {
        if (/malformed|not a database/.test(String(error.message))) refuse("The backup is damaged, or was cut short.");
        throw error;
      });
    }),
  );
}
