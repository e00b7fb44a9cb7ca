import { expect, test } from "vitest";
import { act, ada, EVERYWHERE, endRound, fight, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const far = orc([18, 10]);
const cliff = (height, layers = {}) => ({
  paint: [
    { area: EVERYWHERE, ...layers },
    { area: [2, 0, 9, 11], height },
  ],
});
const drop = (metres, deliberate) => ({ gm: "drop", target: "ada", metres, deliberate });

test("a step up of over 1 m needs Climb or Jump", () => {
  expect(fight([ada([1, 1]), far], [act("ada", "move", [2, 1])], cliff(1)).refused).toEqual([]);
  expect(fight([ada([1, 1]), far], [act("ada", "move", [2, 1])], cliff(2)).refused).toEqual([0]);
});

test("Climb covers speed, hangs part-way, and goes on from there", () => {
  const up = act("ada", "climb", [2, 1]);
  expect(fight([ada([1, 1]), far], [up, act("ada", "move", [0, 1])], cliff(10))).toMatchObject({
    refused: [1],
    ada: { at: [1, 1], altitude: 6, tp: 3, conditions: ["climbing"] },
  });
  expect(fight([ada([1, 1]), far], [up, up], cliff(10)).ada).toMatchObject({ at: [2, 1], altitude: 0, conditions: [] });
  expect(fight([ada([2, 1]), far], [act("ada", "climb", [1, 1])], cliff(10)).ada).toMatchObject({
    at: [1, 1],
    altitude: 4,
    hp: 300,
  });
});

test.each([
  [-10, { altitude: 16, conditions: [{ name: "climbing" }] }],
  [4, { altitude: 2, conditions: [{ name: "climbing" }] }],
  [9, { altitude: 0, conditions: [] }],
])("a climber keeps its level when the ground beneath is painted to %d m, unless that is above it", (height, after) => {
  const rules = new Rules(seatedTable([ada([1, 1]), far], [], cliff(10)));
  rules.declare("gm", "ada", { action: "climb", to: [2, 1] });
  rules.must("gm", { type: "paint", shape: { squares: [[1, 1]] }, layers: { height } });
  expect(rules.table.creatures.ada).toMatchObject({ ...after, hp: 300 });
});

test("a climber who is stunned falls", () => {
  const rules = new Rules(seatedTable([ada([1, 1]), far], [], cliff(10)));
  rules.declare("gm", "ada", { action: "climb", to: [2, 1] });
  rules.send("gm", { type: "affect", creatures: ["ada"], condition: "stunned" });
  expect(rules.table.creatures.ada).toMatchObject({ altitude: 0, hp: 150, stance: "prone" });
});

test("Climb in zero gravity costs more than a round's TP, and so is a long action", () => {
  const steps = [act("ada", "climb", [2, 1])];
  expect(fight([ada([1, 1]), far], steps, cliff(4, { gravity: "zero" })).ada).toMatchObject({ at: [1, 1], tp: 0 });
  expect(fight([ada([1, 1]), far], [...steps, endRound()], cliff(4, { gravity: "zero" })).ada).toMatchObject({
    at: [2, 1],
    tp: 4,
  });
});

test.each([
  [29, "normal", 2],
  [30, "normal", 3],
  [-40, "normal", 1],
  [15, "low", 4],
])("Agility %d in %s gravity jumps %d m", (agility, gravity, metres) => {
  const leap = (height) =>
    fight([ada([1, 1], { scores: { agility } }), far], [act("ada", "jump", [2, 1])], cliff(height, { gravity })).ada.at;
  expect([leap(metres), leap(metres + 1)]).toEqual([
    [2, 1],
    [1, 1],
  ]);
});

test("a climber jumps 2 m, and a jump in zero gravity does not come down", () => {
  expect(fight([ada([1, 1]), far], [act("ada", "climb", [2, 1]), act("ada", "jump", [2, 1])], cliff(8)).ada.at).toEqual(
    [2, 1],
  );
  expect(fight([ada([1, 1]), far], [act("ada", "jump")], cliff(0, { gravity: "zero" })).ada.altitude).toBe(1);
});

test("stepping off a ledge is a deliberate fall; unhurt, the move goes on", () => {
  const stepOff = (height) =>
    fight([ada([2, 1], { hp: 900 }), far], [act("ada", "move", [0, 1]), endRound()], cliff(height)).ada;
  expect(stepOff(10)).toMatchObject({ at: [0, 1], hp: 900, stance: "standing" });
  expect(stepOff(14)).toMatchObject({ at: [1, 1], hp: 800, stance: "prone" });
});

test.each([
  [1, {}, 0],
  [2, {}, 50],
  [3, {}, 50],
  [3, { gravity: "high" }, 150],
  [3, { gravity: "low" }, 0],
  [4, { gravity: "low" }, 25],
  [8, { surface: "liquid" }, 100],
  [8, { surface: "non-newtonian" }, 200],
  [31, { surface: "soft" }, 0],
  [32, { surface: "soft" }, 50],
  [100, {}, 2500],
  [300, {}, 2500],
])("a fall of %d m onto %j deals %d", (metres, layers, damage) => {
  expect(fight([ada([1, 1], { hp: 5000 }), far], [drop(metres), endRound(8)], cliff(0, layers)).ada.hp).toBe(
    5000 - damage,
  );
});

test("a fall covers 10 m at once, then 20, 40 and 50 a round", () => {
  const after = (rounds) => fight([ada([1, 1]), far], [drop(500), ...(rounds ? [endRound(rounds)] : [])]).ada.altitude;
  expect([0, 1, 2, 3, 4].map(after)).toEqual([490, 470, 430, 380, 330]);
});

test("fall damage above current HP kills, or by a setting brings death's door", () => {
  const fall = (hp, settings = {}) => fight([ada([1, 1], { hp }), far], [drop(4)], { settings }).ada.conditions;
  expect([fall(99), fall(100), fall(101), fall(99, { lethalFalls: "deaths-door" })]).toEqual([
    ["dead"],
    ["deaths-door"],
    [],
    ["deaths-door"],
  ]);
});

test("under 100 HP after 10 m is death's door and unconscious, and 100 HP is not", () => {
  const fall = (hp) => fight([ada([1, 1], { hp }), far], [drop(10)]).ada.conditions;
  expect([fall(349), fall(350)]).toEqual([["deaths-door", "unconscious"], []]);
});

test("a floating creature falls when gravity returns", () => {
  const steps = [drop(6), { gm: "paint", area: EVERYWHERE, gravity: "normal" }];
  expect(fight([ada([1, 1]), far], steps, cliff(0, { gravity: "zero" })).ada).toMatchObject({ altitude: 0, hp: 150 });
});

test("a climber who is knocked prone falls, and so does a captive carried over a drop", () => {
  const steps = [act("ada", "climb", [2, 1]), act("orc", "trip", "ada")];
  expect(fight([ada([1, 1], { speed: 1 }), orc([1, 2])], steps, cliff(10)).ada).toMatchObject({
    altitude: 0,
    conditions: [],
  });
  const pit = { size: [9, 1], paint: [{ area: [2, 0, 3, 0], height: -4 }] };
  expect(
    fight([ada([1, 0]), orc([0, 0])], [act("ada", "grapple", "orc"), act("ada", "dive", [4, 0])], pit).orc.hp,
  ).toBe(100);
});
