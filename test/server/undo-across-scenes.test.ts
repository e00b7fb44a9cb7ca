import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openStore } from "../../server/store/store.ts";
import { TableHost } from "../../server/table/host.ts";
import { Scribe } from "../../server/table/scribe.ts";
import { LIMITS } from "../../shared/model/limits.ts";
import { newScene } from "../../shared/model/scene.ts";
import { activeScene } from "../../shared/model/table.ts";
import { isShownTo } from "../../shared/view/knowledge.ts";
import { pastOf } from "../../shared/world/time-travel.ts";
import { ada, bo, orc } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";

let store = null;
let host = null;

const send = (seat, intent, scene) => host.submit({ seat, intent, scene });
const must = async (...request) => expect(await send(...request)).toEqual({ ok: true });
const partysLog = async () => JSON.stringify(await store.history.logPage("t", ["side:party"]));
const addScene = (id, name) => must(null, { type: "import-scene", scene: newScene(id, name, [12, 12]) });
const bring = (creature, scene, group = false) =>
  must("gm", { type: "bring", creatures: [creature], at: [2, 2], group }, scene);

beforeEach(async () => {
  vi.useFakeTimers();
  store = await openStore(":memory:");
  const creatures = [ada([1, 1], { side: "party" }), bo([5, 5], { side: "party" }), orc([2, 1])];
  await store.history.create("t", seatedTable(creatures, ["ada", "bo"], { settings: { fairShare: false } }));
  host = new TableHost(await Scribe.open(store.history, "t"));
  for (const seat of ["gm", "ada", "bo"]) host.arrive(seat);
  await addScene("crypt", "Crypt");
});

afterEach(async () => {
  await host.close();
  vi.useRealTimers();
  await store.close();
});

test.each(["take-back", "undo", "rewind"])("%s leaves the time that has passed in another scene", async (type) => {
  await bring("bo", "crypt");
  const to = host.ledger.at;
  await must("ada", { type: "declare", actor: "ada", order: { action: "move", to: [2, 2] } });
  await must("gm", { type: "rest", creatures: ["bo"], kind: "full" }, "crypt");
  await must(type === "take-back" ? "ada" : "gm", { type, to });
  expect([host.table.creatures.ada.at, host.table.scenes.crypt.clock]).toEqual([[1, 1], 8 * 3600]);
});

test("a rewind that takes away a player's new character tells them and the GM, and nobody else", async () => {
  await must(null, { type: "add-seat", id: "kim", name: "Kim", role: "player" });
  const to = host.ledger.at;
  await must("kim", { type: "create-character", name: "Wren" });
  await must("gm", { type: "rewind", to });
  const reads = async (reader) =>
    JSON.stringify(await store.history.logPage("t", [reader])).includes("Kim is left without Wren");
  expect(await Promise.all(["gm", "seat:kim", "side:party"].map(reads))).toEqual([true, true, false]);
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

const addGhoul = (scene, name = "Ghoul") =>
  must("gm", { type: "add-creature", at: [name.length + 4, 9], sheet: { name } }, scene);
const whereIs = (name) => Object.values(host.table.creatures).find((each) => each.name === name)?.scene;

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

test.each(["undo", "rewind"])("a crossing taken back by %s does not cost what was prepared after it", async (type) => {
  const to = host.ledger.at;
  await bring("ada", "crypt", true);
  await must("gm", { type, to }, "scene");
  await addGhoul("crypt");
  await bring("ada", "crypt", true);
  await must("gm", { type: "rewind", to }, "scene");
  expect(["Ghoul", "ada"].map(whereIs)).toEqual(["crypt", "scene"]);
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

test.each([["scene"], ["crypt"]])("undoing a secret reckoning from %s tells the players nothing", async (scene) => {
  await must("gm", { type: "put-tie", kind: "faction", name: "Guild", about: "", revealed: false }, scene);
  const [tie] = Object.keys(host.table.world.ties);
  await must("gm", { type: "reckon", tie, creatures: ["ada"], change: -20, reason: "Seen stealing" }, scene);
  const before = await partysLog();
  await must("gm", { type: "undo" }, scene);
  expect(await partysLog()).toBe(before);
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

const lastLine = async () =>
  JSON.parse(await partysLog())
    .news.at(-1)
    .entries.flatMap(({ text }) => text)
    .join("");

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

test("a rewind from a scene that only the GM sees does not tell players its round", async () => {
  await must("gm", { type: "add-creature", at: [9, 9], sheet: { name: "Ghoul" } }, "crypt");
  const ghoul = Object.keys(host.table.creatures).at(-1);
  await must("gm", { type: "start-fight", creatures: [ghoul] }, "crypt");
  const to = host.ledger.at;
  await bring(ghoul, host.table.activeScene);
  await must("gm", { type: "rewind", to }, "crypt");
  expect(await lastLine()).toBe("Rewound by the GM: the last step.");
});

test("a scene made while looking at those who have slept does not cost the others their night", async () => {
  await must("gm", { type: "end-fight" });
  await bring("bo", "crypt");
  await must("gm", { type: "rest", creatures: ["bo"], kind: "full" }, "crypt");
  await must("gm", { type: "add-scene", name: "Inn", size: [12, 12] }, "crypt");
  expect(Object.values(host.table.scenes).at(-1)).toMatchObject({ name: "Inn", clock: activeScene(host.table).clock });
});

const CIRCLE = { kind: "template", shape: "circle", at: [3, 3], metres: 2, degrees: 0, colour: "#ffffff" };
const marksNow = () => Object.keys(activeScene(host.table).marks);

test("a mark that a player has erased stays erased through someone else's take-back", async () => {
  await must("ada", { type: "put-mark", mark: CIRCLE });
  await must("bo", { type: "declare", actor: "bo", order: { action: "move", to: [6, 6] } });
  await must("ada", { type: "remove-marks", marks: marksNow() });
  await must("bo", { type: "take-back" });
  expect(marksNow()).toEqual([]);
});

test.each(["undo", "rewind"])(
  "%s brings back a player's mark that the GM erased, and Redo erases it again",
  async (type) => {
    await must("ada", { type: "put-mark", mark: CIRCLE });
    const [marks, to] = [marksNow(), host.ledger.at];
    await must("gm", { type: "remove-marks", marks });
    await must("gm", { type, to });
    expect([marks.length, marksNow()]).toEqual([1, marks]);
    await must("gm", { type: "redo" });
    expect(marksNow()).toEqual([]);
  },
);

test("a rewind restores a mark erased beyond Undo's reach, and keeps a later one that the GM only moved", async () => {
  await must("ada", { type: "put-mark", mark: CIRCLE });
  const [[erased], to] = [marksNow(), host.ledger.at];
  await must("gm", { type: "remove-marks", marks: [erased] });
  await must("ada", { type: "put-mark", mark: CIRCLE });
  const [moved] = marksNow();
  await must("gm", { type: "move-selection", selection: { marks: [moved] }, by: [1, 0] });
  for (let step = 0; step < LIMITS.undoSteps; step++) await must("gm", { type: "advance", minutes: 1 }, "crypt");
  await must("gm", { type: "rewind", to });
  expect(marksNow().sort()).toEqual([erased, moved].sort());
});

test("undoing a crossing gives a creature its order back", async () => {
  await must("gm", { type: "set-autopilot", creatures: ["orc"], mode: "suggests", directive: { kind: "hold" } });
  await bring("orc", "crypt");
  await must("gm", { type: "undo" });
  expect(host.table.creatures.orc.pilot.directive).toEqual({ kind: "hold" });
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
