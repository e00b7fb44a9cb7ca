import { expect, test } from "vitest";
import { act, ada, answer, bo, fight, GUN, orc } from "../support/fight.ts";

const hit = [act("ada", "attack", "orc")];
const duel = (adaSheet, orcSheet, steps = hit, rest = {}) =>
  fight([ada([1, 1], adaSheet), orc([2, 1], orcSheet)], steps, rest);

test("an attack hits unless its total is 0 or less", () => {
  const clumsy = { scores: { muscle: -20 } };
  expect(duel(clumsy, {}, hit, { rolls: { ada: [20] } }).orc.hp).toBe(300);
  expect(duel(clumsy, {}, hit, { rolls: { ada: [21] } }).orc.hp).toBe(220);
});

test("an attack needs range and a line of fire, and a refused one costs nothing", () => {
  const archers = [ada([1, 1], { weapon: GUN }), orc([12, 1]), bo([5, 5])];
  const result = fight(archers, [act("ada", "attack", "orc"), act("ada", "attack", "bo")], { walls: [[0, 3, 20, 3]] });
  expect(result.refusals).toEqual([expect.stringMatching("11 m away"), expect.stringMatching("A wall is between")]);
  expect(result.ada.tp).toBe(5);
});

test("range uses the largest of the three axes", () => {
  expect(duel({}, {}, hit, { paint: [{ area: [2, 1, 2, 1], height: 2 }] }).refused).toEqual([0]);
  expect(duel({}, {}, hit, { paint: [{ area: [2, 1, 2, 1], height: 1 }] }).refused).toEqual([]);
});

test("a natural 96 is a critical, and a total of 96 is not", () => {
  const strong = { scores: { muscle: 10 } };
  expect(duel(strong, {}, hit, { rolls: { ada: [96] } }).orc.hp).toBe(80);
  expect(duel(strong, {}, hit, { rolls: { ada: [95] } }).orc.hp).toBe(190);
});

test("damage goes through DR, is rounded down once, then loses passive DT and Block", () => {
  const result = duel(
    { scores: { muscle: 7 } },
    { dr: 15, dt: 4, scores: { fortitude: 5 } },
    [...hit, answer("orc", "block")],
    { rolls: { ada: [99] } },
  );
  // (100 + 7) × 2 × 0.85 = 181.9
  expect(result.orc.hp).toBe(300 - (181 - 4 - 55));
  expect(result.log).toMatch("Damage 122 = (100 weapon + 7 Muscle) ×2 critical − 15% DR − 4 passive DT − 55 Block");
});

test("DR stops at 80, each point beyond is 5 passive DT, and damage never goes below 0", () => {
  expect(duel({}, { dr: 82 }).orc.hp).toBe(290);
  expect(duel({}, { dr: 95 }).orc.hp).toBe(300);
});

test("a Dodge must reach the attack's total, and armour caps what Agility adds", () => {
  const dodge = [...hit, answer("orc", "dodge")];
  const rolls = { ada: [60], orc: [30] };
  expect(duel({}, { scores: { agility: 30 } }, dodge, { rolls }).orc).toMatchObject({ hp: 300, tp: 4 });
  expect(duel({}, { scores: { agility: 30 }, maxAgility: 29 }, dodge, { rolls }).orc).toMatchObject({ hp: 200, tp: 4 });
});

test("a defence is paid for even when the attack would have missed", () => {
  expect(duel({ scores: { muscle: -60 } }, {}, [...hit, answer("orc", "block")]).orc).toMatchObject({
    hp: 300,
    tp: 4.5,
  });
});

test("melee always hits the prone, who may Block but not Dodge", () => {
  const result = duel(
    { scores: { muscle: -10 } },
    { stance: "prone" },
    [...hit, answer("orc", "dodge"), answer("orc", "block")],
    { rolls: { ada: [1] } },
  );
  expect(result).toMatchObject({ refused: [1], orc: { hp: 260 } });
});

test("lying prone takes 50 off a shot, unless it is point-blank", () => {
  const shoot = (at, face) =>
    fight([ada([1, 1], { weapon: GUN }), orc(at, { stance: "prone" })], hit, { rolls: { ada: [face] } }).orc.hp;
  expect([shoot([5, 1], 50), shoot([5, 1], 51), shoot([2, 1], 1)]).toEqual([300, 200, 200]);
});

test("only the first attack on a creature that has run out of TP ignores its passive dodge", () => {
  const creatures = [ada([1, 1], { weapon: GUN }), orc([5, 1], { stance: "prone", tp: 0 })];
  expect(fight(creatures, [...hit, ...hit]).orc.hp).toBe(200);
});

test("the distracted cannot dodge", () => {
  expect(duel({}, { conditions: ["distracted"] }, [...hit, answer("orc", "dodge")]).refused).toEqual([1]);
});

test("an empty gun is not told to reload when there is nothing to load it with", () => {
  const refusalWith = (gun) =>
    fight([ada([1, 1], { weapon: { ...GUN, ...gun } }), orc([5, 1])], [...hit, ...hit]).refusals[0];
  expect(refusalWith({ capacity: 1 })).toMatch("is empty. Reload it.");
  expect(refusalWith({ capacity: 1, ammunition: "Slugs" })).toMatch("is empty, and ada is out of Slugs.");
});

test("a gun fires until it is empty; a failed Reload depletes it, and a passed one fills it", () => {
  const creatures = [ada([1, 1], { weapon: { ...GUN, capacity: 1 } }), orc([5, 1])];
  const steps = [...hit, ...hit, act("ada", "reload"), ...hit, act("ada", "reload")];
  expect(fight(creatures, steps, { rolls: { ada: [50, 50] } }).refused).toEqual([1]);
  expect(fight(creatures, steps, { rolls: { ada: [50, 49] } }).refused).toEqual([1, 3, 4]);
});
