import { expect, test } from "vitest";
import { useOf } from "../../shared/actions/plan.ts";
import { previewOrder } from "../../shared/actions/preview.ts";
import { squareAt } from "../../shared/board/squares.ts";
import { SAMPLES } from "../../shared/content/samples/index.ts";
import { tableFromSample } from "../../shared/content/samples/sample.ts";
import { casualtiesOf } from "../../shared/environment/forecast.ts";
import { PLAIN_HAZARD } from "../../shared/model/surroundings.ts";
import { act, ada, endRound, fight, orc } from "../support/fight.ts";
import { chance } from "../support/random-play.ts";
import { Rules, seatedTable } from "../support/table.ts";

const far = orc([18, 10]);
const column = (x1, x2 = x1) => ({ area: [x1, 0, x2, 11] });
const arm = (plan) => ({ gm: "hazard", hazard: { name: "Trap", shape: column(1), damage: 10, ...plan } });
const alone = (steps, rest) => fight([ada([1, 1]), far], steps, rest);
const seated = (creatures = [ada([1, 1], { side: "party" }), far]) => new Rules(seatedTable(creatures, ["ada"]));
const put = (rules, plan) =>
  rules.send("gm", { type: "put-hazard", hazard: { ...PLAIN_HAZARD, shape: column(1), ...plan } });

test("a hazard fires as round N begins, or every N rounds up to its limit", () => {
  expect([1, 2, 9].map((rounds) => alone([arm({ when: "round", round: 3 }), endRound(rounds)]).ada.hp)).toEqual([
    300, 290, 290,
  ]);
  expect(
    [1, 2, 4, 20].map((rounds) => alone([arm({ when: "every", round: 2, times: 3 }), endRound(rounds)]).ada.hp),
  ).toEqual([300, 290, 280, 270]);
});

test("one move that enters A, enters B and leaves A meets each once, in path order", () => {
  const entering = { when: "enter", times: 0 };
  const { lines, ada: mover } = alone([
    arm({ ...entering, name: "B", shape: column(4, 7) }),
    arm({ ...entering, name: "A", shape: column(2, 5) }),
    act("ada", "move", [7, 1]),
  ]);
  expect([lines.filter((line) => line.includes("sets off")), mover.hp]).toEqual([
    ["ada sets off: A.", "ada sets off: B."],
    280,
  ]);
});

test("a door's opening sets off the hazard that watches it", () => {
  expect(alone([arm({ when: "door" }), act("ada", "use-door")], { doors: [[2, 1, 2, 2]] }).ada.hp).toBe(290);
});

test("a door drawn over a trapped one takes over its trap, and a door elsewhere does not", () => {
  const rules = seated();
  const draw = (from, to) => rules.send("gm", { type: "add-wall", from, to, kind: "door" });
  const doorAt = (x) => Object.entries(rules.scene.walls).find(([, { from }]) => from[0] === x)[0];
  draw([2, 1], [2, 2]);
  put(rules, { when: "door", door: doorAt(2), damage: 10 });
  draw([2, 1], [2, 3]);
  draw([5, 1], [5, 2]);
  const hpAfterOpening = (x) => {
    rules.send("gm", { type: "set-door", door: doorAt(x), open: true });
    return rules.table.creatures.ada.hp;
  };
  expect([5, 2].map(hpAfterOpening)).toEqual([300, 290]);
});

test("the GM's log says when a hazard has been moved", () => {
  const rules = seated();
  put(rules, { name: "Pit" });
  const [{ id }] = rules.scene.hazards;
  rules.must("gm", { type: "put-hazard", id, hazard: { ...PLAIN_HAZARD, name: "Pit", shape: column(3) } });
  expect(rules.log("gm").split("\n")).toEqual(['Hazard "Pit" is armed.', 'Hazard "Pit" is moved and armed.']);
});

test("a save halves the damage and avoids the condition and the push", () => {
  const blast = arm({
    when: "now",
    shape: { centre: [0, 1], radius: 2 },
    damage: 100,
    save: "agility",
    dc: 60,
    condition: "dazed",
    push: 3,
  });
  expect([60, 59].map((face) => alone([blast], { rolls: { ada: [face] } }).ada)).toMatchObject([
    { hp: 250, at: [1, 1], conditions: [] },
    { hp: 200, at: [4, 1], conditions: ["dazed"] },
  ]);
});

test("a hazard spreads by its squares each round, and not through walls", () => {
  const leak = arm({ when: "now", shape: column(5), damage: 0, layers: { air: "argon" }, spread: 2, times: 2 });
  const { table } = alone([leak, endRound(5)], { walls: [[5, 0, 5, 12]] });
  expect([4, 7, 8].map((x) => squareAt(table.scenes.scene, [x, 5]).air)).toEqual(["breathable", "argon", "breathable"]);
});

