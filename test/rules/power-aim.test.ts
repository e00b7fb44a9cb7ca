import { expect, test } from "vitest";
import { ada, bo, GUN, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const BLAST = { range: 15, radius: 2, roll: "save", damage: 20 };

/** The orc starts a power that Ada may Interrupt. A wall hides the map's south-east from the party. */
function starting(effect, aim) {
  const powers = [{ name: "Trick", provokes: false, effect }];
  const creatures = [
    ada([1, 1], { side: "party", weapon: GUN }),
    bo([2, 1], { side: "party" }),
    orc([9, 1], { powers }),
    { id: "spy", at: [3, 2] },
    { id: "lurker", at: [9, 9] },
  ];
  const rules = new Rules(seatedTable(creatures, ["ada"], { walls: [[0, 3, 8, 3]] }));
  rules.edit("spy", { hidden: true });
  rules.must("gm", { type: "set-scene", fog: "sight" });
  rules.must("gm", { type: "declare", actor: "orc", order: { action: "use-power", ...aim } });
  expect(rules.open()).toContain("ada");
  return rules;
}

const aimFor = (rules, audience) => rules.view(audience).resolving?.aim;

test("whoever may Interrupt a power is shown its area, and those whom they can see in it", () => {
  const rules = starting(BLAST, { to: [2, 1] });
  expect(aimFor(rules, "side:party")).toEqual({
    user: "orc",
    caught: ["ada", "bo"],
    isArea: true,
    blast: { at: [2, 1], size: 1, radius: 2 },
  });
  expect(aimFor(rules, "gm").caught).toContain("spy");
  expect(rules.known("side:party")).not.toMatch("spy");
});

test("a power's aim follows a GM's edits, and ends with the question", () => {
  const rules = starting(BLAST, { to: [2, 1] });
  rules.must("gm", { type: "place-creature", creature: "bo", at: [6, 0] });
  expect(aimFor(rules, "side:party").caught).toEqual(["ada"]);
  for (const asked of rules.open()) rules.answer("gm", asked, "pass");
  expect(aimFor(rules, "gm")).toBeUndefined();
});

test("a power's aim gives away no square or creature that is out of sight", () => {
  expect(aimFor(starting(BLAST, { to: [9, 9] }), "side:party")).toEqual({ user: "orc", caught: [], isArea: true });
  const mending = starting({ range: 15, healing: 5 }, { target: "lurker" });
  expect([aimFor(mending, "side:party"), aimFor(mending, "gm").caught]).toEqual([undefined, ["lurker"]]);
});

test("a power's aim does not give away the hidden hydrogen that would widen it", () => {
  const rules = starting({ ...BLAST, fire: true }, { to: [5, 1] });
  const before = aimFor(rules, "side:party");
  const zone = { name: "Leak", on: true, hidden: true, shape: { area: [5, 1, 5, 1] }, layers: { air: "hydrogen" } };
  rules.must("gm", { type: "put-zone", zone });
  expect(aimFor(rules, "side:party")).toEqual(before);
  expect([before.blast.radius, aimFor(rules, "gm").blast.radius]).toEqual([2, 5]);
});
