import { expect, test } from "vitest";
import { squaresBeside } from "../../client/table/bodies.ts";
import { ada, orc } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";

function squaresWith(paint) {
  const table = seatedTable([ada([3, 5]), orc([5, 5], { conditions: ["unconscious"] })], [], { paint });
  return squaresBeside(table, table.creatures.ada, table.creatures.orc).map(String);
}

test("a body is approached from the nearest square beside it", () => {
  expect(squaresWith([])[0]).toBe("4,5");
});

test("a body is not approached from a pit or the foot of its ledge, where it would be out of reach", () => {
  expect(squaresWith([{ area: [4, 5, 4, 5], height: -30 }])).not.toContain("4,5");
  expect(squaresWith([{ area: [5, 4, 7, 6], height: 3 }]).sort()).toEqual(["5,4", "5,6", "6,4", "6,5", "6,6"]);
});

test("safe ground beside a body comes before nearer ground that hurts", () => {
  expect(squaresWith([{ area: [4, 4, 4, 6], terrain: "dangerous" }]).slice(-3)).toEqual(["4,5", "4,4", "4,6"]);
});
