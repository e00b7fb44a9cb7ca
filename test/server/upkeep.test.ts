import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "libsql";
import { expect, test } from "vitest";
import { callTable } from "../../client/net/api.ts";
import { seal } from "../../server/cli/seal.ts";
import { SNAPSHOT_EVERY } from "../../server/store/ledger.ts";
import { Bot, until } from "../support/bot.ts";
import { command } from "../support/command.ts";
import { post, tileOf, twoRooms } from "../support/maps.ts";
import { useServer } from "../support/use-server.ts";

const server = useServer();
const run = (...args) => command(args, { DATA_DIR: server.dataDir, PUBLIC_URL: server.origin });
const inData = (name) => join(server.dataDir, name);

function joinByLink(text) {
  const [, table, key] = /\/gm\/(\w+)#(\S+)/.exec(text);
  return Bot.join({ origin: server.origin, table, key });
}

function rowsOf(table) {
  const db = new Sqlite(inData("tables.sqlite"));
  const parts = db
    .prepare(
      "select m.name from sqlite_master m, pragma_table_info(m.name) c where m.type = 'table' and c.name = 'table_id'",
    )
    .all();
  const rows = parts.reduce(
    (sum, { name }) => sum + db.prepare(`select count(*) as rows from ${name} where table_id = ?`).get(table).rows,
    0,
  );
  db.close();
  return rows;
}

test("a table backed up in mid-play is deleted by its GM alone, and restored with its links and pictures", async () => {
  const gm = await Bot.host(server.origin);
  const ana = await gm.seatPlayer("Ana", "Vex");
  const fan = await gm.admitSpectator();
  await post(gm.pass, "maps", await twoRooms());
  const scene = gm.view.sceneList.at(-1).id;
  const tile = await tileOf(gm.pass, scene, "32-0-0");
  expect(tile.length).toBeGreaterThan(0);
  let backup = null;
  let sp = 0;
  void run("backup", inData("live.backup")).then((result) => (backup = result));
  while (!backup) await gm.must({ type: "edit-creature", creature: gm.named("Vex").id, set: { sp: ++sp } });
  expect(backup).toMatchObject({ status: 0, stdout: expect.stringContaining("Backed up 1 table") });

  await expect(callTable(ana.pass, "", undefined, "DELETE")).rejects.toThrow("Only the GM");
  await callTable(gm.pass, "", undefined, "DELETE");
  await until(() => [gm, ana, fan].every(({ status }) => status.kind === "refused"));
  expect(rowsOf(gm.pass.table)).toBe(0);

  expect((await run("restore", inData("live.backup"))).stdout).toMatch("restored, with its links");
  const back = await Bot.join(ana.pass);
  const saved = back.named("Vex").sp;
  expect(JSON.stringify((await back.call("log")).news.at(-1))).toMatch(`→ ${saved}.`);
  expect(await tileOf(gm.pass, scene, "32-0-0")).toEqual(tile);
  await back.must({ type: "chat", text: "Back again" });

  expect((await run("restore", inData("live.backup"))).stdout).toMatch("is already here");
  const copy = await joinByLink((await run("restore", inData("live.backup"), "--copy", gm.pass.table)).stdout);
  expect([copy.named("Vex").sp, JSON.stringify(await copy.call("log")).includes("Back again")]).toEqual([saved, false]);
  expect([back.view.paused, copy.view.paused]).toEqual([false, true]);
});

test("tables lists them, and reissues a lost GM link to the same seat", async () => {
  const gm = await Bot.host(server.origin, { name: "Lost" });
  expect((await run("tables")).stdout).toMatch(`${gm.pass.table}\tLost\t`);
  expect((await joinByLink((await run("tables", "--gm-link", gm.pass.table)).stdout)).seat).toBe(gm.seat);
  expect(await run("tables", "--gm-link", "nothing")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no table nothing"),
  });
});

test("a command upgrades an older store only while no server is using it", async () => {
  const gm = await Bot.host(server.origin, { name: "Old" });
  const db = new Sqlite(inData("tables.sqlite"));
  const migrations = () => db.prepare("select count(*) as done from kysely_migration").get().done;
  const latest = migrations();
  db.exec("delete from kysely_migration where name = (select max(name) from kysely_migration)");
  for (const args of [["tables"], ["backup", inData("early")]])
    expect(await run(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining("Stop its server first") });
  expect(migrations()).toBe(latest - 1);

  await server.kill();
  expect((await run("tables")).stdout).toMatch(`${gm.pass.table}\tOld\t`);
  expect(migrations()).toBe(latest);
  db.close();
  await server.start();
});

