import { expect, test } from "vitest";
import { heightInStack, isCoveredBy } from "../../client/board/stacking.ts";
import { latestRolls } from "../../client/watch/latest-rolls.ts";

const token = (name, rest = {}) => ({ name, at: [2, 2], size: 1, altitude: 0, conditions: [], ...rest });

test("the dead lie under the living, the actor is over its level, and what floats is over all", () => {
  const actor = token("actor");
  const tokens = [
    token("floating", { altitude: 1 }),
    actor,
    token("standing"),
    token("dead", { altitude: 3, conditions: [{ name: "dead" }] }),
  ];
  const drawn = tokens.toSorted((a, b) => heightInStack(a, actor) - heightInStack(b, actor));
  expect(drawn.map(({ name }) => name)).toEqual(["dead", "standing", "actor", "floating"]);
});

test("a name is hidden only while the actor's token exactly covers its own", () => {
  const actor = token("actor");
  expect(isCoveredBy(token("under"), actor)).toBe(true);
  const apart = [actor, token("beside", { at: [3, 2] }), token("large", { size: 2 }), token("high", { altitude: 2 })];
  expect(apart.filter((other) => isCoveredBy(other, actor))).toEqual([]);
  expect(isCoveredBy(token("at rest"), undefined)).toBe(false);
});

test("spectators see the last four rolls, without costs, and never half of a line's", () => {
  const shown = (...lines) =>
    latestRolls(lines.map((labels) => ({ text: [], sums: labels.map((label) => ({ label })) }))).map(
      ({ label }) => label,
    );
  expect(shown(["TP", "Attack"], [], ["Dodge"], ["Damage"])).toEqual(["Attack", "Dodge", "Damage"]);
  expect(shown(["DC", "Save"], ["Attack", "Dodge"], ["Damage"])).toEqual(["Attack", "Dodge", "Damage"]);
  expect(shown(["Attack"], ["a", "b", "c", "d", "e"])).toEqual(["b", "c", "d", "e"]);
});
