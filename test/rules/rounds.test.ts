import { expect, test } from "vitest";
import { actionLimit } from "../../shared/combat/rounds.ts";
import { act, ada, answer, bo, endRound, fight, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const crowd = (count) =>
  Array.from({ length: count }, (_, index) => ({ id: `c${index}`, at: [index % 20, Math.floor(index / 20)] }));

test.each([
  [2, 10],
  [14, 10],
  [15, 15],
  [19, 15],
  [20, 20],
  [34, 30],
])("%d creatures share %d actions a round", (count, limit) => {
  const { table, scene } = new Rules(seatedTable(crowd(count)));
  expect(actionLimit(table, scene)).toBe(limit);
});

test.each([
  [9, 5],
  [10, 6],
  [20, 7],
])("level %d has %d TP", (level, tp) => {
  expect(fight([ada([1, 1], { level })], []).ada.tp).toBe(tp);
});

test("a round ends when every able creature has passed or has no TP", () => {
  const creatures = [ada([1, 1], { tp: 1 }), orc([9, 9]), bo([5, 5], { conditions: ["unconscious"] })];
  expect(fight(creatures, [act("orc", "pass")]).round).toBe(1);
  expect(fight(creatures, [act("orc", "pass"), act("ada", "move", [2, 1])])).toMatchObject({
    round: 2,
    ada: { tp: 5 },
  });
});

test("a creature that passed still reacts, and withdraws its pass by acting", () => {
  const steps = [
    act("orc", "pass"),
    act("ada", "attack", "orc"),
    answer("orc", "block"),
    act("orc", "attack", "ada"),
    act("ada", "pass"),
  ];
  expect(fight([ada([1, 1]), orc([2, 1])], steps)).toMatchObject({ refused: [], round: 1 });
});

test("with nobody able, the round waits for the GM", () => {
  const asleep = [ada([1, 1], { conditions: ["unconscious"] })];
  expect(fight(asleep, [{ gm: "paint", area: [0, 0, 0, 0], terrain: "difficult" }]).round).toBe(1);
  expect(fight(asleep, [endRound()]).round).toBe(2);
});

test("outside a fight nothing costs TP, nothing provokes, and a move has no limit", () => {
  const rules = new Rules(seatedTable([ada([3, 1]), orc([2, 1])]));
  rules.send("gm", { type: "end-fight" });
  expect(rules.declare("gm", "ada", { action: "move", to: [19, 11] })).toBeUndefined();
  expect(rules.table.creatures.ada).toMatchObject({ at: [19, 11], tp: 5 });
});

test("only those whom the GM names are in a fight, and a pause stops declarations", () => {
  const rules = new Rules(seatedTable([ada([3, 1]), orc([9, 1])]));
  rules.send("gm", { type: "end-fight" });
  rules.send("gm", { type: "start-fight", creatures: ["ada"] });
  expect(rules.declare("gm", "orc", { action: "move", to: [9, 2] })).toMatch("not in this fight");
  rules.send("gm", { type: "pause", paused: true });
  expect(rules.declare("gm", "ada", { action: "move", to: [3, 2] })).toMatch("paused");
});
