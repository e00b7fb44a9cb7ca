import { expect, test } from "vitest";
import { flightWarnings } from "../../shared/actions/movement/fall-warnings.ts";
import { useOf } from "../../shared/actions/plan.ts";
import { previewOrder } from "../../shared/actions/preview.ts";
import { flightOf, wallImpact } from "../../shared/combat/fling.ts";
import { has } from "../../shared/creature/conditions.ts";
import { explain } from "../../shared/model/log.ts";
import { entriesFor } from "../../shared/view/perceive.ts";
import { ada, EVERYWHERE, GUN, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

/** Ada stands at the edge of a pit, which runs west from column 7. */
function byPit(depth, { paint = [], adas = {}, settings = {} } = {}) {
  const creatures = [ada([8, 5], { side: "party", ...adas }), orc([18, 10])];
  const pit = { area: [3, 0, 7, 11], height: -depth };
  return new Rules(
    seatedTable(creatures, ["ada"], { paint: [pit, ...paint], settings: { fairShare: false, ...settings } }),
  );
}

const weightless = (from, to) => ({ area: [from, 0, to, 11], gravity: "zero" });
const THRUST = { traits: ["thrust"] };

function warningsOf(rules, order) {
  const view = rules.view("side:party");
  return previewOrder(useOf(view, view.creatures.ada, order)).value.warnings;
}

const moveTo = (x) => ({ action: "move", to: [x, 5] });

test("floating out of zero gravity over a drop is previewed as the fall that it is", () => {
  const rules = byPit(30, { paint: [weightless(6, 7)], adas: THRUST });
  expect(warningsOf(rules, moveTo(6))).toEqual(["ada would float, 30 m up."]);
  expect(warningsOf(rules, moveTo(5))).toEqual(["ada would fall 30 m, for 500 damage. That is fatal."]);
});

test("floating across to level ground needs no warning", () => {
  expect(warningsOf(byPit(30, { paint: [weightless(3, 7)] }), moveTo(2))).toEqual([]);
});

test("a move or a jump that would strand says so, unless a ledge or thrust is at hand", () => {
  const paint = [weightless(0, 12)];
  expect(warningsOf(byPit(30, { paint }), moveTo(5))).toEqual([expect.stringMatching("stranded 30 m up")]);
  expect(warningsOf(byPit(30, { paint }), moveTo(7))).toEqual(["ada would float, 30 m up."]);
  expect(warningsOf(byPit(30, { paint, adas: THRUST }), moveTo(5))).toEqual(["ada would float, 30 m up."]);
  const jumper = byPit(0, { paint, adas: { scores: { agility: 15 } } });
  expect(warningsOf(jumper, { action: "jump", to: [8, 5] })).toEqual([expect.stringMatching("stranded 2 m up")]);
});

test.each(["death", "deaths-door"])("the fate that a fall's preview names is what happens (%s)", (lethalFalls) => {
  const fates = new Set();
  for (const depth of [8, 12, 14, 18, 22]) {
    for (const hp of [100, 149, 150, 200, 300]) {
      const rules = byPit(depth, { settings: { lethalFalls } });
      rules.edit("ada", { hp });
      const [warning] = warningsOf(rules, moveTo(7));
      rules.declare("ada", "ada", moveTo(7));
      if (rules.table.creatures.ada.fall) rules.must("gm", { type: "end-round" });
      const fate = ["dead", "deaths-door"].find((name) => has(rules.table.creatures.ada, name));
      expect([/fatal/.test(warning), /death's door/.test(warning)]).toEqual([fate === "dead", fate === "deaths-door"]);
      fates.add(fate);
    }
  }
  expect(fates.size).toBe(lethalFalls === "death" ? 3 : 2);
});

test("at death's door a fall is previewed as a wound, or as fatal if that is the last", () => {
  const warnings = [3, 1].map((wounds) => {
    const rules = byPit(14, { settings: { lethalFalls: "deaths-door" } });
    rules.edit("ada", { hp: 0 });
    rules.edit("ada", { wounds });
    return warningsOf(rules, moveTo(7)).join();
  });
  expect(warnings).toEqual([expect.stringMatching("costs a wound"), expect.stringMatching("fatal")]);
});

test("nothing is previewed beyond a fall that would end the walk", () => {
  const deeper = { ...weightless(3, 6), height: -40 };
  expect(warningsOf(byPit(14, { paint: [deeper] }), moveTo(5))).toEqual([
    "ada would fall 14 m, for 100 damage.",
    "The walk would end after 1 m.",
  ]);
});

function dropped(hp) {
  const rules = byPit(14);
  rules.edit("ada", { hp });
  rules.declare("ada", "ada", moveTo(7));
  rules.must("gm", { type: "end-round" });
  return rules;
}

test("the log says what came off a fall, that it ends prone, and why it can fell one with HP left", () => {
  const [sum] = entriesFor(dropped(300).heard, ["gm"]).flatMap(({ sums }) => sums ?? []);
  expect(explain(sum.terms)).toBe("100 (50 for each 2 m of 4 m, after 10 m off for a deliberate drop)");
  expect(dropped(300).log("gm")).toMatch("ada is knocked prone.");
  expect(dropped(150).log("side:party")).toMatch(/under 100 HP left.*\n.*death's door/);
});

const paintAll = (rules, gravity) =>
  rules.must("gm", { type: "paint", shape: { area: EVERYWHERE }, layers: { gravity } });

test("a fall that zero gravity ends is logged once", () => {
  const rules = byPit(30);
  rules.declare("ada", "ada", moveTo(7));
  paintAll(rules, "zero");
  rules.must("gm", { type: "end-round" });
  expect(rules.log("side:party").match(/stops falling, and floats 20 m up/g)).toHaveLength(1);
});

test("an action that new gravity forbids is lost with that reason", () => {
  const rules = new Rules(seatedTable([ada([5, 5], { weapon: GUN }), orc([6, 5])]));
  rules.declare("gm", "ada", { action: "attack", target: "orc" });
  paintAll(rules, "extreme");
  expect(rules.log("spectators")).toMatch("ada cannot finish the Attack in extreme gravity");
});

test("a target that only its height puts out of range is said to be so", () => {
  const refusal = (at) => {
    const rules = byPit(40, { adas: { weapon: { ...GUN, range: 5 } } });
    rules.must("gm", { type: "place-creature", creature: "orc", at });
    return rules.declare("gm", "ada", { action: "attack", target: "orc" });
  };
  expect(refusal([6, 5])).toMatch("40 m away, counting height;");
  expect(refusal([16, 5])).toMatch("8 m away;");
});

test.each([
  ["zero", 300, "orc flies 4 m, into a wall, for 100 damage.", 200],
  ["zero", 60, "orc flies 4 m, into a wall, for 100 damage. That is fatal.", 0],
  ["normal", 300, "orc flies 4 m, into a wall.", 300],
])("a throw into a wall is previewed as what it does (%s gravity, %i HP)", (gravity, hp, warning, hpLeft) => {
  const pair = [ada([5, 5], { side: "party", scores: { muscle: 25 } }), orc([6, 5], { side: "party" })];
  const ground = { walls: [[11, 0, 11, 9]], paint: [{ area: EVERYWHERE, gravity }] };
  const rules = new Rules(seatedTable(pair, ["ada"], ground));
  rules.edit("orc", { hp, conditions: [{ name: "grappled", source: "ada" }] });
  const order = { action: "throw", to: [12, 5] };
  expect(warningsOf(rules, order)).toEqual([warning]);
  rules.declare("ada", "ada", order);
  expect(rules.table.creatures.orc.hp).toBe(hpLeft);
  expect(has(rules.table.creatures.orc, "dead")).toBe(/fatal/.test(warning));
});

test("a climb's preview says which way it goes, and where it would hang", () => {
  const climbing = (depth) => warningsOf(byPit(depth), { action: "climb", to: [7, 5] });
  expect(climbing(3)).toEqual(["ada would climb 3 m down."]);
  expect(climbing(-3)).toEqual(["ada would climb 3 m up."]);
  expect(climbing(20)).toEqual(["ada would climb 6 m down, and hang 14 m above the ground."]);
});

test("a walk through a friend on a fragile floor warns that one will tumble aside, and the log tells of it", () => {
  const creatures = [ada([3, 5], { side: "party" }), { id: "bo", side: "party", at: [5, 5] }, orc([18, 10])];
  const paint = [{ area: [5, 0, 5, 11], terrain: "fragile", hollow: 1 }];
  const rules = new Rules(seatedTable(creatures, ["ada"], { paint }));
  expect(warningsOf(rules, moveTo(7))).toEqual([
    "The floor will collapse, 1 m down.",
    "bo would fall too, and one of the two tumble aside.",
  ]);
  rules.declare("ada", "ada", moveTo(7));
  expect(rules.log("side:party")).toMatch("tumbles aside");
});

test("a flight that ends over someone below warns of the tumble", () => {
  const creatures = [ada([9, 5], { side: "party" }), orc([8, 5]), { id: "rat", at: [6, 5] }];
  const table = seatedTable(creatures, [], { paint: [{ area: [3, 0, 7, 11], height: -4 }] });
  const [use, flier] = [useOf(table, table.creatures.ada, { action: "throw" }), table.creatures.orc];
  const flungTo = (x) => flightWarnings(use, flier, flightOf(table, flier, [x, 5])).join(" ");
  expect(flungTo(6)).toMatch("orc would come down on rat, and tumble aside.");
  expect(flungTo(5)).not.toMatch("tumble");
});

test("a wall hurts one who is flung into it by the gravity of their own plane", () => {
  const rules = new Rules(seatedTable([ada([2, 5]), orc([18, 10])], [], { walls: [[9, 0, 9, 12]] }));
  const impact = () => {
    const { table } = rules;
    return wallImpact(table, table.creatures.ada, flightOf(table, table.creatures.ada, [12, 5]))?.total;
  };
  expect(impact()).toBeUndefined();
  rules.must("gm", { type: "put-plane", name: "Drift", about: "", traits: { gravity: "zero" } });
  rules.edit("ada", { plane: "Drift" });
  expect(impact()).toBe(150);
});

test("on the largest map, a walk still goes round a danger that is 80 m long", () => {
  const paint = [{ area: [100, 60, 101, 140], terrain: "dangerous" }];
  const rules = new Rules(seatedTable([ada([95, 100], { side: "party" })], ["ada"], { size: [200, 200], paint }));
  rules.send("gm", { type: "end-fight" });
  expect(warningsOf(rules, { action: "move", to: [105, 100] })).toEqual([]);
});
