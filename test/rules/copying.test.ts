import { expect, test } from "vitest";
import { copyCreature, isUntouched } from "../../shared/model/copy-creature.ts";
import { DEFAULT_CREATURE } from "../../shared/model/creature.ts";

test("a creature's copy has every field, and a change to any one of them is noticed", () => {
  const creature = { id: "a", ...DEFAULT_CREATURE };
  expect([copyCreature(creature), isUntouched(creature, copyCreature(creature))]).toEqual([creature, true]);
  expect(
    Object.keys(creature).filter((field) => isUntouched(creature, { ...creature, [field]: Symbol(field) })),
  ).toEqual([]);
});
