import { expect, test } from "vitest";
import { LIMITS } from "../../shared/model/limits.ts";
import { isShownTo } from "../../shared/view/knowledge.ts";

import {
  addGhoul,
  addScene,
  bring,
  host,
  lastLine,
  must,
  send,
  store,
  useTwoScenes,
  whereIs,
} from "../support/two-scenes.ts";

useTwoScenes();

test("a rewind that takes away a player's new character tells them and the GM, and nobody else", async () => {
  await must(null, { type: "add-seat", id: "kim", name: "Kim", role: "player" });
  const to = host.ledger.at;
  await must("kim", { type: "create-character", name: "Wren" });
  await must("gm", { type: "rewind", to });
  const reads = async (reader) =>
    JSON.stringify(await store.history.logPage("t", [reader])).includes("Kim is left without Wren");
  expect(await Promise.all(["gm", "seat:kim", "side:party"].map(reads))).toEqual([true, true, false]);
});

test("a rewind to before a crossing keeps a scene that was made since, with its own creatures", async () => {
  const [to, home] = [host.ledger.at, host.table.activeScene];
  await addScene("tower", "Tower");
  await must("gm", { type: "add-creature", at: [9, 9], sheet: { name: "Ghoul" } }, "tower");
  await bring("ada", "tower", true);
  await must("gm", { type: "rewind", to }, home);
  const places = Object.values(host.table.creatures).map(({ name, scene }) => [name, scene]);
  expect([host.table.activeScene, Object.fromEntries(places)]).toEqual([
    home,
    { ada: home, bo: home, orc: home, Ghoul: "tower" },
  ]);
});

test.each(["crypt", "tower"])(
  "a rewind takes the %s back to just before the party came, and no further",
  async (id) => {
    const [to, home] = [host.ledger.at, host.table.activeScene];
    await addScene("tower", "Tower");
    await must("gm", { type: "add-creature", at: [9, 9], sheet: { name: "Ghoul", maxHp: 50 } }, id);
    const ghoul = () => Object.values(host.table.creatures).find(({ name }) => name === "Ghoul");
    const prepared = { scene: host.table.scenes[id], ghoul: ghoul() };
    await bring("ada", id, true);
    await must("gm", { type: "start-fight", creatures: ["ada", ghoul().id] }, id);
    await must("gm", { type: "edit-creature", creature: ghoul().id, set: { hp: 3 } }, id);

    await must("gm", { type: "rewind", to }, home);
    expect({ scene: host.table.scenes[id], ghoul: ghoul() }).toEqual(prepared);
    expect(host.table.creatures.ada.scene).toBe(home);
    expect(host.ledger.undo.map(({ label }) => label)).toEqual(["The GM adds Ghoul."]);
    expect((await store.history.load("t")).undo).toEqual(host.ledger.undo);

    await must("gm", { type: "redo" }, home);
    expect([host.table.creatures.ada.scene, ghoul().hp]).toEqual([id, 3]);
    expect(host.ledger.undo[1].label).toMatch("The GM brings the group to");
  },
);

test.each([false, true])("a rewind keeps what was prepared on a landing site (visited: %s)", async (isVisited) => {
  await must("gm", { type: "end-fight" });
  await must("gm", { type: "add-system", ready: "hearth" });
  const orbit = Object.values(host.table.scenes).at(-1);
  await bring("ada", orbit.id, true);
  const to = host.ledger.at;
  const body = orbit.system.bodies.find(({ name }) => name === "Thimble").id;
  await must("gm", { type: "land", body, site: "settlement", bring: false }, orbit.id);
  const site = Object.keys(host.table.scenes).at(-1);
  await addGhoul(site);
  if (isVisited) await bring("ada", site, true);
  await must("gm", { type: "rewind", to }, orbit.id);
  expect([whereIs("Ghoul"), whereIs("ada"), host.table.activeScene]).toEqual([site, orbit.id, orbit.id]);
});

