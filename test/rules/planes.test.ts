import { expect, test } from "vitest";
import { warningsAfterBlow } from "../../shared/actions/offensive/knockback.ts";
import { useOf } from "../../shared/actions/plan.ts";
import { Autopilot } from "../../shared/autopilot/autopilot.ts";
import { flightOf } from "../../shared/combat/fling.ts";
import { PLAIN_HAZARD } from "../../shared/model/surroundings.ts";
import { ada, bo, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const ETHEREAL = { plane: "ethereal" };
const PARTY = { side: "party" };
const BELT = [4, 0, 5, 11];

const putZone = (rules, area, layers, rest) =>
  rules.must("gm", {
    type: "put-zone",
    zone: { name: "Pocket", shape: { area }, layers, on: true, hidden: false, ...rest },
  });
const orcsIntent = ({ table }) =>
  new Autopilot().intentFor(table, { kind: "act", creature: table.creatures.orc }).intent;
const ghosts = (map) => new Rules(seatedTable([ada([8, 5], ETHEREAL), orc([2, 5], ETHEREAL)], [], map));

test.each([
  ["vacuum", { air: "vacuum" }],
  ["a pit under a fragile floor", { terrain: "fragile", hollow: 10 }],
])("an ethereal autopilot crosses the Material's %s", (_, layers) => {
  expect(orcsIntent(ghosts({ paint: [{ area: BELT, ...layers }] })).order.to[0]).toBeGreaterThan(5);
});

test("an ethereal autopilot keeps out of a vacuum on its own plane", () => {
  const rules = ghosts();
  putZone(rules, BELT, { air: "vacuum" }, ETHEREAL);
  rules.must("gm", { type: "set-autopilot", creatures: ["orc"], mode: "acts" });
  rules.must(null, { type: "autopilot", intent: orcsIntent(rules) });
  expect(rules.table.creatures.orc.at[0]).toBeLessThan(4);
});

test("the autopilot does not hunt an enemy that only an ally on another plane can see", () => {
  const cast = [ada([18, 5], ETHEREAL), bo([17, 9], { side: "orcs", ...ETHEREAL }), orc([2, 5], { side: "orcs" })];
  expect(orcsIntent(new Rules(seatedTable(cast))).type).toBe("pass");
});

test("an autopilot that passed with its enemies on another plane acts once one arrives", () => {
  const cast = [ada([5, 5], ETHEREAL), bo([17, 9], { side: "orcs", ...ETHEREAL }), orc([2, 5], { side: "orcs" })];
  const rules = new Rules(seatedTable(cast));
  rules.must("gm", { type: "set-autopilot", creatures: ["orc"], mode: "acts" });
  rules.must(null, { type: "autopilot", intent: orcsIntent(rules) });
  expect(rules.table.creatures.orc.passed).toBe(true);
  rules.edit("ada", { plane: "material" });
  expect(rules.table.creatures.orc.passed).toBe(false);
});

test.each([
  ["material", true],
  ["ethereal", false],
])("a knockback off a ledge is judged by the gravity of the %s plane", (plane, isFatal) => {
  const ledge = { paint: [{ area: [4, 0, 19, 11], height: -8 }] };
  const { table } = new Rules(seatedTable([ada([2, 5], { plane }), orc([3, 5], { plane })], [], ledge));
  const use = useOf(table, table.creatures.ada, { action: "attack", target: "orc" });
  const warnings = warningsAfterBlow(use, table.creatures.orc, flightOf(table, table.creatures.orc, [5, 5]), 150);
  expect(warnings.includes("After the blow, that can be fatal.")).toBe(isFatal);
});

test("a corpse keeps no plane in its side's view", () => {
  const cast = [ada([2, 5], PARTY), bo([3, 3], { ...PARTY, ...ETHEREAL }), orc([15, 5], ETHEREAL)];
  const rules = new Rules(seatedTable(cast, ["ada"]));
  const seen = () => Object.keys(rules.view("side:party").creatures).sort();
  expect(seen()).toEqual(["ada", "bo", "orc"]);
  rules.edit("bo", { conditions: [{ name: "dead" }] });
  expect(seen()).toEqual(["ada", "bo"]);
});

test.each([
  ["sets no air of its own", { gravity: "low" }, false],
  ["has its own air", { air: "breathable" }, true],
])("a hidden Material zone is found only if it acts, on a plane that %s", (_, traits, staysHidden) => {
  const rules = new Rules(seatedTable([ada([2, 5], PARTY), orc([15, 5])], ["ada"]));
  rules.must("gm", { type: "put-plane", name: "shadow", about: "", traits });
  rules.edit("ada", { plane: "shadow" });
  putZone(rules, BELT, { air: "airless", sealed: true }, { hidden: true });
  rules.declare("ada", "ada", { action: "move", to: [5, 5] });
  expect(rules.scene.zones[0].hidden).toBe(staysHidden);
});

test("a trap goes off when someone returns to the Material inside it", () => {
  const rules = new Rules(seatedTable([ada([5, 5], ETHEREAL), orc([15, 5])]));
  const hazard = { ...PLAIN_HAZARD, when: "enter", shape: { area: [4, 4, 6, 6] }, damage: 50 };
  rules.must("gm", { type: "put-hazard", hazard });
  expect(rules.scene.hazards[0].fired).toBe(0);
  rules.edit("ada", { plane: "material" });
  expect(rules.scene.hazards[0].fired).toBe(1);
});
