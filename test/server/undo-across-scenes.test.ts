import { expect, test } from "vitest";
import { plainText } from "../../shared/model/log.ts";
import { activeScene } from "../../shared/model/table.ts";
import { undoneIn } from "../../shared/view/undone.ts";
import { pastOf } from "../../shared/world/time-travel.ts";

import {
  addGhoul,
  addScene,
  bring,
  host,
  lastLine,
  must,
  partysLog,
  send,
  store,
  useTwoScenes,
  whereIs,
} from "../support/two-scenes.ts";

useTwoScenes();

test.each(["take-back", "undo", "rewind"])("%s leaves the time that has passed in another scene", async (type) => {
  await bring("bo", "crypt");
  const to = host.ledger.at;
  await must("ada", { type: "declare", actor: "ada", order: { action: "move", to: [2, 2] } });
  await must("gm", { type: "rest", creatures: ["bo"], kind: "full" }, "crypt");
  await must(type === "take-back" ? "ada" : "gm", { type, to });
  expect([host.table.creatures.ada.at, host.table.scenes.crypt.clock]).toEqual([[1, 1], 8 * 3600]);
});

test("undo and redo move only their own scene's clock, even in a scene that only the GM sees", async () => {
  await must("gm", { type: "advance", minutes: 60 }, "crypt");
  await must("gm", { type: "set-round", round: 1, actions: 9 });
  await must("gm", { type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  await must("ada", { type: "answer", prompts: [activeScene(host.table).prompts[0].id], answer: "absorb" });
  const times = () => `${activeScene(host.table).clock} and ${host.table.scenes.crypt.clock}`;
  const clocks = [times()];
  for (const [type, scene] of [["undo", "crypt"], ["undo"], ["redo", "crypt"], ["redo"], ["undo"]]) {
    await must("gm", { type }, scene);
    clocks.push(times());
  }
  expect(clocks).toEqual(["6 and 3600", "6 and 0", "0 and 0", "0 and 3600", "6 and 3600", "0 and 3600"]);
});

test("undo and redo in one scene never overwrite what was written about the world from another", async () => {
  const write = (name, scene) =>
    must("gm", { type: "put-tie", kind: "contact", name, about: "", revealed: false }, scene);
  const names = () => Object.values(host.table.world.ties).map(({ name }) => name);
  await write("Mirel");
  await write("Osk", "crypt");
  expect((await send("gm", { type: "undo" })).reason).toMatch("More has happened since in Crypt");
  await must("gm", { type: "undo" }, "crypt");
  await must("gm", { type: "undo" });
  expect((await send("gm", { type: "redo" }, "crypt")).reason).toMatch("must be redone first");
  await write("Pell", "crypt");
  expect([(await send("gm", { type: "redo" })).reason, names()]).toEqual(["There is nothing to redo.", ["Pell"]]);
});

test("undoing a crossing does not name the secret scene that it led to", async () => {
  await bring("orc", "crypt");
  await must("gm", { type: "undo" });
  await must("gm", { type: "redo" });
  expect(await partysLog()).not.toMatch("Crypt");
});

test("undoing what was prepared unseen does not describe it to players who have come since", async () => {
  await bring("orc", "crypt");
  await must("gm", { type: "put-tie", kind: "contact", name: "Mirel", about: "", revealed: false }, "crypt");
  await must("gm", { type: "assign", creature: "orc", seat: "bo" });
  await must("gm", { type: "undo" }, "crypt");
  await must("gm", { type: "redo" }, "crypt");
  const side = host.table.seats.bo.side;
  expect(JSON.stringify(await store.history.logPage("t", [`side:${side}`]))).not.toMatch("Mirel");
});

test("a scene removed while the GM looks at it is brought back by Undo from where the GM lands", async () => {
  await bring("orc", "crypt");
  await must("gm", { type: "remove-scene", scene: "crypt" }, "crypt");
  await must("gm", { type: "undo" });
  expect([host.table.creatures.orc?.scene, (await partysLog()).includes("Crypt")]).toEqual(["crypt", false]);
});

test.each(["undo", "rewind"])("a crossing taken back by %s does not cost what was prepared after it", async (type) => {
  const to = host.ledger.at;
  await bring("ada", "crypt", true);
  await must("gm", { type, to }, "scene");
  await addGhoul("crypt");
  await bring("ada", "crypt", true);
  await must("gm", { type: "rewind", to }, "scene");
  expect(["Ghoul", "ada"].map(whereIs)).toEqual(["crypt", "scene"]);
});

test("Undo still works on a landing site after its landing was rewound and redone", async () => {
  await must("gm", { type: "end-fight" });
  await must("gm", { type: "add-system", ready: "hearth" });
  const [to, orbit] = [host.ledger.at, Object.values(host.table.scenes).at(-1)];
  const body = orbit.system.bodies.find(({ name }) => name === "Thimble").id;
  await must("gm", { type: "land", body, site: "settlement", bring: false }, orbit.id);
  const site = Object.keys(host.table.scenes).at(-1);
  await addGhoul(site);
  await must("gm", { type: "rewind", to }, orbit.id);
  await must("gm", { type: "redo" }, orbit.id);
  await must("gm", { type: "undo" }, site);
  expect(whereIs("Ghoul")).toBeUndefined();
});

test.each([["scene"], ["crypt"]])("undoing a secret reckoning from %s tells the players nothing", async (scene) => {
  await must("gm", { type: "put-tie", kind: "faction", name: "Guild", about: "", revealed: false }, scene);
  const [tie] = Object.keys(host.table.world.ties);
  await must("gm", { type: "reckon", tie, creatures: ["ada"], change: -20, reason: "Seen stealing" }, scene);
  const before = await partysLog();
  await must("gm", { type: "undo" }, scene);
  expect(await partysLog()).toBe(before);
});

test("two halves of a party sleep the same night, and a place catches up with whoever comes from a later hour", async () => {
  await addScene("inn", "Inn");
  await must("gm", { type: "end-fight" });
  await bring("bo", "crypt");
  await must("gm", { type: "rest", creatures: ["bo"], kind: "full" }, "crypt");
  await must("gm", { type: "rest", creatures: ["ada"], kind: "full" });
  expect(host.table.scenes.inn.clock).toBe(0);
  for (const creature of ["ada", "bo"]) await bring(creature, "inn");
  expect(Object.values(host.table.scenes).map(({ clock }) => Math.floor(clock / 3600))).toEqual([8, 8, 8]);
});

test("a fork is undone whole, and a rewind of the original leaves the fork its contacts", async () => {
  const names = () => Object.values(host.table.world.ties).map(({ name, timeline }) => `${name} in ${timeline}`);
  const to = host.ledger.at;
  await must("gm", { type: "put-tie", kind: "contact", name: "Mirel", about: "", revealed: false });
  const before = host.table;
  await must(null, { type: "fork-timeline", name: "Before", past: pastOf(before, null), first: "then" });
  await must("gm", { type: "undo" }, "then");
  expect(host.table).toEqual(before);
  await must("gm", { type: "redo" });
  expect(names()).toEqual(["Mirel in null", "Mirel in Before"]);
  await must("gm", { type: "rewind", to });
  expect(names()).toEqual(["Mirel in null", "Mirel in Before"]);
});

test("an undo that is blocked by the removal of a scene names one that is still there", async () => {
  const start = host.table.activeScene;
  await addScene("tower", "Tower");
  await must("gm", { type: "bring", creatures: ["ada", "bo"], at: [2, 2], group: true }, "crypt");
  await must("gm", { type: "remove-scene", scene: start }, "tower");
  expect((await send("gm", { type: "undo" }, "crypt")).reason).toMatch("More has happened since in Tower");
});

test.each(["undo", "rewind"])("players who are carried to another scene by redoing an %s are told so", async (type) => {
  await must("gm", { type: "end-fight" });
  await must("gm", { type: "add-system", ready: "hearth" });
  const [to, home, orbit] = [host.ledger.at, host.table.activeScene, Object.values(host.table.scenes).at(-1)];
  const body = orbit.system.bodies.find(({ name }) => name === "Thimble").id;
  await must("gm", { type: "land", body, site: "settlement", bring: true }, orbit.id);
  await must("gm", { type, to }, home);
  await must("gm", { type: "redo" }, home);
  expect(await lastLine()).toBe("Redone by the GM: the last step.");
});

test("a scene made while looking at those who have slept does not cost the others their night", async () => {
  await must("gm", { type: "end-fight" });
  await bring("bo", "crypt");
  await must("gm", { type: "rest", creatures: ["bo"], kind: "full" }, "crypt");
  await must("gm", { type: "add-scene", name: "Inn", size: [12, 12] }, "crypt");
  expect(Object.values(host.table.scenes).at(-1)).toMatchObject({ name: "Inn", clock: activeScene(host.table).clock });
});

test("undoing the end of a fight gives a creature its order back, and redoing it ends the order again", async () => {
  await must("gm", { type: "set-autopilot", creatures: ["orc"], mode: "suggests", directive: { kind: "hold" } });
  await must("gm", { type: "end-fight" });
  await must("gm", { type: "undo" });
  expect(host.table.creatures.orc.pilot.directive).toEqual({ kind: "hold" });
  await must("gm", { type: "redo" });
  expect(host.table.creatures.orc.pilot.directive).toBeNull();
  await must("gm", { type: "set-autopilot", creatures: ["orc"], mode: "off" });
  await must("gm", { type: "undo" });
  expect(host.table.creatures.orc.pilot.directive).toBeNull();
});

test("undoing a crossing gives a creature its order back", async () => {
  await must("gm", { type: "set-autopilot", creatures: ["orc"], mode: "suggests", directive: { kind: "hold" } });
  await bring("orc", "crypt");
  await must("gm", { type: "undo" });
  expect(host.table.creatures.orc.pilot.directive).toEqual({ kind: "hold" });
});

async function standing(reader) {
  const { news } = await store.history.logPage("t", [reader]);
  const undone = undoneIn(news);
  return news
    .flatMap(({ entries }) => entries.filter((line) => !undone.has(line)).map(({ text }) => plainText(text)))
    .join("\n");
}

test("an undone crossing is struck out for all who read of it, until it is redone", async () => {
  await must("gm", { type: "bring", creatures: ["ada", "bo"], at: [2, 2], group: true }, "crypt");
  const readers = ["gm", "side:party", "spectators"];
  const arrivals = async () =>
    (await Promise.all(readers.map(standing))).map((log) => log.includes("ada and bo arrive."));
  expect(await arrivals()).toEqual([true, true, true]);
  await must("gm", { type: "undo" });
  expect(await arrivals()).toEqual([false, false, false]);
  await must("gm", { type: "redo" });
  expect(await arrivals()).toEqual([true, true, true]);
});

test("a rewind strikes out each scene's log as far as that scene goes back", async () => {
  await addGhoul("crypt", "Early");
  const to = host.ledger.at;
  await addGhoul("crypt", "Kept");
  await bring("ada", "crypt");
  await must("ada", { type: "declare", actor: "ada", order: { action: "move", to: [2, 5] } });
  await must("gm", { type: "rewind", to });
  expect(await standing("gm")).toMatch("Kept");
  for (const reader of ["gm", "side:party"]) expect(await standing(reader)).not.toMatch(/ada (arrives|moves)/);
});

test("undoing a secret tells nothing to a side that has read only what was undone already", async () => {
  await must("gm", { type: "edit-creature", creature: "orc", set: { hidden: true } });
  await must("gm", { type: "edit-creature", creature: "orc", set: { sp: 7 } });
  await must("ada", { type: "declare", actor: "ada", order: { action: "crouch" } });
  await must("gm", { type: "undo" });
  const before = await partysLog();
  await must("gm", { type: "undo" });
  expect([host.table.creatures.orc.sp, await partysLog()]).toEqual([200, before]);
});

test("a rewind on a landing's map can go back to before the landing", async () => {
  await must("gm", { type: "end-fight" });
  await must("gm", { type: "add-system", ready: "hearth" });
  const orbit = Object.values(host.table.scenes).find(({ system }) => system);
  const [to, home] = [host.ledger.at, host.table.activeScene];
  const body = orbit.system.bodies.find(({ name }) => name === "Thimble").id;
  await must("gm", { type: "land", body, site: "wilderness", bring: true }, orbit.id);
  expect(host.ledger.undo.at(-1).label).toMatch(/^The GM lands the party at Thimble/);
  await must("gm", { type: "rewind", to });
  expect([host.table.activeScene, whereIs("ada")]).toEqual([home, home]);
  expect(await standing("side:party")).not.toMatch("Thimble");
});

test("a rewind strikes out a setting that it takes back", async () => {
  const to = host.ledger.at;
  await must("gm", { type: "set-table", settings: { promptSeconds: 16 } });
  expect(await standing("side:party")).toMatch("16 s");
  await must("gm", { type: "rewind", to });
  expect([host.table.settings.promptSeconds, await standing("side:party")]).toEqual([
    15,
    expect.not.stringMatching("16 s"),
  ]);
});

test("redoing a secret rewind from the party's scene tells them nothing", async () => {
  await must("gm", { type: "edit-creature", creature: "orc", set: { hidden: true } });
  const [to, home] = [host.ledger.at, host.table.activeScene];
  await bring("orc", "crypt");
  await must("gm", { type: "rewind", to }, "crypt");
  const before = await partysLog();
  await must("gm", { type: "redo" }, home);
  expect([whereIs("orc"), await partysLog()]).toEqual(["crypt", before]);
});

test("undoing a hidden watcher of a sneak tells the sneak's side nothing", async () => {
  await must("gm", { type: "edit-creature", creature: "orc", set: { hidden: true } });
  await must("gm", { type: "edit-creature", creature: "bo", set: { scores: { agility: 200 } } });
  await must("bo", { type: "declare", actor: "bo", order: { action: "sneak" } });
  await must("gm", { type: "add-creature", at: [7, 5], sheet: { name: "Lurker", side: "orc", hidden: true } });
  const before = await partysLog();
  await must("gm", { type: "undo" });
  expect([whereIs("Lurker"), await partysLog()]).toEqual([undefined, before]);
});

test("the party's arrival reads the same whether or not a rival is there", async () => {
  await must("gm", { type: "edit-creature", creature: "orc", set: { playable: true } });
  await must(null, { type: "add-seat", id: "rival", name: "Rival", role: "player" });
  await must("gm", { type: "assign", creature: "orc", seat: "rival" });
  await bring("orc", "crypt");
  await must("gm", { type: "bring", creatures: ["ada", "bo"], at: [9, 9], group: true }, "crypt");
  expect(await lastLine()).toMatch(/ada.* and .*bo.* arrive\.$/);
  expect(await standing("side:orc")).toMatch("ada arrives.\nbo arrives.");
});
