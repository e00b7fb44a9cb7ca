import { expect, test } from "vitest";
import { replacedKeys, sameData } from "../../shared/model/basics.ts";
import { copyCreature, isUntouched } from "../../shared/model/copy-creature.ts";
import { copyScene, copyTable } from "../../shared/model/copy-table.ts";
import { DEFAULT_CREATURE } from "../../shared/model/creature.ts";
import { newScene } from "../../shared/model/scene.ts";
import { newTable } from "../../shared/model/table.ts";

test("a creature's copy has every field, and a change to any one of them is noticed", () => {
  const creature = { id: "a", ...DEFAULT_CREATURE };
  expect([copyCreature(creature), isUntouched(creature, copyCreature(creature))]).toEqual([creature, true]);
  expect(
    Object.keys(creature).filter((field) => isUntouched(creature, { ...creature, [field]: Symbol(field) })),
  ).toEqual([]);
});

test("a scene's or a table's copy has every field under its own name", () => {
  const marked = (thing) => Object.fromEntries(Object.keys(thing).map((field) => [field, field]));
  const scene = newScene("a", "A", [1, 1]);
  expect(copyScene(marked(scene))).toEqual(marked(scene));
  expect(copyTable(marked(newTable("T", scene)))).toEqual(marked(newTable("T", scene)));
});

test("replaced keys are found in whatever order the keys stand", () => {
  expect(replacedKeys({ a: 1, b: 2, c: 3 }, { a: 1, b: 5, c: 3 })).toEqual(["b"]);
  expect(replacedKeys({ a: 1, b: 2, c: 3 }, { b: 1, c: 3, a: 1, d: 4 })).toEqual(["b", "d"]);
});

test("an empty list and an empty record are not the same data", () => {
  expect([sameData({}, []), sameData([], {}), sameData([[]], [[]])]).toEqual([false, false, true]);
});
