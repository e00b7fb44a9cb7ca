import { expect, test } from "vitest";
import { fuzzMap, fuzzPack, fuzzScript, fuzzTableFile } from "../fuzz/files.ts";
import { fuzzHistory } from "../fuzz/history.ts";
import { fuzzIntents, KINDS } from "../fuzz/intents.ts";

test("wild but valid intents neither crash the rules, nor write to the table, nor leave one that an import refuses", () => {
  const accepted = new Set([1, 2, 3, 4].flatMap((seed) => [...fuzzIntents(seed)]));
  expect(accepted.size).toBeGreaterThan(KINDS.length / 2);
});

test.each([
  ["script", fuzzScript, 60],
  ["pack or character", fuzzPack, 100],
  ["map", fuzzMap, 30],
  ["table file", fuzzTableFile, 60],
])("a wild or damaged %s is either read or refused with a reason", async (_, fuzz, seeds) => {
  const outcomes = new Set();
  for (let seed = 1; seed <= seeds; seed++) outcomes.add(await fuzz(seed));
  expect(outcomes).toEqual(new Set([true, false]));
});

test("undo, redo, rewinds and forks amid wild play leave a sound table, which loads as it was left", async () => {
  const accepted = await Promise.all([1, 2, 3].map(async (seed) => [...(await fuzzHistory(seed))]));
  expect(accepted.flat()).toEqual(expect.arrayContaining(["undo", "redo", "rewind", "fork-timeline"]));
});
