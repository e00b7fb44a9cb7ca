import { expect, test } from "vitest";
import { useOf } from "../../shared/actions/plan.ts";
import { previewOrder } from "../../shared/actions/preview.ts";
import { isExplored, squareAt } from "../../shared/board/squares.ts";
import { activeScene } from "../../shared/model/table.ts";
import { ada, bo, EVERYWHERE, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const hero = (at, sheet) => ada(at, { side: "party", playable: true, ...sheet });

function table(creatures, paint, { fighting = false, dark = true } = {}) {
  const rules = new Rules(seatedTable(creatures, [], { paint, settings: { fairShare: false } }));
  rules.table = { ...rules.table, seats: seatedTable(creatures, ["ada"]).seats };
  if (!fighting) rules.must("gm", { type: "end-fight" });
  if (dark) rules.must("gm", { type: "set-scene", fog: "sight", lighting: "dark" });
  return rules;
}

function preview(rules, to) {
  const view = rules.view("side:party");
  return previewOrder(useOf(view, view.creatures.ada, { action: "move", to }));
}

const walk = (rules, to) => rules.declare("ada", "ada", preview(rules, to).value.order);

test.each([-14, 0, 9])("unexplored ground is planned as level with a walker who stands at %i m", (height) => {
  for (const size of [1, 2]) {
    const rules = table([hero([1, 5], { size })], [{ area: EVERYWHERE, height }]);
    expect(preview(rules, [9, 5]).value.warnings).toEqual([]);
    walk(rules, [9, 5]);
    expect(rules.table.creatures.ada.at).toEqual([9, 5]);
  }
});

test.each([
  ["A drop of 14 m", { height: -14 }],
  ["Vacuum", { air: "vacuum" }],
])("even in a fight, a walk into the unexplored stops short of it: %s", (danger, layers) => {
  const rules = table([hero([1, 5]), orc([0, 0])], [{ area: [5, 0, 19, 11], ...layers }], { fighting: true });
  walk(rules, [7, 5]);
  expect(rules.table.creatures.ada).toMatchObject({ at: [4, 5], hp: 300, fall: null });
  expect(rules.log("side:party")).toMatch(`ada stops short after 3 m. ${danger}`);
});

test("in a fight, a drop that the preview showed is stepped off", () => {
  const paint = [{ area: [3, 0, 19, 11], height: -3 }];
  const rules = table([hero([1, 5]), orc([0, 0])], paint, { fighting: true, dark: false });
  expect(preview(rules, [3, 5]).value.warnings).toEqual([expect.stringMatching("would fall 3 m")]);
  walk(rules, [3, 5]);
  expect(rules.table.creatures.ada.at).toEqual([3, 5]);
});

test("a way to a known square says so if it crosses the unexplored", () => {
  const rules = table([hero([1, 5]), bo([9, 5], { side: "party" })], []);
  expect(preview(rules, [8, 5]).value.warnings).toEqual([expect.stringMatching("crosses unexplored ground")]);
});

test("a walker does not go round a danger that it is already in, nor through the unexplored to avoid a known one", () => {
  const inside = table([hero([5, 5])], [{ area: [5, 3, 7, 7], air: "airless" }], { dark: false });
  expect(preview(inside, [8, 5]).value.plan.metres).toBe(3);
  const outside = table([hero([4, 5], { lamp: 3 })], [{ area: [5, 0, 5, 11], terrain: "dangerous" }]);
  expect(preview(outside, [6, 5]).value.plan.path).toHaveLength(3);
});

test("a route does not turn on slippery ground when a dry way is near", () => {
  const rules = table([hero([6, 2])], [{ area: [7, 3, 8, 8], terrain: "slippery" }], { dark: false });
  const { plan, warnings } = preview(rules, [6, 9]).value;
  expect([plan.path.length - 1, warnings]).toEqual([7, []]);
});

test("a prone follower stands up to come along, even behind a leader who crawls", () => {
  const prone = { side: "party", playable: true, stance: "prone" };
  const rules = table([hero([3, 5], prone), bo([2, 5], prone)], [], { dark: false });
  rules.must("ada", { type: "move-party", leader: "ada", to: [9, 5] });
  expect(rules.table.creatures).toMatchObject({
    ada: { at: [9, 5], stance: "prone" },
    bo: { at: [8, 5], stance: "standing" },
  });
});

test.each([
  ["a drop", { height: -14 }],
  ["a cliff", { height: 14 }],
  ["vacuum", { air: "vacuum" }],
])("under fog by hand, %s in the very next square stops a walk, and is known from then on", (_name, layers) => {
  const rules = table([hero([4, 5]), orc([0, 0])], [{ area: [5, 0, 5, 11], ...layers }], {
    fighting: true,
    dark: false,
  });
  rules.must("gm", { type: "set-scene", fog: "manual" });
  walk(rules, [7, 5]);
  expect(rules.table.creatures.ada).toMatchObject({ at: [4, 5], hp: 300, fall: null });
  const known = activeScene(rules.view("side:party"));
  expect(squareAt(known, [5, 5])).toMatchObject(layers);
  expect(isExplored(known, [6, 5])).toBe(false);
});

test.each([-14, 9])("a Dive into the unexplored is planned as level at %i m", (height) => {
  const view = table([hero([1, 5])], [{ area: EVERYWHERE, height }]).view("side:party");
  expect(previewOrder(useOf(view, view.creatures.ada, { action: "dive", to: [4, 5] })).value.warnings).toEqual([]);
});

test("a follower is not stood up on ground that would hurt it", () => {
  const cast = [hero([3, 5]), bo([2, 5], { side: "party", playable: true, stance: "prone" })];
  const rules = table(cast, [{ area: [2, 5, 2, 5], terrain: "dangerous" }], { dark: false });
  rules.must("ada", { type: "move-party", leader: "ada", to: [9, 5] });
  expect(rules.table.creatures.bo).toMatchObject({ at: [2, 5], hp: 300 });
});

test("under fog by hand, a hidden creature that stops a walk does not have its square revealed", () => {
  const rules = table([hero([4, 5]), orc([5, 5], { hidden: true })], [], { dark: false });
  rules.must("gm", { type: "set-scene", fog: "manual" });
  walk(rules, [5, 5]);
  expect(rules.table.creatures.ada.at).toEqual([4, 5]);
  expect(isExplored(activeScene(rules.view("side:party")), [5, 5])).toBe(false);
});

/** Ada stands at the edge of a platform in open space, with a small lamp. */
function onPlatform(sheet) {
  const space = { area: EVERYWHERE, air: "vacuum", gravity: "zero" };
  const platform = { area: [2, 4, 4, 8], gravity: "low" };
  const rules = table([hero([4, 6], sheet), orc([19, 0])], [space, platform], { fighting: true });
  rules.edit("ada", { lamp: 2 });
  return rules;
}

test("in the dark, a walk into open space warns that it may strand, unless there is thrust or a known hold", () => {
  const strands = (rules, to) => preview(rules, to).value.warnings.some((warning) => /may be stranded/.test(warning));
  expect([5, 6, 9].map((x) => strands(onPlatform(), [x, 6]))).toEqual([false, true, true]);
  expect([6, 9].map((x) => strands(onPlatform({ traits: ["thrust"] }), [x, 6]))).toEqual([false, false]);
});

test("a walk makes no detour through the unexplored to save on gravity", () => {
  expect(preview(onPlatform(), [7, 6]).value.plan).toMatchObject({ metres: 3, multiplier: 3 });
});

test("a throw into the dark is previewed as the guess that it is", () => {
  const rules = table([hero([5, 5], { scores: { muscle: 25 } }), orc([6, 5])], [], { fighting: true });
  rules.edit("orc", { conditions: [{ name: "grappled", source: "ada" }] });
  const view = rules.view("side:party");
  const { warnings } = previewOrder(useOf(view, view.creatures.ada, { action: "throw", to: [10, 5] })).value;
  expect(warnings).toEqual(["orc flies up to 4 m, into unexplored ground."]);
});