test("a backup that is cut short, newer or no backup is refused by its cause, and is not changed", async () => {
  await Bot.host(server.origin);
  await run("backup", inData("whole"));
  const whole = readFileSync(inData("whole"));
  writeFileSync(inData("short"), whole.subarray(0, whole.length / 2));
  writeFileSync(inData("clipped"), whole.subarray(0, -1));
  writeFileSync(inData("text"), "Hello");
  writeFileSync(inData("newer"), whole);
  const db = new Sqlite(inData("newer"));
  db.exec("insert into kysely_migration values ('999-future', '2099-01-01'); pragma wal_checkpoint(truncate)");
  db.close();
  await seal(inData("newer"));
  for (const [name, cause] of [
    ["short", "damaged"],
    ["clipped", "damaged"],
    ["text", "not a backup"],
    ["newer", "newer version"],
  ]) {
    const before = readFileSync(inData(name));
    expect(await run("restore", inData(name))).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
    expect(readFileSync(inData(name)).equals(before)).toBe(true);
  }
  expect((await run("backup", inData("whole"))).stderr).toMatch("already exists");
});

test("a backup with one letter changed is refused, unless it is to be salvaged", async () => {
  const gm = await Bot.host(server.origin);
  await gm.must({ type: "chat", text: "the-password" });
  await run("backup", inData("sealed"));
  const bytes = readFileSync(inData("sealed"));
  bytes.write("T", bytes.indexOf("the-password"));
  writeFileSync(inData("altered"), bytes);
  const elsewhere = ["--data-dir", inData("salvaged")];
  expect((await run("restore", inData("altered"), ...elsewhere)).stderr).toMatch("is damaged");
  expect((await run("restore", inData("altered"), "--salvage", ...elsewhere)).stdout).toMatch(gm.pass.table);
});

test("a table that does not open keeps no other from a restore, and once it is replaced its old server writes nothing", async () => {
  const [sound, gm] = [(await Bot.host(server.origin)).pass.table, await Bot.host(server.origin)];
  const broken = gm.pass.table;
  await run("backup", inData("older"));
  await gm.must({ type: "chat", text: "After the backup" });
  expect((await run("tables", "--delete", broken)).stderr).toMatch("Table settings");

  const db = new Sqlite(inData("tables.sqlite"));
  db.exec(`pragma busy_timeout = 2000; update snapshots set body = 'x' where table_id = '${broken}'`);
  const naming = { status: 1, stderr: expect.stringContaining(`${broken}\tis damaged`) };
  expect(await run("backup", inData("mixed"))).toMatchObject(naming);
  const restored = await run("restore", inData("mixed"), "--data-dir", inData("elsewhere"));
  expect(restored).toMatchObject({ ...naming, stdout: expect.stringContaining(sound) });

  await run("tables", "--delete", broken);
  expect(rowsOf(broken)).toBe(0);
  await run("restore", inData("older"));
  await gm.must({ type: "chat", text: "After the restore" });
  const stored = db.prepare("select count(*) as records, max(seq) as last from records where table_id = ?").get(broken);
  expect(stored.last).toBe(stored.records);
  db.close();
});

/** Zeroes the page of an SQLite file on which a text stands. */
function spoilPage(file, text) {
  const bytes = readFileSync(file);
  const pageSize = bytes.readUInt16BE(16);
  const start = Math.floor(bytes.indexOf(text) / pageSize) * pageSize;
  writeFileSync(file, bytes.fill(0, start, start + pageSize));
}

