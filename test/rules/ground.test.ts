import { expect, test } from "vitest";
import { act, ada, EVERYWHERE, endRound, fight, orc } from "../support/fight.ts";

const far = orc([18, 10]);
const alone = (sheet, steps, paint, rest = {}) => fight([ada([1, 1], sheet), far], steps, { paint, ...rest });
const strip = (layers) => [{ area: [2, 0, 17, 11], ...layers }];

test("dangerous ground deals 50 once for each action on it, and nothing for standing there", () => {
  const paint = strip({ terrain: "dangerous" });
  expect(alone({}, [act("ada", "move", [4, 1]), endRound()], paint).ada.hp).toBe(250);
  expect(alone({}, [act("ada", "move", [4, 1]), act("ada", "move", [5, 1]), act("ada", "crouch")], paint).ada.hp).toBe(
    150,
  );
});

test("fragile ground gives way under the first step onto it, by its hollow", () => {
  expect(alone({}, [act("ada", "move", [5, 1])], strip({ terrain: "fragile", hollow: 6 })).ada).toMatchObject({
    at: [2, 1],
    hp: 150,
    stance: "prone",
  });
});

test("a slide covers 2 m for each 1, and turning is Balance against 25 at −50", () => {
  const ice = [{ area: EVERYWHERE, terrain: "slippery" }];
  expect(alone({}, [act("ada", "move", [14, 1]), act("ada", "move", [13, 1])], ice)).toMatchObject({
    refused: [0],
    ada: { at: [13, 1] },
  });
  const turn = (face) =>
    alone({}, [act("ada", "move", [3, 3], { via: [[3, 1]] })], ice, { rolls: { ada: [face] } }).ada;
  expect([turn(75), turn(74)]).toMatchObject([{ at: [3, 3] }, { at: [3, 1], stance: "prone" }]);
});

test("a weightless creature with nothing in reach is stranded, unless it has a wall or thrust", () => {
  const weightless = [{ area: EVERYWHERE, gravity: "zero" }];
  const refused = (sheet, rest) =>
    alone({ altitude: 2, ...sheet }, [act("ada", "move", [1, 2])], weightless, rest).refused;
  expect([
    refused({}),
    refused({ altitude: 1 }),
    refused({ traits: ["thrust"] }),
    refused({}, { walls: [[1, 0, 1, 5]] }),
  ]).toEqual([[0], [], [], []]);
});

test.each([
  [0, []],
  [1, [0]],
])("extreme gravity adds 100 kg: carrying %d kg more", (weight, refused) => {
  expect(
    alone(
      { items: [{ name: "Rock", weight }] },
      [act("ada", "move", [4, 1])],
      [{ area: EVERYWHERE, gravity: "extreme" }],
    ).refused,
  ).toEqual(refused);
});

const climate = (temperature) => [{ area: [0, 0, 4, 4], temperature }];
const minutes = (count) => endRound(count * 10);

test.each([-4, 4])("step %d exhausts at once and deals 50 a round, unless protected", (step) => {
  expect(alone({}, [endRound(2)], climate(step)).ada).toMatchObject({ hp: 200, conditions: ["exhausted"] });
  expect(alone({ traits: [step < 0 ? "cold-proof" : "heat-proof"] }, [endRound(2)], climate(step)).ada.hp).toBe(300);
});

test("extreme cold deals 10 each 10 minutes, with an Endure DC that climbs from 50 by 25", () => {
  const after = (steps, faces) => alone({}, steps, climate(-3), { rolls: { ada: faces } }).ada;
  expect(after([endRound(99)], [1])).toMatchObject({ hp: 300, conditions: ["tired"] });
  expect(after([minutes(20)], [50, 75])).toMatchObject({ hp: 280, conditions: ["tired"] });
  expect([after([minutes(10)], [49]).conditions, after([minutes(20)], [50, 74]).conditions]).toEqual(
    new Array(2).fill(["tired", "exhausted"]),
  );
});

test("nothing restores the unprotected in extreme cold", () => {
  const sheet = { hp: 100, maxHp: 300, powers: [{ name: "Mend", effect: { healing: 50 } }] };
  expect([-3, -2].map((step) => alone(sheet, [act("ada", "use-power")], climate(step)).ada.hp)).toEqual([100, 150]);
});