test("a rewind leaves a crossing between two other scenes that came before the party did", async () => {
  await addScene("inn", "Inn");
  await addGhoul("inn", "Rat");
  const to = host.ledger.at;
  await bring(Object.keys(host.table.creatures).at(-1), "crypt");
  await addGhoul("crypt");
  await bring("ada", "crypt", true);
  await must("gm", { type: "rewind", to }, "scene");
  expect(["Rat", "Ghoul", "ada"].map(whereIs)).toEqual(["crypt", "crypt", "scene"]);
});

test("a rewind to a moment that has since been undone is refused, until Redo brings that moment back", async () => {
  await bring("orc", "crypt");
  const to = host.ledger.at;
  await addGhoul("scene");
  await must("gm", { type: "undo" }, "scene");
  await must("gm", { type: "undo" }, "scene");
  expect((await send("gm", { type: "rewind", to }, "scene")).reason).toMatch("has since been undone");
  await must("gm", { type: "redo" }, "scene");
  await must("gm", { type: "redo" }, "scene");
  await must("gm", { type: "rewind", to }, "scene");
  expect(["orc", "Ghoul"].map(whereIs)).toEqual(["crypt", undefined]);
});

test("a rewind takes the group back with its creatures, so that the scene is secret again", async () => {
  await addScene("inn", "Inn");
  const to = host.ledger.at;
  await addGhoul("crypt");
  await bring("ada", "inn", true);
  await bring("ada", "crypt", true);
  await must("gm", { type: "rewind", to }, "crypt");
  expect([whereIs("ada"), host.table.activeScene]).toEqual(["inn", "inn"]);
});

test("a rewind past a scene that was made, visited and removed brings it back with whoever stood there", async () => {
  const to = host.ledger.at;
  await addScene("tower", "Tower");
  await bring("ada", "tower", true);
  await bring("ada", "crypt", true);
  await must("gm", { type: "remove-scene", scene: "tower" }, "crypt");
  await must("gm", { type: "rewind", to }, "crypt");
  expect([whereIs("ada"), host.table.activeScene]).toEqual(["tower", "tower"]);
});

test("a group that went ahead of its creatures comes back with them", async () => {
  const to = host.ledger.at;
  await must("gm", { type: "bring", creatures: [], group: true }, "crypt");
  await bring("ada", "crypt");
  await must("gm", { type: "rewind", to }, "scene");
  expect([whereIs("ada"), host.table.activeScene]).toEqual(["scene", "scene"]);
});

test("a rewind takes back standing that was earned more steps ago than Undo remembers", async () => {
  await must("gm", { type: "put-tie", kind: "contact", name: "Mirel", about: "", revealed: true });
  const [[tie], to] = [Object.keys(host.table.world.ties), host.ledger.at];
  await must("gm", { type: "reckon", tie, creatures: ["ada"], change: 1, reason: "Found her ship" });
  for (let hp = 1; hp <= LIMITS.undoSteps; hp++)
    await must("gm", { type: "edit-creature", creature: "orc", set: { hp } });
  await must("gm", { type: "rewind", to });
  expect(host.table.world.ties[tie].reckonings).toEqual([]);
});

test("a rival side is told when a rewind elsewhere changes what it sees", async () => {
  await must("gm", { type: "edit-creature", creature: "bo", set: { side: "rivals" } });
  await must("gm", { type: "assign", creature: "bo", seat: "bo" });
  await bring("bo", "crypt");
  const to = host.ledger.at;
  await bring("orc", "crypt");
  await must("gm", { type: "rewind", to }, "scene");
  const { news } = await store.history.logPage("t", ["side:rivals"]);
  expect(news.at(-1).entries.map(({ text }) => text)).toEqual([["Rewound by the GM: the last step."]]);
});

test("a rewind takes back standing earned in another scene, though a contact was written up there beforehand", async () => {
  await must("gm", { type: "put-tie", kind: "contact", name: "Mirel", about: "", revealed: true });
  const [[tie], to] = [Object.keys(host.table.world.ties), host.ledger.at];
  await must("gm", { type: "put-tie", kind: "contact", name: "Osk", about: "", revealed: false }, "crypt");
  await bring("ada", "crypt", true);
  await must("gm", { type: "reckon", tie, creatures: ["ada"], change: 1, reason: "Found her ship" }, "crypt");
  await must("gm", { type: "rewind", to }, "scene");
  expect(Object.values(host.table.world.ties).map(({ name, reckonings }) => [name, reckonings])).toEqual([
    ["Mirel", []],
    ["Osk", []],
  ]);
});