test("a table whose early history is damaged is backed up, or salvaged, as it stands, and plays on with its links", async () => {
  const gm = await Bot.host(server.origin);
  await post(gm.pass, "maps", await twoRooms());
  const scene = gm.view.sceneList.at(-1).id;
  const tile = await tileOf(gm.pass, scene, "32-0-0");
  const setSp = (sp) => gm.must({ type: "edit-creature", creature: gm.named("Vex").id, set: { sp } });
  for (let sp = 1; sp <= SNAPSHOT_EVERY; sp++) {
    if (sp === 50) await gm.must({ type: "chat", text: "On a bad page" });
    await setSp(sp);
  }
  await setSp(7);
  await run("backup", inData("rotting"));
  const rotten = ["--data-dir", inData("rotten")];
  await run("restore", inData("rotting"), ...rotten);
  for (const file of ["rotting", "rotten/tables.sqlite"]) spoilPage(inData(file), "On a bad page");

  const naming = { status: 1, stderr: expect.stringContaining(`${gm.pass.table}\thas a damaged history`) };
  expect(await run("backup", inData("rescued"), ...rotten)).toMatchObject(naming);
  const salvaged = await run("restore", inData("rotting"), "--salvage", "--copy", gm.pass.table);
  expect(salvaged).toMatchObject(naming);
  expect((await joinByLink(salvaged.stdout)).named("Vex").sp).toBe(7);

  await callTable(gm.pass, "", undefined, "DELETE");
  await run("restore", inData("rescued"));
  const back = await Bot.join(gm.pass);
  expect([back.named("Vex").sp, back.view.undo]).toEqual([7, null]);
  expect(await tileOf(gm.pass, scene, "32-0-0")).toEqual(tile);
  await back.must({ type: "chat", text: "We go on" });
  expect(JSON.stringify(await back.call("log"))).toMatch("We go on");
});

/** Breaks the chain of pages that holds a table's first snapshot. */
function spoilSnapshot(file, table) {
  const db = new Sqlite(file);
  const query = "select pageno from dbstat where name = 'snapshots' and path like '%+000000' order by path";
  const chains = db.prepare(query).all();
  const long = "length(body) > (select page_size from pragma_page_size)";
  const rows = db.prepare(`select table_id, seq from snapshots where ${long} order by rowid`).all();
  db.exec("pragma wal_checkpoint(truncate)");
  db.close();
  expect(chains).toHaveLength(rows.length);
  zeroPage(file, chains[rows.findIndex((row) => row.table_id === table && row.seq === 0)].pageno);
}

/** Zeroes the page from which all of one part of a store is reached. */
function spoilPart(file, part) {
  const db = new Sqlite(file);
  const { rootpage } = db.prepare("select rootpage from sqlite_master where name = ?").get(part);
  db.exec("pragma wal_checkpoint(truncate)");
  db.close();
  zeroPage(file, rootpage);
}

function zeroPage(file, page) {
  const bytes = readFileSync(file);
  const pageSize = bytes.readUInt16BE(16);
  writeFileSync(file, bytes.fill(0, (page - 1) * pageSize, page * pageSize));
}

test("a damaged replay index costs no history, and a damaged store is not blamed on a sound backup", async () => {
  const gm = await Bot.host(server.origin);
  await gm.must({ type: "chat", text: "Worth keeping" });
  const fights = await gm.call("fights");
  await run("backup", inData("indexed"));
  const [unindexed, damaged] = ["unindexed", "damaged"].map((name) => ["--data-dir", inData(name)]);
  await run("restore", inData("indexed"), ...unindexed);
  spoilPart(inData("unindexed/tables.sqlite"), "junctures");
  expect((await run("backup", inData("mended"), ...unindexed)).stderr).toMatch(`${gm.pass.table}\thas a damaged page`);
  await callTable(gm.pass, "", undefined, "DELETE");
  await run("restore", inData("mended"));
  expect(JSON.stringify(await gm.call("log"))).toMatch("Worth keeping");
  expect(await gm.call("fights")).toEqual(fights);

  await run("restore", inData("indexed"), "--copy", gm.pass.table, ...damaged);
  spoilPart(inData("damaged/tables.sqlite"), "records");
  expect((await run("restore", inData("indexed"), "--salvage", ...damaged)).stderr).toMatch("the store is damaged");
});

test("a table whose only snapshot and whose links are on bad pages is salvaged with its history, for a new link", async () => {
  const gm = await Bot.host(server.origin);
  await gm.must({ type: "chat", text: "Worth keeping" });
  const [file, { table }] = [inData("keyless"), gm.pass];
  await run("backup", file);
  await callTable(gm.pass, "", undefined, "DELETE");
  spoilSnapshot(file, table);
  spoilPart(file, "keys");
  const { stdout, stderr } = await run("restore", file, "--salvage");
  expect(stderr).toMatch(`${table}\thas damaged links`);
  expect(stdout).toMatch(`no links. tables --gm-link ${table}`);
  await expect(Bot.join(gm.pass)).rejects.toThrow();
  const back = await joinByLink((await run("tables", "--gm-link", table)).stdout);
  expect(JSON.stringify(await back.call("log"))).toMatch("Worth keeping");
});
