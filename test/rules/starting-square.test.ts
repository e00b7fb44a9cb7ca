import { expect, test } from "vitest";
import { newCreature } from "../../shared/creature/stats.ts";
import { startingSquare } from "../../shared/world/starting-square.ts";
import { orc } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";

function startAmong(creatures, map) {
  const table = seatedTable(creatures, [], { size: [30, 20], ...map });
  return startingSquare(table, newCreature("new", table.activeScene, [0, 0], { name: "New", side: "party" }));
}

test("a side's first character starts in the middle of the map, unless that is dangerous", () => {
  expect(startAmong([orc([0, 0])])).toEqual([15, 10]);
  expect(startAmong([orc([0, 0])], { paint: [{ area: [0, 0, 17, 19], terrain: "dangerous" }] })[0]).toBe(18);
});

test("a side's first character starts well clear of other sides, but does not shun the hidden", () => {
  const [x, y] = startAmong([orc([16, 10], { side: "enemies" })]);
  expect(Math.max(Math.abs(x - 16), Math.abs(y - 10))).toBe(8);
  expect(startAmong([orc([16, 10], { side: "enemies", hidden: true })])).toEqual([15, 10]);
});

test("a side's first character starts where it can walk from the middle: through a door, but past no wall or cliff", () => {
  const guard = [orc([16, 10], { side: "enemies" })];
  const threeSides = [
    [13, 8, 19, 8],
    [13, 13, 19, 13],
    [19, 8, 19, 13],
  ];
  const west = [13, 8, 13, 13];
  expect(startAmong(guard, { walls: [...threeSides, west] })[0]).toBe(13);
  expect(startAmong(guard, { walls: threeSides, doors: [west] })).toEqual([8, 10]);
  expect(startAmong(guard, { paint: [{ area: [0, 0, 12, 19], height: -30 }] })[0]).toBeGreaterThan(12);
});

test("a side's first character does not start in a dangerous pit, though that is all that the middle leads to", () => {
  const [, y] = startAmong([orc([0, 0])], { paint: [{ area: [0, 9, 29, 19], height: -5, terrain: "dangerous" }] });
  expect(y).toBe(8);
});

test("a side's first character starts beside a pillar in the middle, but inside a small room or on a platform", () => {
  const box = (left, top, side) => ({
    walls: [
      [left, top, left + side, top],
      [left + side, top, left + side, top + side],
      [left, top + side, left + side, top + side],
      [left, top, left, top + side],
    ],
  });
  const stepsFromMiddle = (map) => {
    const [x, y] = startAmong([orc([0, 0])], map);
    return Math.abs(x - 15) + Math.abs(y - 10);
  };
  const raised = (area) => ({ paint: [{ area, height: 30 }] });
  expect([box(15, 10, 1), raised([15, 10, 15, 10])].map(stepsFromMiddle)).toEqual([1, 1]);
  expect([box(14, 9, 3), raised([14, 9, 16, 11])].map(stepsFromMiddle)).toEqual([0, 0]);
});