test("players see a warning and its countdown, and nothing else of a hazard; the warned hold their breath", () => {
  const rules = seated();
  put(rules, { name: "Secret plan", when: "button", warning: "A hiss", delay: 2, layers: { air: "airless" } });
  expect(rules.known("side:party")).not.toMatch(/Secret|hiss/);
  rules.send("gm", { type: "fire-hazard", id: rules.scene.hazards[0].id });
  expect(rules.view("side:party").scenes.scene.hazards).toMatchObject([{ name: "A hiss", dueAt: 12, layers: {} }]);
  expect(rules.known("side:party")).not.toMatch(/Secret|airless/);
  rules.send("gm", { type: "end-round" });
  rules.send("gm", { type: "end-round" });
  expect(rules.table.creatures.ada.breath).toBe(10);
});

test("a hazard fired in mid-prompt resolves, and the interrupted attack rechecks itself", () => {
  const rules = seated([ada([1, 1], { side: "party" }), orc([2, 1])]);
  rules.declare("gm", "orc", { action: "attack", target: "ada" });
  put(rules, { when: "now", collapse: true });
  expect([rules.scene.stack, rules.table.creatures.ada.hp]).toEqual([[], 200]);
});

test("later zones lie over earlier ones and over paint, and only while they are on", () => {
  const zone = (gravity, shape, on = true) => ({ gm: "zone", zone: { name: "Field", shape, layers: { gravity }, on } });
  const { table } = alone([zone("low", column(3, 6)), zone("high", column(5, 6)), zone("zero", column(6), false)]);
  expect([2, 3, 5, 6].map((x) => squareAt(table.scenes.scene, [x, 1]).gravity)).toEqual([
    "normal",
    "low",
    "high",
    "high",
  ]);
});

test("a hidden zone is in no view, price or preview until someone meets it", () => {
  const rules = seated();
  rules.send("gm", {
    type: "put-zone",
    zone: { name: "Xyl field", shape: column(3), layers: { gravity: "zero" }, on: true, hidden: true },
  });
  expect(rules.known("side:party")).not.toMatch("Xyl");
  rules.declare("ada", "ada", { action: "move", to: [3, 1] });
  expect([rules.table.creatures.ada.tp, rules.view("side:party").scenes.scene.zones.length]).toEqual([4, 1]);
});

test("a preview goes round danger when it can, and warns of it when it cannot", () => {
  const previewOver = (area) => {
    const table = seatedTable([ada([1, 1]), far], [], { paint: [{ area, air: "vacuum" }] });
    return previewOrder(useOf(table, table.creatures.ada, { action: "move", to: [5, 1] })).value.warnings;
  };
  expect([previewOver([3, 0, 3, 2]), previewOver([3, 0, 3, 11])]).toEqual([[], ["Vacuum: death's door at once."]]);
});

test("the forecast spans a hazard's kindest and cruellest dice", () => {
  const plan = { ...PLAIN_HAZARD, shape: column(1), damage: 200, die: 4, save: "agility", condition: "dazed" };
  expect(casualtiesOf(seated().table, plan)).toMatchObject([
    { creature: { id: "ada" }, damage: [25, 200], worst: ["dazed"] },
  ]);
});

test.each(Object.keys(SAMPLES))("nobody in the %s sample is harmed before anyone has acted", (name) => {
  const table = tableFromSample(SAMPLES[name], chance(1).newId);
  const rules = new Rules({ ...table, seats: { gm: { id: "gm", name: "GM", role: "gm", side: "", creatures: [] } } });
  rules.send("gm", { type: "pause", paused: true });
  expect([rules.table.creatures, rules.table.scenes]).toEqual([table.creatures, table.scenes]);
});

test.each([
  [true, 280],
  [false, 300],
])("a hazard that is changed in its countdown runs on only if it keeps its timer (%s)", (keepsTimer, hp) => {
  const rules = seated();
  const plan = { ...PLAIN_HAZARD, when: "button", delay: 1, damage: 10, shape: column(5) };
  put(rules, plan);
  const [{ id }] = rules.scene.hazards;
  rules.must("gm", { type: "fire-hazard", id });
  rules.must("gm", { type: "put-hazard", id, keepsTimer, hazard: { ...plan, damage: 20, shape: column(1) } });
  rules.must("gm", { type: "end-round" });
  expect(rules.table.creatures.ada.hp).toBe(hp);
});

test.each([false, true])("players read that a zone is off only if they knew that it was on (hidden: %s)", (hidden) => {
  const rules = seated();
  const zone = { name: "Fumes", shape: column(9), layers: { air: "argon" }, on: true, hidden };
  rules.must("gm", { type: "put-zone", zone });
  rules.must("gm", { type: "put-zone", id: rules.scene.zones[0].id, zone: { ...zone, on: false } });
  expect(rules.known("side:party").includes("is off")).toBe(!hidden);
});

