import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openStore } from "../../server/store/store.ts";
import { TableHost } from "../../server/table/host.ts";
import { Scribe } from "../../server/table/scribe.ts";
import { Autopilot } from "../../shared/autopilot/autopilot.ts";
import { activeScene } from "../../shared/model/table.ts";
import { ada, orc } from "../support/fight.ts";
import { CLI } from "../support/server-process.ts";
import { seatedTable } from "../support/table.ts";

let store = null;
let host = null;

const send = (intent, seat = "gm") => host.submit({ seat, intent });
const wait = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);
const handOver = (...creatures) => send({ type: "set-autopilot", creatures, mode: "acts" });
const actionsOf = (id) => host.table.creatures[id].actionsThisFight;

beforeEach(async () => {
  vi.useFakeTimers();
  store = await openStore(":memory:");
  const cast = [ada([1, 1], { side: "party", hp: 2000, answers: { defence: "absorb" } }), orc([2, 1])];
  await store.history.create("t", seatedTable(cast, ["ada"]));
  host = new TableHost(await Scribe.open(store.history, "t"));
  for (const seat of ["gm", "ada"]) host.arrive(seat);
});

afterEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  await store.close();
});

test("the autopilot acts at the table's pace, and not in a pause", async () => {
  await handOver("orc");
  await wait(2.5);
  expect(actionsOf("orc")).toBe(2);
  await send({ type: "pause", paused: true });
  await wait(60);
  expect(actionsOf("orc")).toBe(2);
  await send({ type: "pause", paused: false });
  await wait(1);
  expect(actionsOf("orc")).toBe(3);
});

test("it leaves a player's held action alone, until the wait timer passes them", async () => {
  await send({ type: "set-round", round: 1, actions: 8 });
  await handOver("orc");
  await wait(15);
  expect([actionsOf("orc"), activeScene(host.table).fight.round]).toEqual([1, 1]);
  await wait(10);
  expect(activeScene(host.table).fight.round).toBe(2);
});

async function passBehindADoor() {
  await send({ type: "add-wall", from: [2, 0], to: [2, 12] });
  await send({ type: "add-wall", from: [2, 1], to: [2, 2], kind: "door" });
  await send({ type: "set-scene", fog: "sight" });
  await handOver("orc");
  await wait(3);
  expect(host.table.creatures.orc).toMatchObject({ passed: true, actionsThisFight: 0 });
}
const openDoor = () => send({ type: "declare", actor: "ada", order: { action: "use-door" } }, "ada");

test.each([
  ["a door opens", openDoor],
  ["the GM puts one beside it", () => send({ type: "place-creature", creature: "ada", at: [3, 1] })],
])("one that passed with no enemy in sight acts in that round once %s", async (_, showEnemy) => {
  await passBehindADoor();
  expect(await showEnemy()).toEqual({ ok: true });
  await wait(0.1);
  expect(actionsOf("orc")).toBe(0);
  await wait(3);
  expect([actionsOf("orc") > 0, activeScene(host.table).fight.round]).toEqual([true, 1]);
});

test("a pass that Undo puts back is withdrawn again when the door opens again", async () => {
  await passBehindADoor();
  await openDoor();
  await send({ type: "undo" });
  expect(host.table.creatures.orc.passed).toBe(true);
  await openDoor();
  expect(host.table.creatures.orc.passed).toBe(false);
});

test("one that the GM has passed as well stays passed when an enemy comes into sight", async () => {
  await passBehindADoor();
  await send({ type: "pass", actors: ["orc"] });
  expect(await openDoor()).toEqual({ ok: true });
  await wait(5);
  expect(actionsOf("orc")).toBe(0);
});

test("after an Undo it stays on, but does nothing until the GM lets it", async () => {
  await handOver("orc");
  await wait(1);
  await send({ type: "undo" });
  await wait(10);
  expect(host.table.creatures.orc).toMatchObject({ actionsThisFight: 0, pilot: { mode: "acts", halted: true } });
  await send({ type: "resume-autopilot" });
  await wait(1);
  expect(actionsOf("orc")).toBe(1);
});

test("it covers for an absent player only if the table says so, and only until they return", async () => {
  host.leave("ada");
  await wait(12);
  expect(actionsOf("ada")).toBe(0);
  await send({ type: "set-table", settings: { coverAbsent: true } });
  await wait(1);
  expect(actionsOf("ada")).toBe(1);
  host.arrive("ada");
  await wait(10);
  expect(actionsOf("ada")).toBe(1);
});