test("a rewind gives back a favour spent since, unless the world has been changed from elsewhere", async () => {
  const mirel = { type: "put-tie", kind: "contact", name: "Mirel", about: "", revealed: true };
  await must("gm", mirel);
  const [tie] = Object.keys(host.table.world.ties);
  await must("gm", { type: "reckon", tie, creatures: ["ada"], change: 1, reason: "Found her ship" });
  const [to, world] = [host.ledger.at, host.table.world];
  await must("ada", { type: "call-favour", actor: "ada", tie, reason: "A berth" });
  await must("gm", { type: "rewind", to });
  expect(host.table.world).toEqual(world);
  await must("gm", { type: "redo" });
  await must("gm", { ...mirel, name: "Osk" }, "crypt");
  await must("gm", { type: "rewind", to });
  expect(Object.keys(host.table.world.ties)).toHaveLength(2);
});

test("a rewind keeps the contacts and planes written since, without what was earned with them", async () => {
  const to = host.ledger.at;
  await must("gm", { type: "put-tie", kind: "contact", name: "Mirel", about: "A pilot", revealed: true });
  await must("gm", { type: "put-plane", name: "hollow", about: "Cold", traits: {} });
  const [tie] = Object.keys(host.table.world.ties);
  await must("gm", { type: "reckon", tie, creatures: ["ada"], change: 1, reason: "Found her ship" });
  const { world } = host.table;
  await must("gm", { type: "rewind", to });
  expect(host.table.world).toEqual({ ...world, ties: { [tie]: { ...world.ties[tie], reckonings: [] } } });
  await must("gm", { type: "redo" });
  expect(host.table.world).toEqual(world);
});

test.each([true, false])(
  "a rewind takes back a scene that was only passed through, and its steps (as a group: %s)",
  async (group) => {
    await addScene("inn", "Inn");
    const [to, home, crypt] = [host.ledger.at, host.table.activeScene, host.table.scenes.crypt];
    await bring("ada", "crypt", group);
    await must("gm", { type: "add-wall", from: [5, 5], to: [6, 5] }, "crypt");
    await bring("ada", "inn", group);
    await must("gm", { type: "rewind", to }, home);
    expect(host.table.scenes.crypt).toEqual(crypt);
    expect(await send("gm", { type: "undo" }, "crypt")).toEqual({ ok: false, reason: "There is nothing to undo." });
  },
);

test("a rewind from a scene that only the GM sees does not tell players its round", async () => {
  await must("gm", { type: "add-creature", at: [9, 9], sheet: { name: "Ghoul" } }, "crypt");
  const ghoul = Object.keys(host.table.creatures).at(-1);
  await must("gm", { type: "start-fight", creatures: [ghoul] }, "crypt");
  const to = host.ledger.at;
  await bring(ghoul, host.table.activeScene);
  await must("gm", { type: "rewind", to }, "crypt");
  expect(await lastLine()).toBe("Rewound by the GM: the last step.");
});

test("a rival whose character goes back into hiding by Undo stays in its scene, even when it is taken on", async () => {
  await must("gm", { type: "add-creature", at: [1, 1], sheet: { name: "Spy", side: "red", hidden: true } }, "crypt");
  const spy = Object.keys(host.table.creatures).at(-1);
  await must("gm", { type: "edit-creature", creature: spy, set: { hidden: false } }, "crypt");
  const to = host.ledger.at - 1;
  await must("gm", { type: "assign", creature: spy, seat: "bo" }, "crypt");
  await must("gm", { type: "rewind", to }, "crypt");
  const shown = () => Object.keys(host.table.scenes).filter((id) => isShownTo(host.table, "side:red", id));
  expect([host.table.creatures[spy].hidden, shown()]).toEqual([true, ["crypt"]]);
  await addScene("lair", "Lair");
  await bring(spy, "lair");
  expect(shown()).toEqual(["crypt"]);
});
