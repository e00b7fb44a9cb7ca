import { expect, test } from "vitest";
import { act, ada, answer, bo, fight, orc } from "../support/fight.ts";

const far = orc([18, 10]);

test("a refused move says when the load has halved the speed", () => {
  const laden = ada([0, 0], { items: [{ name: "Anvil", weight: 500 }] });
  expect(fight([laden, far], [act("ada", "move", [4, 0])]).refusals).toEqual([
    "That is 4 m of movement; ada can cover 3 m, at half speed for the load.",
  ]);
});

test("Move covers speed in metres, and a diagonal counts one", () => {
  expect(fight([ada([0, 0]), far], [act("ada", "move", [6, 6])]).ada).toMatchObject({ at: [6, 6], tp: 4 });
  expect(fight([ada([0, 0]), far], [act("ada", "move", [7, 0])]).refusals).toEqual([
    "That is 7 m of movement; ada can cover 6 m.",
  ]);
});

test("with alternating diagonals, every second one counts two", () => {
  const settings = { diagonals: "alternate" };
  expect(
    fight([ada([0, 0]), far], [act("ada", "move", [5, 4]), act("ada", "move", [4, 4])], { settings }).refused,
  ).toEqual([0]);
});

test("each metre of difficult ground costs two", () => {
  const paint = [{ area: [2, 0, 19, 11], terrain: "difficult" }];
  expect(
    fight([ada([1, 1]), far], [act("ada", "move", [5, 1]), act("ada", "move", [4, 1])], { paint }).refused,
  ).toEqual([0]);
});

test("a path goes round a wall, and the detour counts", () => {
  const walls = [[3, 0, 3, 3]];
  const steps = [act("ada", "move", [3, 0]), act("ada", "move", [3, 1])];
  expect(fight([ada([2, 0]), far], steps, { walls })).toMatchObject({ refused: [0], ada: { at: [3, 1] } });
});

test.each([
  [
    [2, 2],
    [3, 3],
  ],
  [
    [3, 3],
    [2, 2],
  ],
  [
    [3, 2],
    [2, 3],
  ],
  [
    [2, 3],
    [3, 2],
  ],
])("no step passes diagonally through the corner where walls meet: %j to %j", (from, to) => {
  const walls = [
    [3, 0, 3, 3],
    [0, 3, 3, 3],
  ];
  expect(fight([ada(from, { speed: 1 }), far], [act("ada", "move", to)], { walls }).refused).toEqual([0]);
});

test("a wall off the grid blocks as it is drawn", () => {
  const walls = [[2.8, 0, 3.3, 12]];
  expect(fight([ada([2, 5]), far], [act("ada", "move", [3, 5])], { walls }).refused).toEqual([0]);
});

test("a creature passes through allies but not enemies, and stops on neither", () => {
  const corridor = { size: [10, 1] };
  const friends = [ada([0, 0], { side: "a" }), bo([2, 0], { side: "a" })];
  expect(fight(friends, [act("ada", "move", [2, 0]), act("ada", "move", [4, 0])], corridor).refusals).toEqual([
    "bo is in that square.",
  ]);
  expect(fight([ada([0, 0]), orc([2, 0])], [act("ada", "move", [4, 0])], corridor).refused).toEqual([0]);
});

test("a large creature needs room for all of itself", () => {
  const walls = [
    [5, 0, 5, 4],
    [5, 5, 5, 12],
  ];
  expect(fight([ada([2, 4], { size: 2 }), far], [act("ada", "move", [6, 4])], { walls }).refused).toEqual([0]);
  expect(fight([ada([2, 4]), far], [act("ada", "move", [6, 4])], { walls }).refused).toEqual([]);
});

test("waypoints are visited in order, and their whole length counts", () => {
  const steps = [act("ada", "move", [1, 0], { via: [[0, 4]] }), act("ada", "move", [1, 0], { via: [[0, 3]] })];
  expect(fight([ada([0, 0]), far], steps).refused).toEqual([0]);
});

test("moving ends a crouch, and the prone cannot Move", () => {
  expect(fight([ada([0, 0], { stance: "crouching" }), far], [act("ada", "move", [1, 0])]).ada.stance).toBe("standing");
  expect(fight([ada([0, 0], { stance: "prone" }), far], [act("ada", "move", [1, 0])]).refused).toEqual([0]);
});

test("a mover dropped in an ally's square is left in the last free one", () => {
  const creatures = [
    ada([1, 0], { side: "a", hp: 0, conditions: ["deaths-door"], wounds: 1 }),
    bo([2, 0], { side: "a" }),
    orc([0, 0], { weapon: { range: 2 } }),
  ];
  const { ada: fallen } = fight(creatures, [act("ada", "move", [5, 0]), answer("orc", "strike")], { size: [10, 1] });
  expect(fallen).toMatchObject({ at: [1, 0], conditions: ["dead"] });
});