test("a fire's warning covers what hydrogen adds to its reach, unless that hydrogen is hidden", () => {
  const rules = seated([ada([9, 1], { side: "party" }), far]);
  put(rules, { shape: column(4), when: "round", round: 2, warning: "Fire", fire: true, damage: 10 });
  const isWarned = (audience, to) => {
    const view = rules.view(audience);
    return /inside "Fire"/.test(previewOrder(useOf(view, view.creatures.ada, { action: "move", to })).value.warnings);
  };
  const warned = () => ["gm", "side:party"].flatMap((who) => [isWarned(who, [7, 1]), isWarned(who, [8, 1])]);
  expect(warned()).toEqual([false, false, false, false]);
  const pocket = { name: "Pocket", on: true, hidden: true, shape: column(4), layers: { air: "hydrogen" } };
  rules.must("gm", { type: "put-zone", zone: pocket });
  expect(warned()).toEqual([true, false, false, false]);
  rules.must("gm", { type: "paint", shape: column(4), layers: { air: "hydrogen" } });
  expect(warned()).toEqual([true, false, true, false]);
});

test("a hazard that spreads over someone is not set off by them", () => {
  const rules = seated([ada([4, 1], { side: "party" }), orc([6, 1]), { id: "cy", at: [7, 1] }]);
  put(rules, { shape: { area: [5, 1, 5, 1] }, when: "enter", spread: 1, times: 6, damage: 10 });
  rules.declare("ada", "ada", { action: "move", to: [5, 1] });
  expect([rules.scene.hazards[0].fired, rules.table.creatures.orc.hp]).toEqual([1, 300]);
  rules.must("gm", { type: "end-round" });
  const { orc: near, cy: further } = rules.table.creatures;
  expect([rules.scene.hazards[0].fired, near.hp, further.hp]).toEqual([2, 290, 300]);
});

test("a hazard that is armed for round 1 fires as the fight begins, with no time for its warning", () => {
  const rules = seated();
  rules.must("gm", { type: "end-fight" });
  put(rules, { when: "round", round: 1, damage: 10, warning: "Hissing", layers: { air: "airless" } });
  rules.must("gm", { type: "start-fight", creatures: ["ada", "orc"] });
  expect(rules.table.creatures.ada).toMatchObject({ hp: 290, breath: 0 });
});

test("a forecast counts its own hazard alone, even while the round's last action waits on a prompt", () => {
  const rules = seated([ada([1, 1], { side: "party" }), orc([2, 1])]);
  put(rules, { when: "now", delay: 1, damage: 200 });
  rules.must("gm", { type: "set-round", round: 1, actions: 9 });
  rules.must("ada", { type: "pass", actors: ["ada"] });
  rules.declare("gm", "orc", { action: "attack", target: "ada" });
  expect([rules.open(), rules.scene.fight.actions]).toEqual([["ada"], 10]);
  expect(casualtiesOf(rules.view("gm"), { ...PLAIN_HAZARD, shape: column(9), damage: 1 })).toEqual([]);
});

test("lightning is forecast to strike its quarry alone", () => {
  const bolt = { ...PLAIN_HAZARD, shape: column(1, 2), damage: 10 };
  const view = seated([ada([1, 1], { side: "party" }), orc([2, 1])]).view("gm");
  expect(casualtiesOf(view, bolt, "orc").map(({ creature }) => creature.id)).toEqual(["orc"]);
});

test("a hazard that has spread since round 1 gives time for a breath", () => {
  const rules = seated([ada([3, 1], { side: "party" }), far]);
  rules.must("gm", { type: "end-fight" });
  put(rules, { when: "round", round: 1, spread: 1, times: 5, warning: "Hissing", layers: { air: "airless" } });
  rules.must("gm", { type: "start-fight", creatures: ["ada", "orc"] });
  for (let round = 0; round < 2; round++) rules.must("gm", { type: "end-round" });
  expect(rules.table.creatures.ada.breath).toBeGreaterThan(0);
});

test("the forecast counts a fall that would outlast the round", () => {
  const pit = { ...PLAIN_HAZARD, shape: column(1), layers: { height: -12 } };
  const hardy = ada([1, 1], { side: "party", maxHp: 1000 });
  expect(casualtiesOf(seated([hardy, far]).table, pit)).toMatchObject([{ damage: [300, 300] }]);
});

test("a floor that collapses on entering waits for someone to be on it", () => {
  const rules = new Rules(seatedTable([ada([1, 1]), far], [], { paint: [{ ...column(0, 9), gravity: "zero" }] }));
  put(rules, { name: "Floor", shape: column(3), when: "enter", collapse: true });
  rules.edit("ada", { altitude: 2 });
  rules.edit("ada", { at: [3, 1], altitude: 2 });
  expect([rules.table.creatures.ada.at, rules.scene.hazards[0].fired]).toEqual([[3, 1], 0]);
  rules.edit("ada", { altitude: 0 });
  expect(rules.scene.hazards[0].fired).toBe(1);
});
