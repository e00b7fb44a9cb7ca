import { expect, test } from "vitest";
import { isMeantToHelp } from "../../client/table/helping.ts";
import { NO_EFFECT } from "../../shared/model/effect.ts";

test.each([
  [{ healing: 50 }, true],
  [{ condition: "assisted" }, true],
  [{ condition: "blinded" }, false],
  [{ damage: 10 }, false],
  [{ roll: "save" }, false],
])("a power with %j is offered for friends alone: %s", (effect, isForFriends) => {
  const caster = { items: [], powers: [{ name: "Hex", effect: { ...NO_EFFECT, ...effect } }] };
  expect(isMeantToHelp(caster, { action: "use-power", choice: "Hex" })).toBe(isForFriends);
});
