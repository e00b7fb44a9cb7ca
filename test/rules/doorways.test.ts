import { expect, test } from "vitest";
import { useOf } from "../../shared/actions/plan.ts";
import { useDoor } from "../../shared/actions/utility/door.ts";
import { squareOf } from "../../shared/board/space.ts";
import { ada, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const rulesWith = (hero, map) => new Rules(seatedTable([hero, orc([18, 10])], [], map));

function doorButtons(at, doors) {
  const { table } = rulesWith(ada(at), { doors });
  return useDoor.variants(useOf(table, table.creatures.ada, { action: "use-door" })).map(({ label }) => label);
}

test.each([5, 4.9, 5.1])("a door at y = %d is at hand from both sides, and named for its side", (y) => {
  const buttons = [3, 4, 5, 6].map((row) => doorButtons([5, row], [[5, y, 6, y]]));
  expect(buttons).toEqual([[], ["Open south door"], ["Open north door"], []]);
});

test("a door across a square's middle is at hand from the squares beside it", () => {
  const beside = [
    [4, 5],
    [6, 5],
    [5, 4],
    [5, 6],
  ];
  expect(beside.map((at) => doorButtons(at, [[5, 6, 6, 5]]).length)).toEqual([1, 1, 1, 1]);
});

test("the two leaves of a double door have different names", () => {
  const leaves = [
    [4, 5, 5, 5],
    [5, 5, 6, 5],
  ];
  expect(doorButtons([5, 5], leaves).sort()).toEqual(["Open north door", "Open north-west door"]);
});

test("a large creature cannot walk onto the end of a wall, but can walk off one", () => {
  const map = { walls: [[5, 4, 5, 12]] };
  const move = (from, to) => rulesWith(ada(from, { size: 2 }), map).declare("gm", "ada", { action: "move", to });
  expect(move([4, 2], [4, 3])).toMatch("no way there");
  expect([move([4, 2], [5, 3]), move([4, 2], [3, 4]), move([4, 5], [4, 1])]).toEqual([undefined, undefined, undefined]);
});

test("a large creature astride a wall can step off to either side", () => {
  const moveTo = (to) =>
    rulesWith(ada([4, 5], { size: 2 }), { walls: [[5, 0, 5, 12]] }).declare("gm", "ada", { action: "move", to });
  expect([moveTo([3, 5]), moveTo([6, 5])]).toEqual([undefined, undefined]);
});

test("a GM who leaves a creature astride a wall is told so, and nobody else is", () => {
  const rules = new Rules(seatedTable([orc([1, 1], { size: 2 })], [], { walls: [[5, 0, 5, 12]] }));
  const warnings = (reader) => rules.log(reader).match(/astride a wall/g)?.length ?? 0;
  rules.must("gm", { type: "place-creature", creature: "orc", at: [3, 1] });
  expect(warnings("gm")).toBe(0);
  rules.edit("orc", { size: 3 });
  rules.must("gm", { type: "place-creature", creature: "orc", at: [4, 5] });
  rules.must("gm", { type: "move-selection", selection: { walls: Object.keys(rules.scene.walls) }, by: [1, 0] });
  expect([warnings("gm"), warnings("spectators")]).toEqual([3, 0]);
});

test("a player cannot grow astride a wall, and so walk through it", () => {
  const rules = new Rules(seatedTable([ada([4, 5], { side: "party" })], ["ada"], { walls: [[5, 0, 5, 12]] }));
  expect(rules.send("ada", { type: "edit-creature", creature: "ada", set: { size: 2 } })).toMatch("no room to grow");
});

test.each(["off", "sight"])("with fog %s, a creature can step out of a wall drawn through it, and not back", (fog) => {
  const rules = new Rules(
    seatedTable([ada([4, 4], { side: "party" }), orc([18, 10])], ["ada"], { settings: { fairShare: false } }),
  );
  rules.must("gm", { type: "set-scene", fog });
  rules.must("gm", { type: "add-wall", from: [0, 0], to: [12, 12] });
  const step = (to) => rules.declare("ada", "ada", { action: "move", to });
  expect([step([5, 4]), rules.table.creatures.ada.at]).toEqual([undefined, [5, 4]]);
  step([4, 4]);
  step([3, 4]);
  const [x, y] = rules.table.creatures.ada.at;
  expect(x).toBeGreaterThan(y);
});

test.each([
  [4, 4],
  [5, 4],
  [4, 5],
  [5, 5],
])("on level ground a large creature feels the gravity under its square %d, %d", (x, y) => {
  const rules = rulesWith(ada([4, 4], { size: 2 }), {});
  rules.must("gm", { type: "paint", shape: { squares: [[x, y]] }, layers: { gravity: "extreme" } });
  expect(squareOf(rules.table, rules.table.creatures.ada).gravity).toBe("extreme");
});

test("a large creature feels the harshest of each layer, whichever of its squares that lies on", () => {
  const rules = rulesWith(ada([4, 4], { size: 2 }), {});
  const painted = [
    [[4, 4], { gravity: "high" }],
    [[5, 4], { air: "vacuum" }],
    [[4, 5], { terrain: "slippery" }],
    [[5, 5], { temperature: 2 }],
  ];
  for (const [at, layers] of painted) rules.must("gm", { type: "paint", shape: { squares: [at] }, layers });
  expect(squareOf(rules.table, rules.table.creatures.ada)).toMatchObject(
    Object.assign({}, ...painted.map(([, layers]) => layers)),
  );
});

test("a diagonal door does not close on whoever stands in it", () => {
  const rules = rulesWith(ada([4, 5]), { doors: [[5, 5, 6, 6]] });
  rules.must("gm", { type: "set-door", door: "door-0", open: true });
  rules.must("gm", { type: "place-creature", creature: "ada", at: [5, 5] });
  expect(rules.send("gm", { type: "set-door", door: "door-0", open: false })).toMatch("in the doorway");
  expect(rules.declare("gm", "ada", { action: "use-door" })).toMatch("in the doorway");
});

test("a player's growth into unseen ground is refused alike, with a wall there or without", () => {
  const answers = [[], [[7, 0, 7, 12]]].map((walls) => {
    const rules = new Rules(seatedTable([ada([4, 5], { side: "party" })], ["ada"], { walls }));
    rules.must("gm", { type: "set-scene", fog: "sight", lighting: "dark" });
    return rules.send("ada", { type: "edit-creature", creature: "ada", set: { size: 4 } });
  });
  expect(answers).toEqual([expect.stringMatching("no room to grow"), answers[0]]);
});

test("a door does not close through a large creature", () => {
  const rules = new Rules(seatedTable([ada([4, 3]), orc([4, 4], { size: 2 })], [], { doors: [[5, 4, 5, 6]] }));
  rules.must("gm", { type: "set-door", door: "door-0", open: true });
  expect(rules.declare("gm", "ada", { action: "use-door" })).toMatch("in the doorway");
  expect(rules.send("gm", { type: "set-door", door: "door-0", open: false })).toMatch("in the doorway");
  rules.must("gm", { type: "place-creature", creature: "orc", at: [5, 4] });
  expect(rules.declare("gm", "ada", { action: "use-door" })).toBeUndefined();
});

test("a hidden creature in a doorway changes nothing that a player learns from closing the door", () => {
  const learned = [
    [4, 4],
    [12, 4],
  ].map((at) => {
    const creatures = [ada([4, 3], { side: "party" }), orc(at, { size: 2, hidden: true })];
    const rules = new Rules(seatedTable(creatures, ["ada"], { doors: [[5, 4, 5, 6]] }));
    rules.must("gm", { type: "set-door", door: "door-0", open: true });
    return [rules.declare("ada", "ada", { action: "use-door" }), rules.known("side:party", "seat:ada")];
  });
  expect(learned[0]).toEqual(learned[1]);
});
