import { expect, test } from "vitest";
import { Autopilot } from "../../shared/autopilot/autopilot.ts";
import { openPrompts } from "../../shared/engine/frames.ts";
import { isStranded } from "../../shared/environment/footing.ts";
import { ada, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const EVERYWHERE = [0, 0, 19, 11];
const SUITED = { traits: ["sealed-suit"] };
const DOOR_AND_GAP = {
  walls: [
    [8, 0, 8, 5],
    [8, 6, 8, 10],
  ],
  doors: [[8, 5, 8, 6]],
};

/** Lets an orc hunt Ada from the map's west for eight rounds, or until it attacks her. */
function hunt(map, sheet = {}, others = []) {
  const creatures = [orc([2, 5], sheet), ada([16, 5], { side: "party", ...SUITED }), ...others];
  const rules = new Rules(seatedTable(creatures, [], { ...map, settings: { fairShare: false } }));
  rules.must("gm", { type: "set-autopilot", creatures: ["orc"], mode: "acts" });
  const autopilot = new Autopilot();
  const hasArrived = () => openPrompts(rules.scene).length > 0 || rules.table.creatures.ada.hp < 300;
  const actions = [];
  while (rules.scene.fight?.round <= 8 && !hasArrived()) {
    const task = autopilot.nextTask(rules.table, rules.scene, new Set());
    const intent = task ? autopilot.intentFor(rules.table, task) : { type: "end-round" };
    rules.must(task ? null : "gm", intent);
    actions.push(intent.intent?.order?.action);
  }
  const hunter = rules.table.creatures.orc;
  return { ...hunter, actions, arrived: hasArrived(), stranded: isStranded(rules.table, hunter) };
}
const band = (width, layers) => ({ paint: [{ area: [6, 0, 5 + width, 11], ...layers }] });
const plateau = (height) => ({ area: [0, 0, 5, 11], height });

test.each([20, 24, 40])("the autopilot climbs down a cliff of %d m, where a fall would fell it", (height) => {
  expect(hunt({ paint: [plateau(height)] })).toMatchObject({ arrived: true, hp: 300 });
});

test("it steps off a ledge when the drop is harmless", () => {
  expect(hunt({ paint: [plateau(8)] }).actions).toEqual(["move", "move", "move"]);
});

test("it stays on a cliff that it cannot climb, rather than jump to its death", () => {
  expect(hunt({ paint: [plateau(22)] }, { lacks: ["climb"] })).toMatchObject({ at: [5, 5], hp: 300 });
});

test.each([
  ["a floor that would drop it into a pit", { terrain: "fragile", hollow: 4 }, 300],
  ["vacuum, however many HP it has", { air: "vacuum" }, 5000],
])("it does not cross %s", (_, layers, hp) => {
  expect(hunt(band(1, layers), { hp })).toMatchObject({ arrived: false, hp });
});

test.each([
  [2, 250],
  [4, 200],
])("it crosses %d m of dangerous ground without turning back", (width, hp) => {
  expect(hunt(band(width, { terrain: "dangerous" }))).toMatchObject({ arrived: true, hp });
});

test.each([
  ["a thin floor", band(6, { terrain: "fragile", hollow: 1 }), {}],
  ["ground that its armour is proof against", band(6, { terrain: "dangerous" }), { dt: 60 }],
])("however hurt it is, it crosses %s", (_, map, sheet) => {
  expect(hunt(map, { hp: 5, ...sheet })).toMatchObject({ arrived: true, hp: 5 });
});

test("it does not drop onto dangerous ground if that and the fall together would fell it", () => {
  const paint = [plateau(14), ...band(2, { terrain: "dangerous" }).paint];
  expect(hunt({ paint }, { hp: 220, lacks: ["climb"] }).hp).toBe(220);
});

test("it finishes a climb down that leaves it as near as it can get", () => {
  expect(hunt({ paint: [plateau(24)], walls: [[7, 0, 7, 12]] })).toMatchObject({ altitude: 0, hp: 300 });
});

test("it does not set foot in dangerous ground that is too wide to cross", () => {
  expect(hunt(band(6, { terrain: "dangerous" }))).toMatchObject({ at: [5, 5], hp: 300 });
});

test.each([
  ["a wide river", band(8, { surface: "liquid", depth: 3 })],
  ["airless ground", band(14, { air: "airless" })],
  ["extreme cold", band(14, { temperature: -3 })],
])("it braves %s, which would take longer than a fight to harm it", (_, map) => {
  expect(hunt(map)).toMatchObject({ arrived: true, hp: 300 });
});

test("with no breath left, it leaves bad air before it attacks", () => {
  const map = { paint: [{ area: [14, 4, 17, 6], air: "airless" }] };
  expect(hunt(map, { at: [15, 5] }).actions[0]).toBe("disengage");
  expect(hunt(map, { at: [15, 5], ...SUITED }).actions[0]).toBe("attack");
});

test("in open space it keeps to a wall, and with none it does not push off", () => {
  const space = band(10, { gravity: "zero", air: "vacuum" });
  expect(hunt({ ...space, walls: [[0, 9, 20, 9]] }, SUITED)).toMatchObject({ arrived: true });
  expect(hunt(space, SUITED)).toMatchObject({ arrived: false, stranded: false });
});

test("in zero gravity it climbs down from a platform, rather than float off it", () => {
  expect(hunt({ paint: [{ area: EVERYWHERE, gravity: "zero" }, plateau(3)] }).arrived).toBe(true);
});

test.each([
  ["it has no hands for", {}, { lacks: ["use-door"] }],
  ["stands in extreme gravity", { paint: [{ area: [6, 4, 7, 6], gravity: "extreme" }] }, {}],
])("it goes round a door that %s", (_, map, sheet) => {
  const { arrived, actions } = hunt({ ...DOOR_AND_GAP, ...map }, sheet);
  expect([arrived, actions.includes("use-door")]).toEqual([true, false]);
});

test("it opens a door that has vacuum on both sides", () => {
  expect(hunt({ ...DOOR_AND_GAP, paint: [{ area: EVERYWHERE, air: "vacuum" }] }, SUITED).actions).toContain("use-door");
});

test("it climbs beside an ally who stands at the cliff's foot", () => {
  const pals = [4, 5, 6].map((y) => orc([5, y], { id: `pal${y}`, name: `Pal ${y}` }));
  expect(hunt(band(14, { height: 3 }), {}, pals).arrived).toBe(true);
});
