import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import Sqlite from "libsql";
import { expect, test } from "vitest";
import { callTable, tableUrl } from "../../client/net/api.ts";
import { SAMPLES } from "../../shared/content/samples/index.ts";
import { tableFromSample } from "../../shared/content/samples/sample.ts";
import { streamDice } from "../../shared/engine/dice.ts";
import { whyNot } from "../../shared/engine/refusal.ts";
import { checkTable } from "../../shared/files/table-shape.ts";
import { Bot, until } from "../support/bot.ts";
import { command } from "../support/command.ts";
import { fetched, post, tileOf, twoRooms } from "../support/maps.ts";
import { CLI } from "../support/server-process.ts";
import { useServer } from "../support/use-server.ts";

const server = useServer();
const importing = (file) => post({ origin: server.origin }, "import", file);
const sample = (name) =>
  JSON.parse(JSON.stringify(tableFromSample(SAMPLES[name], streamDice(new Uint8Array(32), 0).newId)));

function query(sql) {
  const db = new Sqlite(join(server.dataDir, "tables.sqlite"));
  const rows = db.prepare(sql).all();
  db.close();
  return rows;
}

test("a table in a fight comes back paused, with its pictures, log and Undo, and without keys or others' whispers", async () => {
  const gm = await Bot.host(server.origin);
  const [ana] = [await gm.seatPlayer("Ana", "Vex"), await gm.seatPlayer("Bo")];
  const { scene } = await post(gm.pass, "maps", await twoRooms());
  await ana.must({ type: "chat", text: "/w Bo the-password" });
  await ana.must({ type: "chat", text: "/w GM for-your-ears" });
  await gm.must({ type: "remove-creature", creature: gm.named("Hound").id });
  await expect(fetched(ana.pass, "export")).rejects.toThrow("Only the GM");

  const file = await fetched(gm.pass, "export");
  const diceKeys = () => query("select dice_key from tables").map((row) => row.dice_key);
  const secrets = [
    "the-password",
    gm.pass.key,
    ...diceKeys(),
    ...query("select hash from keys").map(({ hash }) => hash),
  ];
  for (const secret of secrets) expect(String(gunzipSync(file))).not.toContain(secret);

  const { table, key } = await importing(file);
  const copy = await Bot.join({ origin: server.origin, table, key });
  expect(new Set(diceKeys()).size).toBe(2);
  expect(copy.view.creatures).toEqual(gm.view.creatures);
  const { news } = await copy.call("log");
  expect(news.slice(0, -1)).toEqual((await gm.call("log")).news);
  expect([copy.view.paused, JSON.stringify(news.at(-1))]).toEqual([true, expect.stringContaining("is paused until")]);
  expect(JSON.stringify(await copy.call("log"))).toMatch("for-your-ears");
  expect(await tileOf(copy.pass, scene, "32-0-0")).toEqual(await tileOf(gm.pass, scene, "32-0-0"));
  await copy.must({ type: "undo" });
  await until(() => copy.named("Hound"));
  expect(gm.named("Hound")).toBeUndefined();
});

test("a wrong, newer, cut or swollen file is refused by its cause, and leaves no row behind", async () => {
  const gm = await Bot.host(server.origin);
  for (let line = 0; line < 70; line++) await gm.must({ type: "chat", text: `Line ${line}` });
  const file = await fetched(gm.pass, "export");
  const text = String(gunzipSync(file));
  const rows = () =>
    ["tables", "records", "snapshots", "keys"].map((name) => query(`select count(*) as n from ${name}`)[0].n);
  const before = rows();
  for (const [bad, cause] of [
    [await twoRooms(), "not an exported table"],
    [gzipSync(text.replace('"version":1', '"version":2')), "newer version"],
    [file.subarray(0, -4), "cut short"],
    [gzipSync(text.replace('"veiled":false', '"veiled":"no"')), "veiled: must be true or false"],
    [
      gzipSync(text.replace('"changes":[]', '"changes":[{"kind":"scene","id":"a","set":{"size":[9999,1]}}]')),
      "size[0]",
    ],
    [gzipSync(Buffer.alloc(33 * 2 ** 20), { level: 1 }), "unpacks to over 32 MB"],
  ]) {
    expect(await importing(bad)).toMatchObject({ status: 400, error: expect.stringContaining(cause) });
  }
  expect(rows()).toEqual(before);
});

