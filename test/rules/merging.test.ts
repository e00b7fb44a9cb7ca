import { expect, test } from "vitest";
import { merged } from "../../shared/model/merging.ts";

const [knife, rope, lamp] = ["Knife", "Rope", "Lamp"].map((name, id) => ({ id: `item${id}`, name, hp: 10 }));

test("edits to different fields are both kept, and of two to one field the later wins", () => {
  const base = { might: 1, wit: 1, grace: 1 };
  expect(merged(base, { ...base, might: 2, grace: 3 }, { ...base, wit: 5, grace: 4 })).toEqual({
    might: 2,
    wit: 5,
    grace: 3,
  });
});

test("an edit that removes a field removes it", () => {
  expect(
    merged({ name: "burning", rounds: 2 }, { name: "burning" }, { name: "burning", rounds: 2, amount: 3 }),
  ).toEqual({
    name: "burning",
    amount: 3,
  });
});

test("an edit follows its entry through a list that has grown, shrunk or both", () => {
  const worn = { ...rope, hp: 1 };
  expect(merged([knife, rope], [knife, worn], [rope])).toEqual([worn]);
  expect(merged([knife, rope], [knife, worn], [rope, lamp])).toEqual([worn, lamp]);
  expect(merged([knife, rope], [knife, worn], [knife])).toEqual([knife]);
});

test("adding to a list or removing from it keeps what else has happened to it", () => {
  const renamed = { ...knife, name: "Shiv" };
  expect(merged([knife], [knife, rope], [renamed, lamp])).toEqual([renamed, lamp, rope]);
  expect(merged([knife, rope], [rope], [renamed, rope])).toEqual([rope]);
  expect(merged(["flier"], ["flier", "swimmer"], ["flier", "swimmer"])).toEqual(["flier", "swimmer"]);
});

test("a power, which has no id, can be renamed and edited at once", () => {
  const power = { name: "Spark", tp: 1, effect: {} };
  expect(merged([power], [{ ...power, tp: 2 }], [{ ...power, name: "Arc" }])).toEqual([
    { name: "Arc", tp: 2, effect: {} },
  ]);
});

test("removing an entry that has since been replaced leaves the one in its place", () => {
  expect(merged([knife, rope], [knife], [knife, lamp])).toEqual([knife, lamp]);
  expect(merged([{ name: "burning" }], [], [{ name: "dead" }])).toEqual([{ name: "dead" }]);
});

test("removing a power removes it under a new name, but not another that has taken its place", () => {
  const [spark, mend] = [
    { name: "Spark", tp: 1, effect: {} },
    { name: "Mend", tp: 2, effect: {} },
  ];
  expect(merged([spark], [], [{ ...spark, name: "Arc" }])).toEqual([]);
  expect(merged([spark], [], [{ ...spark, tp: 3 }])).toEqual([]);
  expect(merged([spark], [], [mend])).toEqual([mend]);
});
