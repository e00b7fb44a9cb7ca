import { expect, test } from "vitest";
import { doorToward } from "../../shared/actions/utility/door.ts";
import { isExplored } from "../../shared/board/squares.ts";
import { explore, foe, hero, partysScene, swing, walk } from "../support/exploring.ts";
import { bo } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

test("a walk is planned on what is known, and stops at the surprise", () => {
  const rules = explore([hero([1, 1])], { walls: [[10, 0, 10, 12]] }, { lighting: "dark" });
  expect(rules.declare("ada", "ada", { action: "move", to: [15, 1] })).toBeUndefined();
  expect(rules.table.creatures.ada.at).toEqual([9, 1]);
  expect(isExplored(partysScene(rules), [5, 2])).toBe(true);
});

test("an explorer stops on first seeing an enemy, and may then go on", () => {
  const rules = explore([hero([8, 0]), foe([14, 5])]);
  swing(rules, true);
  walk(rules, "ada", "ada", [8, 11]);
  expect([rules.table.creatures.ada.at, rules.log("side:party")]).toEqual([
    [8, 5],
    expect.stringMatching(/ada sees orc, and stops after \d+ m/),
  ]);
  walk(rules, "ada", "ada", [8, 11]);
  expect(rules.table.creatures.ada.at).toEqual([8, 11]);
});

test("an explorer stops short of a danger, and enters it only as a first step", () => {
  const rules = explore([hero([1, 1])], { paint: [{ area: [5, 0, 7, 11], air: "airless" }] });
  walk(rules, "ada", "ada", [9, 1]);
  expect(rules.table.creatures.ada.at).toEqual([4, 1]);
  walk(rules, "ada", "ada", [9, 1]);
  expect(rules.table.creatures.ada.at).toEqual([5, 1]);
  walk(rules, "ada", "ada", [9, 1]);
  expect(rules.table.creatures.ada.at).toEqual([9, 1]);
});

test("a party files in behind its leader, except for whoever stays", () => {
  const friend = (id, at, sheet) => ({ id, at, side: "party", playable: true, ...sheet });
  const rules = explore([
    hero([3, 5]),
    friend("bo", [2, 4]),
    friend("cy", [1, 7]),
    friend("di", [1, 1], { follows: false }),
  ]);
  swing(rules, true);
  rules.must("ada", { type: "move-party", leader: "ada", to: [15, 5] });
  expect(Object.values(rules.table.creatures).map(({ at }) => at)).toEqual([
    [15, 5],
    [14, 5],
    [13, 5],
    [1, 1],
  ]);
  rules.must("gm", { type: "start-fight", creatures: ["ada"] });
  expect(rules.send("ada", { type: "move-party", leader: "ada", to: [16, 5] })).toMatch("In a fight");
});

test("only the square straight past a closed door leads to that door", () => {
  const rules = explore([hero([9, 5]), foe([18, 10])]);
  const toward = (to) => doorToward({ scene: partysScene(rules), actor: rules.table.creatures.ada }, to);
  const squares = [
    [10, 5],
    [10, 4],
    [11, 5],
    [8, 5],
  ];
  expect(squares.map(toward)).toEqual(["door-0", undefined, undefined, undefined]);
  swing(rules, true);
  expect(toward([10, 5])).toBeUndefined();
});

test("nobody can pick a dead character", () => {
  const rules = new Rules(seatedTable([hero([2, 5]), bo([4, 5], { side: "party", playable: true })], ["ada"]));
  rules.edit("bo", { conditions: [{ name: "dead" }] });
  expect(rules.send("ada", { type: "claim", actor: "bo" })).toMatch("not free");
});

test("a step onto a ledge that is too high is refused with the way up", () => {
  const rules = explore([hero([8, 5])], { paint: [{ area: [9, 0, 19, 11], height: 3 }] }, { fog: "off" });
  expect(rules.declare("ada", "ada", { action: "move", to: [9, 5] })).toMatch("3 m up, too high for a step. Climb");
});
