import { expect, test } from "vitest";
import { act, ada, bo, endRound, fight, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const far = orc([18, 10]);
const HERE = [0, 0, 4, 4];
const flood = (layers, warned) => ({ gm: "paint", area: HERE, ...layers, warned });
const alone = (sheet, steps, rest) => fight([ada([1, 1], sheet), far], steps, rest).ada;
const airless = { air: "airless" };

test("suffocation is nonlethal to 0 HP, then brings death's door, then takes wounds", () => {
  const after = (rounds) => alone({ dt: 90 }, [flood(airless), endRound(rounds)]);
  expect([after(2).hp, after(3).conditions, after(4).conditions, after(4).wounds, after(5).wounds]).toEqual([
    100,
    ["unconscious"],
    ["unconscious", "deaths-door"],
    3,
    2,
  ]);
});

test("a negative Vitality makes suffocation worse, but takes nothing off held breath", () => {
  expect(alone({ scores: { vitality: -20 } }, [flood(airless, true), endRound(11)]).hp).toBe(180);
});

test.each([
  [4, 10],
  [5, 20],
  [10, 30],
])("Vitality %d holds its breath for %d round ends", (vitality, rounds) => {
  const hpAfter = (count) => alone({ scores: { vitality } }, [flood(airless, true), endRound(count)]).hp;
  expect([hpAfter(rounds), hpAfter(rounds + 1)]).toEqual([300, 200 + vitality]);
});

test("walking into bad air that can be seen is knowing, and breathing resets the count", () => {
  const paint = [{ area: [3, 0, 5, 11], ...airless }];
  const enter = act("ada", "move", [3, 1]);
  expect(alone({}, [enter, endRound(4)], { paint }).breath).toBe(6);
  expect(alone({}, [enter, endRound(4), act("ada", "move", [2, 1]), enter], { paint }).breath).toBe(10);
});

test("vacuum is death's door at once, awake until the round ends, with no held breath and no stabilising", () => {
  const steps = [flood({ air: "vacuum" }, true), act("ada", "stabilise"), act("ada", "move", [2, 1])];
  expect(fight([ada([1, 1]), far], steps)).toMatchObject({ refused: [1], ada: { conditions: ["deaths-door"] } });
  expect(alone({}, [...steps, endRound()]).wounds).toBe(2);
});

test.each([
  [{ traits: ["space-adapted"] }, 300, 300],
  [{ items: [{ name: "Suit", slot: "worn", grants: "sealed-suit" }] }, 300, 300],
  [{ items: [{ name: "Suit", slot: "worn", grants: "sealed-suit", hp: 0 }] }, 200, 0],
  [{ traits: ["no-breath"] }, 300, 0],
])("%j has %d HP after a round without air, and %d in vacuum", (sheet, ...hp) => {
  expect(["airless", "vacuum"].map((air) => alone(sheet, [flood({ air }), endRound()]).hp)).toEqual(hp);
});

test("hydrogen cannot be breathed, and fire in it deals double and reaches 3 m further", () => {
  const blaze = {
    gm: "hazard",
    hazard: { name: "Fire", when: "now", shape: { area: [1, 1, 1, 1] }, damage: 40, fire: true },
  };
  const result = fight([ada([4, 1]), bo([5, 1])], [flood({ air: "hydrogen" }), blaze]);
  expect([result.ada.hp, result.ada.breath, result.bo.hp]).toEqual([220, 0, 300]);
});

test("helium poisons after 10 minutes, and blacking out from it is death's door", () => {
  const after = (rounds) => alone({}, [flood({ air: "helium" }), endRound(rounds)]);
  expect([after(100).hp, after(101).hp, after(103).conditions.includes("deaths-door")]).toEqual([300, 200, true]);
});

test("in helium a throw goes four times as far for half the damage", () => {
  const steps = [flood({ air: "helium" }), act("ada", "attack", "orc")];
  expect(fight([ada([1, 1], { weapon: { kind: "thrown", range: 2 } }), orc([9, 1])], steps).orc.hp).toBe(250);
});

const litter = (...weights) => ada([1, 1], { items: weights.map((weight) => ({ name: `${weight} kg`, weight })) });
const drop = (weight) => act("ada", "drop", null, { item: `${weight} kg` });
const altitudes = ({ table }) => Object.values(table.scenes.scene.loot).map(({ altitude }) => altitude ?? 0);

test("helium lifts loose items under 1 kg by 5 m a round, up to 50 m, until it has gone", () => {
  const after = (...steps) =>
    altitudes(fight([litter(0.9, 1), far], [flood({ air: "helium" }), drop(0.9), drop(1), ...steps]));
  expect(after()).toEqual([0, 0]);
  expect(after(endRound(2))).toEqual([10, 0]);
  expect(after({ gm: "advance", minutes: 5 })).toEqual([50, 0]);
  expect(after(endRound(2), flood({ air: "breathable" }), endRound())).toEqual([0, 0]);
});

test("an item that has floated out of reach cannot be picked up", () => {
  const pickUp = act("ada", "swap-items", null, { item: "0.5 kg" });
  const refusedIn = (air) => fight([litter(0.5), far], [flood({ air }), drop(0.5), endRound(), pickUp]).refused;
  expect([refusedIn("breathable"), refusedIn("helium")]).toEqual([[], [3]]);
});

test("a floating item gives away neither a hidden zone nor a place that a player cannot see", () => {
  const playerLogAfter = (hidden, walls) => {
    const table = seatedTable([bo([10, 1]), litter(0.5)], ["bo"], { walls });
    table.scenes.scene.fog = "sight";
    const rules = new Rules(table);
    rules.declare("gm", "ada", { action: "drop", item: "0.5 kg" });
    rules.must("gm", { type: "place-creature", creature: "ada", at: [1, 9] });
    const zone = { name: "Leak", shape: { area: HERE }, layers: { air: "helium" }, on: true, hidden };
    rules.must("gm", { type: "put-zone", zone });
    rules.must("gm", { type: "end-round" });
    return rules.log("side:bo");
  };
  expect(playerLogAfter(false, [])).toMatch("floats up");
  expect(playerLogAfter(true, [])).not.toMatch("floats up");
  expect(playerLogAfter(false, [[6, 0, 6, 12]])).not.toMatch("floats up");
});

test("argon takes 20 off Agility and 20 off attacks while it is breathed", () => {
  const steps = [flood({ air: "argon" }), act("ada", "attack", "orc")];
  expect(fight([ada([4, 1], { weapon: { score: "agility" } }), orc([5, 1])], steps).log).toMatch(
    "Attack 10 = 50 d100 − 20 Agility − 20 argon-sick",
  );
});

test("liquid over a creature's head leaves it no air, and 1 m does for the prone", () => {
  const breathIn = (depth, sheet = {}) => alone(sheet, [flood({ surface: "liquid", depth })]).breath;
  expect([breathIn(1), breathIn(2), breathIn(2, { traits: ["swimmer"] }), breathIn(1, { stance: "prone" })]).toEqual([
    null,
    0,
    null,
    0,
  ]);
});

test("the buried have no air and cannot move until they dig out", () => {
  const bury = { gm: "hazard", hazard: { name: "Sand", when: "now", shape: { area: HERE }, condition: "buried" } };
  expect(fight([ada([1, 1]), far], [bury, act("ada", "move", [2, 1]), endRound(), act("ada", "escape")])).toMatchObject(
    { refused: [1], ada: { hp: 200, breath: null } },
  );
});

// Space, an airlock, a hall and a cabin, in a row, with a door between each.
const ship = {
  size: [8, 1],
  paint: [
    { area: [0, 0, 0, 0], air: "vacuum" },
    { area: [1, 0, 7, 0], sealed: true },
  ],
  doors: [
    [1, 0, 1, 1],
    [3, 0, 3, 1],
    [6, 0, 6, 1],
  ],
};
const crew = [ada([1, 0], { traits: ["sealed-suit"] }), bo([5, 0]), orc([7, 0])];
const door = (by, index) => act(by, "use-door", null, { choice: `door-${index}` });

test("opening a door to vacuum empties every connected room, and no other", () => {
  expect(fight(crew, [door("ada", 0)], ship).bo.hp).toBe(300);
  expect(fight(crew, [door("ada", 0), act("ada", "move", [2, 0]), door("ada", 1)], ship)).toMatchObject({
    refused: [],
    bo: { hp: 0 },
    orc: { hp: 300 },
  });
});

test("air returns only to a room that has been closed", () => {
  const refill = { gm: "repressurise", at: [2, 0] };
  const steps = [door("ada", 0), refill, door("ada", 0), refill, act("ada", "move", [2, 0]), door("ada", 1)];
  expect(fight(crew, steps, ship)).toMatchObject({ refused: [1], bo: { hp: 300 } });
  expect(fight(crew, [...steps.slice(0, 4), refill], ship).refused).toEqual([1, 4]);
});

test("air does not return to a room with a vacuum zone in it", () => {
  const rules = new Rules(seatedTable(crew, [], ship));
  const zone = { name: "Rift", shape: { area: [2, 0, 2, 0] }, layers: { air: "vacuum" }, on: true, hidden: false };
  rules.must("gm", { type: "put-zone", zone });
  expect(rules.send("gm", { type: "repressurise", at: [1, 0] })).toMatch("A vacuum zone");
});

test("a locked door does not open for a creature", () => {
  const rules = new Rules(seatedTable(crew, [], ship));
  rules.send("gm", { type: "set-door", door: "door-0", locked: true });
  expect(rules.declare("gm", "ada", { action: "use-door" })).toMatch("The door is locked.");
});
