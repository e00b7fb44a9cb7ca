import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import Sqlite from "libsql";
import { afterEach, beforeEach, expect, test } from "vitest";
import { openDatabase } from "../../server/store/database.ts";
import { outageNotice } from "../../server/store/outage.ts";

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "metanoia-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

const note = (db, name) => db.insertInto("unfinished").values({ table_id: name, since: 0 });
const notesIn = (file) => new Sqlite(file).prepare("select table_id from unfinished").raw().all().flat();

test.each([
  ["a write", (db) => db.deleteFrom("keys").execute()],
  ["a write that returns rows", (db) => db.updateTable("tables").set({ epoch: 1 }).returning("id").execute()],
  ["a transaction", (db) => db.transaction().execute((within) => within.deleteFrom("keys").execute())],
])("after %s has timed out on another program's lock, later writes are still committed", async (_, write) => {
  const file = join(folder, "tables.sqlite");
  const db = await openDatabase(file);
  await sql`pragma busy_timeout = 10`.execute(db);
  const other = new Sqlite(file);
  other.exec("begin immediate");
  expect(await write(db).catch(outageNotice)).toMatch("locked");
  other.exec("rollback");
  await note(db, "later").execute();
  expect(notesIn(file)).toEqual(["later"]);
  await db.destroy();
});

test("once a store is closed, a copy of its main file alone is whole", async () => {
  const db = await openDatabase(join(folder, "tables.sqlite"));
  await note(db, "kept").execute();
  await db.destroy();
  copyFileSync(join(folder, "tables.sqlite"), join(folder, "copy"));
  expect(notesIn(join(folder, "copy"))).toEqual(["kept"]);
});
