import { expect, test } from "vitest";
import { act, ada, answer, bo, endRound, fight, GUN, orc } from "../support/fight.ts";

const duel = (adaSheet, orcSheet, steps, orcRolls = []) =>
  fight([ada([1, 1], adaSheet), orc([2, 1], orcSheet)], steps, { rolls: { orc: orcRolls } });
const strong = { scores: { muscle: 20 } };
const on = (action, more) => act("ada", action, "orc", more);

test.each([
  ["tackle", 1, 25],
  ["wallop", 3, 50],
  ["grapple", 2, 50],
  ["disarm", 2, 50],
  ["sunder", 2, 30],
  ["trip", 1, 50],
  ["steal", 1, 50],
  ["feint", 1, 50],
  ["taunt", 1, 50],
  ["discourage", 1, 50],
])("%s costs %d TP and %d SP, and provokes", (action, tp, sp) => {
  const result = duel({}, { items: [{ name: "purse", slot: "belt" }] }, [on(action), answer("orc", "strike")]);
  expect(result).toMatchObject({ refused: [], ada: { tp: 5 - tp, sp: 200 - sp, hp: 200 } });
});

test("a tackler falls prone even when the target keeps its balance", () => {
  expect(duel({}, {}, [on("tackle")])).toMatchObject({ ada: { stance: "prone" }, orc: { stance: "standing" } });
});

test("Disarm deals its damage, and a failed Bodyguard drops the weapon in the target's square", () => {
  const result = duel(strong, {}, [on("disarm")], [19]);
  expect([result.orc.hp, result.orc.items, Object.values(result.table.scenes.scene.loot)]).toMatchObject([
    180,
    [],
    [{ at: [2, 1] }],
  ]);
  expect(duel(strong, {}, [on("disarm")], [20]).orc.items).toHaveLength(1);
});

test("Sunder is −40 to hit and gives the item half the damage; a broken weapon attacks at −50", () => {
  expect(fight([ada([1, 1]), orc([2, 1])], [on("sunder")], { rolls: { ada: [40] } }).orc.hp).toBe(300);
  expect(duel({}, {}, [on("sunder")]).orc).toMatchObject({ hp: 200, items: [{ hp: 50 }] });
  expect(duel({}, {}, [on("sunder"), on("sunder"), act("orc", "attack", "ada")]).ada.hp).toBe(300);
});

test("Trip's DC is the damage dealt", () => {
  const stance = (face) => duel({}, { dr: 40 }, [on("trip")], [face]).orc.stance;
  expect([stance(59), stance(60)]).toEqual(["prone", "standing"]);
});

test("Steal takes only what is in view and neither held nor worn", () => {
  const items = [
    { name: "map", slot: "pack" },
    { name: "purse", slot: "belt" },
  ];
  const result = duel(
    strong,
    { items },
    [on("steal", { piece: "map" }), on("steal", { piece: "weapon" }), on("steal", { piece: "purse" })],
    [19],
  );
  expect(result).toMatchObject({ refused: [0, 1], ada: { items: [{ name: "weapon" }, { name: "purse" }] } });
});

test("Steal takes one of a stack", () => {
  const { sheets } = duel(
    strong,
    { items: [{ name: "coin", slot: "belt", quantity: 5 }] },
    [on("steal", { piece: "coin" })],
    [19],
  );
  const coinsOf = ({ items }) => items.find(({ name }) => name === "coin").quantity;
  expect([coinsOf(sheets.ada), coinsOf(sheets.orc)]).toEqual([1, 4]);
});

test("a Feint bars Dodge and Block against one attack, until the end of the next round", () => {
  const blocked = [on("attack"), answer("orc", "block")];
  expect(duel({}, {}, [on("feint"), ...blocked, ...blocked]).refused).toEqual([2]);
  expect(duel({}, {}, [on("feint"), endRound(), ...blocked]).refused).toEqual([3]);
  expect(duel({}, {}, [on("feint"), endRound(2), ...blocked]).refused).toEqual([]);
  expect(duel({}, { scores: { muscle: 51 } }, [on("feint"), ...blocked]).refused).toEqual([]);
});

test("a Wallop distracts, and hurts again each round for 25 SP until it cannot be paid", () => {
  expect(duel({ ...strong, sp: 100 }, {}, [on("wallop"), endRound(2)], [19])).toMatchObject({
    ada: { sp: 0 },
    orc: { hp: 270, conditions: ["walloped", "distracted"] },
  });
  expect(duel({ ...strong, sp: 100 }, {}, [on("wallop"), endRound(3)], [19]).orc).toMatchObject({
    hp: 270,
    conditions: [],
  });
});

test("a Wallop ends when the target gets out of reach, or the attacker does something else", () => {
  expect(duel(strong, {}, [on("wallop"), act("orc", "move", [6, 1])], [19]).orc.conditions).toEqual([]);
  expect(duel(strong, {}, [on("wallop"), act("ada", "crouch")], [19]).orc.conditions).toEqual([]);
});

test("Taunt enrages, which a setting makes a penalty; no word crosses a vacuum", () => {
  const creatures = [ada([1, 1], { skills: { intimidation: 60 } }), orc([6, 1], { weapon: GUN })];
  expect(fight(creatures, [on("taunt"), act("orc", "attack", "ada")], { settings: { moodPenalty: 50 } })).toMatchObject(
    { ada: { hp: 300 }, orc: { conditions: ["enraged"] } },
  );
  expect(fight(creatures, [on("taunt")], { paint: [{ area: [3, 0, 3, 11], air: "vacuum" }] }).refused).toEqual([0]);
});

test("the discouraged take no step nearer for the rest of the round", () => {
  const creatures = [ada([1, 1], { skills: { intimidation: 60 } }), orc([6, 1])];
  const steps = [
    on("discourage"),
    act("orc", "move", [5, 1]),
    act("orc", "dive", [4, 1]),
    act("orc", "move", [6, 3]),
    endRound(),
    act("orc", "move", [3, 1]),
  ];
  expect(fight(creatures, steps).refused).toEqual([1, 2]);
});

test("one creature's Feint does not undo another's", () => {
  const steps = [on("feint"), act("bo", "feint", "orc"), on("attack"), answer("orc", "block")];
  expect(fight([ada([1, 1]), orc([2, 1]), bo([3, 1])], steps).refused).toEqual([3]);
});
