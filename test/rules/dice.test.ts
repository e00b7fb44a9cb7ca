import { expect, test } from "vitest";
import { streamDice } from "../../shared/engine/dice.ts";

function rolls(keyByte, record, count, sides = 100) {
  const dice = streamDice(new Uint8Array(32).fill(keyByte), record);
  return Array.from({ length: count }, () => dice.roll(sides, "anyone"));
}

test("a record's dice repeat under one key, and differ for another record or key", () => {
  expect(rolls(1, 5, 40)).toEqual(rolls(1, 5, 40));
  expect(rolls(1, 6, 40)).not.toEqual(rolls(1, 5, 40));
  expect(rolls(2, 5, 40)).not.toEqual(rolls(1, 5, 40));
});

test("every face of a d100 is as likely as any other", () => {
  const counts = new Array(100).fill(0);
  for (const face of rolls(3, 1, 50_000)) counts[face - 1]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
  // The 99.9th percentile for 99 degrees of freedom.
  expect(chiSquared).toBeLessThan(148.2);
});