test("a creature whose orders are refused three times passes, with no wait between them", async () => {
  const intent = { type: "declare", actor: "orc", order: { action: "attack", target: "nobody" } };
  const thinking = vi.spyOn(Autopilot.prototype, "intentFor").mockReturnValue({ type: "autopilot", intent });
  await handOver("orc");
  await wait(0.9);
  expect(host.table.creatures.orc.passed).toBe(true);
  expect(thinking).toHaveBeenCalledTimes(3);
});

test("a fight among autopilots ends by itself", async () => {
  await handOver("ada", "orc");
  await wait(120);
  expect([activeScene(host.table).fight, host.table.creatures.orc.hp]).toEqual([null, 0]);
});

test("simulate prints the same counts for the same seed, and names a bad option", () => {
  const folder = mkdtempSync(join(tmpdir(), "metanoia-simulate-"));
  const file = join(folder, "fight.json");
  writeFileSync(file, JSON.stringify({ creatures: [ada([1, 1]), orc([9, 1])] }));
  const run = (...flags) => JSON.parse(spawnSync(process.execPath, [CLI, "simulate", file, "--json", ...flags]).stdout);
  const [first, again, bad] = [
    run("--runs", "30", "--seed", "5"),
    run("--runs", "30", "--seed", "5"),
    run("--runs", "0"),
  ];
  rmSync(folder, { recursive: true });
  const count = expect.any(Number);
  expect(first).toEqual({ runs: 30, wins: { ada: count, orc: count }, draws: count, rounds: { median: count } });
  expect(first.wins.ada + first.wins.orc + first.draws).toBe(30);
  expect(again).toEqual(first);
  expect(bad.error).toMatch("--runs must be a whole number");
});

async function coverForAda() {
  await send({ type: "set-table", settings: { coverAbsent: true } });
  await send({ type: "set-answers", actor: "orc", answers: { defence: "absorb", exposure: "pass" } });
}

test("an autopilot's answer for a player is not put down to the GM", async () => {
  await coverForAda();
  await send({ type: "set-answers", actor: "ada", answers: { defence: "ask" } });
  await handOver("ada");
  await send({ type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  await wait(5);
  const log = JSON.stringify(await store.history.logPage("t", ["gm"]));
  expect(log).toMatch('"of":"orc","label":"Attack"');
  expect(log).not.toMatch(/The GM answers|ran out of time/);
});

test("an order that the autopilot left waiting is dropped when the player returns", async () => {
  await coverForAda();
  await send({ type: "add-creature", at: [9, 9], sheet: { name: "Bo", side: "party" } });
  await host.submit({ seat: null, intent: { type: "add-seat", id: "kim", name: "Kim", role: "player" } });
  await send({ type: "assign", creature: Object.keys(host.table.creatures).at(-1), seat: "kim" });
  host.arrive("kim");
  await send({ type: "set-round", round: 1, actions: 8 });
  host.leave("ada");
  await wait(13);
  expect(activeScene(host.table).queue).toMatchObject([{ actor: "ada" }]);
  host.arrive("ada");
  await wait(1);
  expect([activeScene(host.table).queue, actionsOf("ada")]).toEqual([[], 0]);
});

test("a player who returns and acts ends the halt that Undo put on their cover, and the GM acting for them does not", async () => {
  await coverForAda();
  host.leave("ada");
  await wait(12);
  await send({ type: "undo" });
  await send({ type: "declare", actor: "ada", order: { action: "move", to: [1, 2] } });
  expect(host.table.creatures.ada.pilot.halted).toBe(true);
  host.arrive("ada");
  await send({ type: "declare", actor: "ada", order: { action: "move", to: [1, 1] } }, "ada");
  expect(host.table.creatures.ada.pilot.halted).toBe(false);
});

test("a GM's Undo halts the autopilot even after a harmless move, and the player's own take-back does not", async () => {
  await handOver("orc");
  const halted = [];
  for (const [type, seat] of [
    ["take-back", "ada"],
    ["undo", "gm"],
  ]) {
    await send({ type: "declare", actor: "ada", order: { action: "move", to: [1, 2] } }, "ada");
    expect(await send({ type }, seat)).toEqual({ ok: true });
    halted.push(host.table.creatures.orc.pilot.halted);
  }
  expect(halted).toEqual([false, true]);
});
