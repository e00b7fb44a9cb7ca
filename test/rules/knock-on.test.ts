import { expect, test } from "vitest";
import { useOf } from "../../shared/actions/plan.ts";
import { previewOrder, squaresInReach } from "../../shared/actions/preview.ts";
import { has } from "../../shared/creature/conditions.ts";
import { isStranded } from "../../shared/environment/footing.ts";
import { activeScene } from "../../shared/model/table.ts";
import { ada, bo, EVERYWHERE, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const east = (x, layers) => ({ area: [x, 0, 19, 11], ...layers });
const WEIGHTLESS = { area: EVERYWHERE, gravity: "zero" };
const HELD = { conditions: [{ name: "grappled", source: "ada" }] };
const STRONG = { scores: { muscle: 25 } };
const climbing = (altitude) => ({ altitude, conditions: [{ name: "climbing" }] });

/** Ada and Bo are allies, so that what would become of either is known. */
function table(paint, { adas = {}, boAt = [1, 1], orcAt = [18, 10], walls = [] } = {}) {
  const creatures = [ada([5, 5], { side: "party", ...adas }), bo(boAt, { side: "party" }), orc(orcAt)];
  return new Rules(seatedTable(creatures, ["ada"], { paint, walls, settings: { fairShare: false } }));
}

function using(rules, order) {
  const view = rules.view("side:party");
  return useOf(view, view.creatures.ada, order);
}

/** Previews an order, then plays it and the round's end. */
function played(rules, order) {
  const { warnings } = previewOrder(using(rules, order)).value;
  rules.declare("ada", "ada", order);
  rules.must("gm", { type: "end-round" });
  return { warnings, ...rules.table.creatures };
}

test.each([
  [4, "for 100 damage.", 200],
  [14, "for 350 damage. That is fatal.", 0],
])("a floor that will collapse by %i m is previewed with what the fall does", (hollow, outcome, hp) => {
  const after = played(table([east(6, { terrain: "fragile", hollow })]), { action: "move", to: [6, 5] });
  expect(after.warnings).toEqual([`The floor will collapse, ${hollow} m down, ${outcome}`]);
  expect([after.ada.hp, has(after.ada, "dead")]).toEqual([hp, hp === 0]);
});

test("a captive's fall is previewed with the Dive that drags it over the edge", () => {
  const rules = table([east(6, { height: -14 })], { boAt: [4, 5] });
  rules.edit("bo", HELD);
  const after = played(rules, { action: "dive", to: [7, 5] });
  expect(after.warnings).toContain("bo would fall 14 m, for 350 damage. That is fatal.");
  expect(has(after.bo, "dead")).toBe(true);
});

test.each([
  { action: "move", to: [8, 5] },
  { action: "throw", to: [8, 5] },
])("the vacuum that a captive would be left in is previewed ($action)", (order) => {
  const rules = table([east(7, { air: "vacuum" })], { boAt: [4, 5], adas: { ...STRONG, traits: ["space-adapted"] } });
  rules.edit("bo", HELD);
  const after = played(rules, order);
  expect(after.warnings).toContain("bo would be left in danger. Vacuum: death's door at once.");
  expect(has(after.bo, "deaths-door")).toBe(true);
});

test("throwing away the only thing to push off from is previewed as stranding", () => {
  const rules = table([WEIGHTLESS], { boAt: [6, 5], adas: STRONG });
  rules.edit("ada", { altitude: 3 });
  rules.edit("bo", { ...HELD, altitude: 3 });
  const after = played(rules, { action: "throw", to: [10, 5] });
  expect(after.warnings).toContain("That would leave ada stranded.");
  expect(isStranded(rules.table, after.ada)).toBe(true);
});

test("a climber cannot Tackle, and one who is tackled or tripped is previewed as falling", () => {
  const hanging = table([east(6, { height: 20 })], { orcAt: [6, 5] });
  hanging.edit("ada", climbing(19));
  expect(hanging.declare("ada", "ada", { action: "tackle", target: "orc" })).toMatch("is climbing");
  const above = table([east(6, { height: -20 })], { orcAt: [6, 5] });
  above.edit("orc", climbing(19));
  for (const action of ["tackle", "trip"]) {
    const { warnings } = previewOrder(using(above, { action, target: "orc" })).value;
    expect(warnings).toContainEqual(expect.stringMatching(/^If it works, orc would fall 19 m/));
  }
});

test("a walk that floats out over a drop is previewed as provoking those at its own level", () => {
  const rules = table([east(6, { height: -6, gravity: "zero" })], { orcAt: [8, 4], walls: [[0, 6, 19, 6]] });
  rules.edit("orc", { altitude: 6 });
  const path = [5, 6, 7, 8, 9, 10].map((x) => [x, 5]);
  const { order, provoked } = previewOrder(using(rules, { action: "move", to: [10, 5], path })).value;
  rules.declare("ada", "ada", order);
  const asked = activeScene(rules.table).prompts.map(({ creature }) => creature);
  expect([provoked.map(({ id }) => id), asked]).toEqual([["orc"], ["orc"]]);
});

test.each([
  ["jump", [4, 4]],
  ["move", [4, 3]],
  ["move", [7, 6]],
])("a large grappler's captive is put behind it, and never in its way (%s to %j)", (action, to) => {
  const rules = table([], { boAt: [7, 4], adas: { size: 2 } });
  rules.edit("bo", HELD);
  const after = played(rules, { action, to });
  expect([after.ada.at, has(after.bo, "grappled")]).toEqual([to, true]);
});

test("nobody jumps into a floater", () => {
  const rules = table([WEIGHTLESS], { boAt: [6, 5] });
  rules.edit("bo", { altitude: 1 });
  expect(rules.declare("ada", "ada", { action: "jump", to: [6, 5] })).toMatch("bo is in that square");
});

test("a square is not marked for a Dive that its gravity makes too dear", () => {
  const rules = table([east(7, { gravity: "zero" })]);
  rules.edit("ada", { tp: 2 });
  const columns = squaresInReach(using(rules, { action: "dive" })).map(([x]) => x);
  expect(Math.max(...columns)).toBe(6);
});

test.each([
  [-4, ["ada would fall 4 m, unhurt.", "ada would lose hold of bo."]],
  [-1, []],
])("a step down of %i m is previewed with whether the hold lasts", (height, warnings) => {
  const rules = table([east(6, { height })], { boAt: [4, 5] });
  rules.edit("bo", HELD);
  const after = played(rules, { action: "move", to: [6, 5] });
  expect(after.warnings).toEqual(warnings);
  expect(has(after.bo, "grappled")).toBe(warnings.length === 0);
});

test("a Dive over a bump falls from the height that it set off at", () => {
  const rules = table([east(6, { height: 1 }), east(7, { height: -11 })]);
  const after = played(rules, { action: "dive", to: [7, 5] });
  expect(after.warnings).toEqual(["ada would fall 11 m, unhurt."]);
  expect(after.ada.hp).toBe(300);
});

test("bad ground that is floated over is no danger", () => {
  const paint = [WEIGHTLESS, { area: [6, 0, 7, 11], height: -3, terrain: "dangerous" }];
  const after = played(table(paint), { action: "move", to: [8, 5] });
  expect([after.warnings, after.ada.hp]).toEqual([[], 300]);
});

test("dangerous ground is previewed with the death's door that it would bring", () => {
  const rules = table([east(6, { terrain: "dangerous" })]);
  rules.edit("ada", { hp: 50 });
  const after = played(rules, { action: "move", to: [6, 5] });
  expect(after.warnings).toEqual(["Dangerous ground: 50 damage. That means death's door."]);
  expect(has(after.ada, "deaths-door")).toBe(true);
});

test("a large creature is warned of each kind of bad ground under it", () => {
  const paint = [east(7, { terrain: "dangerous" }), { area: [7, 6, 19, 11], terrain: "fragile", hollow: 4 }];
  const after = played(table(paint, { adas: { size: 2 } }), { action: "move", to: [6, 5] });
  expect(after.warnings).toEqual(["Dangerous ground: 50 damage.", "The floor will collapse, 4 m down."]);
});

test("a throw is previewed with its flight", () => {
  const rules = table([], { boAt: [6, 5], adas: STRONG });
  rules.edit("bo", HELD);
  const order = { action: "throw", to: [9, 5] };
  const { flight } = previewOrder(using(rules, order)).value;
  expect(flight.path.map(([x]) => x)).toEqual([6, 7, 8, 9]);
  expect(played(rules, order).bo.at).toEqual(flight.end);
});

test("a fatal fall is logged as a death, with no stop at death's door", () => {
  const rules = table([east(6, { terrain: "fragile", hollow: 14 })]);
  played(rules, { action: "move", to: [6, 5] });
  expect(rules.log("gm")).toMatch("ada takes 350 damage.\nada dies.");
});

test("harms that are fatal only together are previewed as fatal", () => {
  const rules = table([east(6, { height: -3, terrain: "dangerous" }), east(7, { height: -17, terrain: "smooth" })]);
  rules.edit("ada", { hp: 120 });
  const after = played(rules, { action: "move", to: [7, 5] });
  expect([after.warnings.at(-1), has(after.ada, "dead")]).toEqual(["All of that together is fatal.", true]);
});

test("a walk is previewed in the gravity of the walker's plane", () => {
  const rules = table([{ area: [6, 0, 7, 11], height: -14 }]);
  rules.must("gm", { type: "put-plane", name: "drift", about: "", traits: { gravity: "zero" } });
  rules.edit("ada", { plane: "drift" });
  const after = played(rules, { action: "move", to: [8, 5] });
  expect([after.warnings, after.ada.at]).toEqual([[], [8, 5]]);
});

test("a Dive that ends afloat is not warned of the ground beneath", () => {
  const rules = table([{ area: [7, 0, 7, 11], height: -3, gravity: "zero", terrain: "dangerous" }]);
  const after = played(rules, { action: "dive", to: [7, 5] });
  expect([after.warnings, after.ada.hp]).toEqual([["ada would float, 3 m up."], 300]);
});
