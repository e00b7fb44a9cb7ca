import { Kysely, sql } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../server/store/database.ts";
import { History, StaleOwnerError } from "../../server/store/history.ts";
import { OutageError } from "../../server/store/outage.ts";
import { postgresDialect } from "../../server/store/postgres.ts";
import { Bot, closeBots, until } from "../support/bot.ts";
import { ada } from "../support/fight.ts";
import { renaming, storeSuite } from "../support/store-suite.ts";
import { seatedTable } from "../support/table.ts";
import { startPostgres } from "./programs.ts";
import { app } from "./topology.ts";

let postgres = null;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres?.stop());

async function opened(url = postgres.url, as = "owner") {
  const db = await openDatabase(url, as);
  onTestFinished(() => db.destroy());
  return db;
}

describe("on PostgreSQL", () => storeSuite(() => postgres.url));

test("processes that start together on an empty database all find it ready", async () => {
  await sql`create database fresh`.execute(await opened());
  const all = await Promise.all(Array.from({ length: 6 }, () => opened(postgres.url.replace(/postgres$/, "fresh"))));
  for (const db of all) expect(await db.selectFrom("publications").selectAll().execute()).toEqual([]);
});

test("a command makes an empty database ready, but leaves an older one for a server to upgrade", async () => {
  await sql`create database older`.execute(await opened());
  const url = postgres.url.replace(/postgres$/, "older");
  const db = await opened(url, "guest");
  await sql`delete from kysely_migration where name = (select max(name) from kysely_migration)`.execute(db);
  await expect(opened(url, "guest")).rejects.toThrow("from an older version");
  await opened(url);
  expect(await (await opened(url, "guest")).selectFrom("tables").selectAll().execute()).toEqual([]);
});

test("a new claim waits for a write that is under way, and a renewed one shuts out a write that comes late", async () => {
  const db = await opened();
  const history = new History(db);
  await history.create("slow", seatedTable([ada([1, 1])]));
  const first = await history.claim("slow");
  let claiming = null;
  await db.transaction().execute(async (slowly) => {
    await new History(slowly).append(first, renaming(1));
    claiming = history.claim("slow");
    await until(async () => (await sql`select 1 from pg_locks where not granted`.execute(db)).rows.length > 0);
  });
  const second = await claiming;
  expect((await history.load("slow")).seq).toBe(1);
  await history.renew(second);
  await expect(history.append(second, renaming(2))).rejects.toThrow(StaleOwnerError);
});

test("a write that gives up on a lock waits no longer in the database, and never lands", async () => {
  const db = await opened();
  const history = new History(db);
  await history.create("locked", seatedTable([ada([1, 1])]));
  const claim = await history.claim("locked");
  await db.transaction().execute(async (holder) => {
    await sql`lock table records`.execute(holder);
    await expect(history.append(claim, renaming(1))).rejects.toThrow(OutageError);
    expect((await sql`select 1 from pg_locks where not granted`.execute(db)).rows).toEqual([]);
  });
  expect((await history.load("locked")).seq).toBe(0);
});

test("a read-only database is named as the cause, and is written to again once it allows it", async () => {
  const admin = await opened();
  await sql`create database standby`.execute(admin);
  const url = postgres.url.replace(/postgres$/, "standby");
  await opened(url);
  await sql`alter database standby set default_transaction_read_only = on`.execute(admin);
  const db = new Kysely({ dialect: postgresDialect(url) });
  onTestFinished(() => db.destroy());
  const create = () => new History(db).create("t", seatedTable([ada([1, 1])]));
  await expect(create()).rejects.toThrow("is read-only");
  await sql`alter database standby reset default_transaction_read_only`.execute(admin);
  await expect(create()).resolves.toBeUndefined();
});

test("one process runs on PostgreSQL without Redis", async () => {
  const server = await app({ DATABASE_URL: postgres.url });
  onTestFinished(() => server.kill().then(closeBots));
  await server.start();
  const gm = await Bot.host(server.origin);
  await gm.must({ type: "end-round" });
  await server.kill();
  await server.start();
  await until(() => gm.joins === 2);
  await gm.must({ type: "undo" });
  await until(() => gm.scene.fight.round === 1);
  expect([(await gm.call("fights")).fights.length, server.output.includes("secret")]).toEqual([1, false]);
});