test("a file imports as an editor saves it: unpacked, with a BOM, Windows line ends and a blank line", async () => {
  const gm = await Bot.host(server.origin, { name: "Mended" });
  const text = String(gunzipSync(await fetched(gm.pass, "export")));
  expect(await importing(`\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`)).toMatchObject({ status: 201, name: "Mended" });
  expect((await importing(text.replace('{"kind":"start"', "{kind"))).error).toMatch("Line 2 is not JSON");
});

test("every sample passes the check that a file must, and a table that would not run does not", () => {
  for (const name of Object.keys(SAMPLES)) expect(whyNot(() => checkTable(sample(name)))).toBeUndefined();
  const spoiled = (spoil) => {
    const table = sample("station");
    spoil(table, table.scenes[table.activeScene], Object.values(table.creatures)[0]);
    return whyNot(() => checkTable(table));
  };
  expect(spoiled((_, scene) => (scene.size = [9999, 1]))).toMatch("size");
  expect(spoiled((_, scene) => (scene.stack = [{ kind: "dance" }]))).toMatch("stack[0].kind");
  expect(spoiled((_, __, creature) => (creature.speed = 1e9))).toMatch("speed: must be at most 100");
  expect(spoiled((_, __, creature) => (creature.powers = [{ name: "Nova", effect: {} }]))).toMatch(
    "powers.0.tp: is missing",
  );
  expect(spoiled((_, __, creature) => (creature.scene = "constructor"))).toMatch("scene that it does not hold");
  expect(spoiled((table) => delete table.library)).toMatch("library: is missing");
});

test("the command line exports from a running server, and imports to a link that works", async () => {
  const gm = await Bot.host(server.origin, { name: "Travelling" });
  const run = (...args) =>
    spawnSync(process.execPath, [CLI, ...args, "--data-dir", server.dataDir], { encoding: "utf8" });
  const file = join(server.dataDir, "travelling.metanoia");
  expect(run("tables").stdout).toContain(`${gm.pass.table}\tTravelling`);
  expect(run("export-table", gm.pass.table, file).status).toBe(0);
  const [, table, key] = /\/gm\/(\S+)#(\S+)/.exec(run("import-table", file).stdout);
  expect((await Bot.join({ origin: server.origin, table, key })).view.name).toBe("Travelling");
});

test("a table that was played alone comes back with a link on which to become its GM", async () => {
  const { pass } = await Bot.host(server.origin, { sample: "station", solo: "play" });
  const file = join(server.dataDir, "alone.metanoia");
  await command(["export-table", pass.table, file], { DATA_DIR: server.dataDir });
  const { table, key } = await importing(readFileSync(file));
  expect(await callTable({ origin: server.origin, table, key }, "access")).toMatchObject({ role: "gm", seat: null });
});

test("a map imported beside a forked scene joins that timeline", async () => {
  const gm = await Bot.host(server.origin);
  const { scene: fork } = await gm.call("timelines", { at: 0, name: "Elsewhen" });
  const { scene } = await post(gm.pass, `maps?beside=${fork}`, await twoRooms());
  await until(() => gm.view.sceneList.length === 3);
  expect(gm.view.sceneList.find(({ id }) => id === scene).timeline).toBe("Elsewhen");
});

test("a table that is deleted while a map is on its way keeps none of the map", async () => {
  const gm = await Bot.host(server.origin);
  const arriving = post(gm.pass, "maps", await twoRooms());
  await sleep(150);
  await fetch(tableUrl(gm.pass, ""), { method: "DELETE", headers: { authorization: `Bearer ${gm.pass.key}` } });
  await arriving;
  expect(query(`select id from tables where id = '${gm.pass.table}'`)).toEqual([]);
  expect(query(`select name from tiles where table_id = '${gm.pass.table}'`)).toEqual([]);
});
