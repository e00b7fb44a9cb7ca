import { expect, test } from "vitest";
import { act, ada, answer, bo, EVERYWHERE, fight, GUN, orc } from "../support/fight.ts";

const far = orc([18, 10]);
const everywhere = (gravity) => ({ paint: [{ area: EVERYWHERE, gravity }] });

test.each([
  ["zero", 3],
  ["low", 2],
  ["normal", 1],
  ["high", 1],
  ["extreme", 2],
])("in %s gravity a Move costs %d TP", (gravity, tp) => {
  expect(fight([ada([1, 1]), far], [act("ada", "move", [2, 1])], everywhere(gravity)).ada.tp).toBe(5 - tp);
});

test("a move pays the highest multiplier among the square it starts in and those it enters", () => {
  const paint = [
    { area: [3, 0, 3, 11], gravity: "zero" },
    { area: [1, 0, 1, 11], gravity: "low" },
  ];
  expect(fight([ada([1, 1]), far], [act("ada", "move", [2, 1])], { paint }).ada.tp).toBe(3);
  expect(fight([ada([1, 1]), far], [act("ada", "move", [5, 1])], { paint }).ada.tp).toBe(2);
});

test("the cheapest path goes round dear gravity when speed allows", () => {
  const paint = [{ area: [3, 0, 3, 3], gravity: "zero" }];
  expect(fight([ada([2, 1]), far], [act("ada", "move", [4, 1])], { paint }).ada.tp).toBe(4);
});

test("high gravity halves the range of a weapon used from there, to no less than 1 m", () => {
  const paint = [{ area: [0, 0, 1, 11], gravity: "high" }];
  const creatures = [ada([1, 1], { weapon: GUN }), orc([7, 1], { weapon: GUN }), bo([6, 2])];
  expect(
    fight(creatures, [act("ada", "attack", "orc"), act("ada", "attack", "bo"), act("orc", "attack", "ada")], { paint })
      .refused,
  ).toEqual([0]);
  expect(fight([ada([1, 1]), orc([2, 1])], [act("ada", "attack", "orc")], { paint }).orc.hp).toBe(200);
});

test("extreme gravity forbids attacking, striking, Dodge and Block", () => {
  const paint = [{ area: [0, 0, 1, 11], gravity: "extreme" }];
  const steps = [
    act("ada", "attack", "orc"),
    act("orc", "attack", "ada"),
    answer("ada", "block"),
    answer("ada", "dodge"),
    act("orc", "move", [5, 1]),
    answer("ada", "strike"),
  ];
  expect(fight([ada([1, 1]), orc([2, 1])], steps, { paint }).refused).toEqual([0, 2, 3, 5]);
});

test("difficult ground in extreme gravity is slow once, not twice", () => {
  const paint = [{ area: EVERYWHERE, gravity: "extreme", terrain: "difficult" }];
  expect(fight([ada([1, 1]), far], [act("ada", "move", [4, 1])], { paint }).refused).toEqual([]);
});

test.each([
  [-50, []],
  [-51, [0]],
])("high gravity adds 50 kg, and a load above capacity halves speed: Muscle %d", (muscle, refused) => {
  expect(
    fight([ada([1, 1], { scores: { muscle } }), far], [act("ada", "move", [5, 1])], everywhere("high")).refused,
  ).toEqual(refused);
});
