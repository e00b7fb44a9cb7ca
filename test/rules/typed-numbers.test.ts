import { expect, test } from "vitest";
import { bareNumber } from "../../client/ui/bare-number.ts";

test.each([
  ["+15%", undefined, 15],
  ["−3 m", undefined, -3],
  ["2,5", undefined, 2.5],
  ["9,000", undefined, 9000],
  ["1,234,567.5 km", "km", 1234567.5],
  ["12KM", "km", 12],
])("%s is read as people mean it", (text, unit, number) => {
  expect(Number(bareNumber(text, unit))).toBe(number);
});

test.each([
  ["2 km", undefined],
  ["500 m", "km"],
  ["0,125", undefined],
])("%s is no number where it could mean a thousand times more or less", (text, unit) => {
  expect(Number(bareNumber(text, unit))).toBeNaN();
});
