import { expect, test } from "vitest";
import { knownToCreature } from "../../shared/autopilot/knowledge.ts";
import { POWERS } from "../../shared/content/powers.ts";
import { explore, foe, hero, seesOrc, walk } from "../support/exploring.ts";
import { EVERYWHERE, GUN } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const STEALTHY = { scores: { agility: 200 } };
const wallWithGap = (from, to) => ({
  walls: [
    [10, 0, 10, from],
    [10, to, 10, 12],
  ],
});
const startFight = (rules) => rules.must("gm", { type: "start-fight", creatures: ["ada", "orc"] });
const order = (rules, seat, actor, given) => rules.must(seat, { type: "declare", actor, order: given });

test.each([
  ["bright", ["orc"]],
  ["dark", []],
])("a GM's creature may Interrupt only a caster that its side sees: %s", (lighting, asked) => {
  const caster = hero([1, 1], { traits: ["darkvision"], powers: [POWERS.arcBolt] });
  const gunner = foe([9, 1], { weapon: GUN, answers: { defence: "absorb", interrupt: "ask" } });
  const rules = explore([caster, gunner], {}, { lighting });
  startFight(rules);
  order(rules, "ada", "ada", { action: "use-power", target: "orc" });
  expect(rules.open()).toEqual(asked);
});

test("under fog by hand a GM's side goes by its eyes, and not by what is revealed", () => {
  const knows = (orcAt, area) => {
    const rules = explore([hero([4, 1]), foe(orcAt)], wallWithGap(11, 11), { fog: "manual" });
    rules.must("gm", { type: "reveal", shape: { area }, shown: true });
    return "ada" in knownToCreature(rules.table, rules.table.creatures.orc).creatures;
  };
  expect([knows([5, 1], [5, 0, 9, 11]), knows([15, 1], EVERYWHERE)]).toEqual([true, false]);
});

test("an enemy that crosses an opening within one move is told of, unless it is hidden or sneaks", () => {
  const crossing = (prepare) => {
    const rules = explore([hero([2, 5]), foe([11, 2], STEALTHY)], wallWithGap(4, 7));
    prepare(rules);
    walk(rules, "gm", "orc", [11, 8]);
    return rules.log("side:party");
  };
  expect(crossing(() => {})).toBe("orc passes in and out of sight.");
  expect(crossing((rules) => rules.edit("orc", { hidden: true }))).toBe("");
  expect(crossing((rules) => order(rules, "gm", "orc", { action: "sneak" }))).toBe("");
});

test("a walk before a Sneak is seen, and a walk after it is not, though both are one action", () => {
  const [move, sneak] = [{ action: "move", to: [10, 6] }, { action: "sneak" }];
  const told = (given) => {
    const rules = explore([hero([1, 1]), foe([6, 1], STEALTHY)], {});
    startFight(rules);
    order(rules, "gm", "orc", given);
    return [rules.log("side:party").includes("starts to sneak"), rules.known("side:party").includes("[10,6]")];
  };
  expect(told({ ...move, extra: sneak })).toEqual([true, true]);
  expect(told({ ...sneak, extra: move })).toEqual([true, false]);
});

test("neither side of a grapple can Sneak", () => {
  const table = seatedTable([hero([1, 1]), foe([2, 1])]);
  table.creatures.orc.conditions = [{ name: "grappled", source: "ada" }];
  const rules = new Rules(table);
  for (const actor of ["ada", "orc"])
    expect(rules.declare("gm", actor, { action: "sneak" })).toBe(`${actor} cannot sneak in a grapple.`);
});

test("walking into a sneak notices it", () => {
  const rules = explore([hero([8, 5]), foe([10, 5], STEALTHY)], wallWithGap(5, 6));
  order(rules, "gm", "orc", { action: "sneak" });
  expect(seesOrc(rules)).toBe(false);
  walk(rules, "ada", "ada", [12, 5]);
  expect([seesOrc(rules), rules.table.creatures.ada.at]).toEqual([true, [9, 5]]);
});

test("a sneak may Disengage whether or not it has been noticed, so trying tells it nothing", () => {
  for (const agility of [200, -200]) {
    const rules = explore([hero([1, 1], { scores: { agility } }), foe([2, 1])], {});
    order(rules, "ada", "ada", { action: "sneak" });
    startFight(rules);
    expect(rules.declare("ada", "ada", { action: "disengage", to: [1, 4] })).toBeUndefined();
  }
});

test("rain covers only a sneak that is out in it", () => {
  const isCovered = (sealed) => {
    const rules = explore([hero([1, 1]), foe([5, 1])], { paint: [{ area: EVERYWHERE, sealed }] });
    rules.must("gm", { type: "set-weather", sky: "rain" });
    order(rules, "ada", "ada", { action: "sneak" });
    return rules.heard.at(-1).entry.sums[0].terms.some(([label]) => label === "rain");
  };
  expect([isCovered(false), isCovered(true)]).toEqual([true, false]);
});

test("a creature two squares wide sees through a doorway with either half", () => {
  const sees = (row) => seesOrc(explore([hero([8, row], { size: 2 }), foe([16, 5])], wallWithGap(5, 6)));
  expect([3, 4, 5, 6].map(sees)).toEqual([false, true, true, false]);
});

test("the user of a power stops concentrating once nobody bears its condition", () => {
  const afterFog = (nerve) => {
    const victim = foe([8, 1], { scores: { nerve }, skills: { composure: nerve } });
    const rules = explore([hero([1, 1], { powers: [POWERS.mindFog] }), victim], {});
    order(rules, "ada", "ada", { action: "use-power", target: "orc" });
    return rules;
  };
  const conditions = ({ table }) => table.creatures.ada.conditions.map(({ name }) => name);
  const landed = afterFog(-200);
  expect([conditions(afterFog(200)), conditions(landed)]).toEqual([[], ["concentrating"]]);
  landed.edit("orc", { conditions: [] });
  expect(conditions(landed)).toEqual([]);
});

test("a walk that stops at a cliff's edge does not find a sneak at its foot", () => {
  const rules = explore([hero([6, 5]), foe([10, 5], STEALTHY)], { paint: [{ area: [10, 0, 19, 11], height: -12 }] });
  order(rules, "gm", "orc", { action: "sneak" });
  walk(rules, "ada", "ada", [12, 5]);
  expect([rules.table.creatures.ada.at, seesOrc(rules)]).toEqual([[9, 5], false]);
  expect(rules.log("side:party")).toContain("ada stops short after 3 m. A drop of 12 m.");
});

test("a sneak ends once it is attacked", () => {
  const rules = explore([hero([6, 5], { answers: { defence: "absorb" } }), foe([9, 5], { weapon: GUN })]);
  order(rules, "ada", "ada", { action: "sneak" });
  expect(rules.table.creatures.ada.sneak).not.toBeNull();
  order(rules, "gm", "orc", { action: "attack", target: "ada" });
  expect(rules.table.creatures.ada.sneak).toBeNull();
});

test("a large creature walks into a sneak that stands beside its ally", () => {
  const cast = [hero([6, 5], { size: 2 }), { ...hero([8, 5]), id: "bo" }, foe([8, 6], STEALTHY)];
  const rules = explore(cast, {
    walls: [
      [0, 5, 20, 5],
      [0, 7, 20, 7],
    ],
  });
  order(rules, "gm", "orc", { action: "sneak" });
  expect(seesOrc(rules)).toBe(false);
  walk(rules, "ada", "ada", [12, 5]);
  expect(seesOrc(rules)).toBe(true);
});

test("what a hidden creature sees lets no ally in the open Interrupt", () => {
  const caster = hero([1, 1], { traits: ["darkvision"], powers: [POWERS.arcBolt] });
  const gunner = foe([9, 1], { weapon: GUN, answers: { defence: "absorb", interrupt: "ask" } });
  const spotter = { ...foe([5, 5], { traits: ["darkvision"] }), id: "spotter" };
  const rules = explore([caster, gunner, spotter], {}, { lighting: "dark" });
  rules.edit("spotter", { hidden: true });
  startFight(rules);
  order(rules, "ada", "ada", { action: "use-power", target: "orc" });
  expect(rules.open()).toEqual([]);
});

test("a step that is meant to go off a ledge finds the sneak that blocks its landing", () => {
  const rules = explore([hero([9, 5]), foe([10, 5], STEALTHY)], { paint: [{ area: [10, 0, 19, 11], height: -3 }] });
  order(rules, "gm", "orc", { action: "sneak" });
  walk(rules, "ada", "ada", [10, 5]);
  expect(rules.log("side:party")).toMatch("ada walks into orc.");
});

test("an enemy who steps into sight and kills a side's last watcher, in one order, was seen to do it", () => {
  function told(lighting) {
    const watcher = hero([2, 5], { answers: { defence: "absorb" } });
    const gunner = foe([11, 1], { weapon: GUN, scores: { senses: 200 } });
    const rules = explore([watcher, gunner], wallWithGap(4, 7), { lighting });
    startFight(rules);
    rules.edit("ada", { conditions: [{ name: "deaths-door" }], wounds: 1 });
    expect(seesOrc(rules)).toBe(false);
    order(rules, "gm", "orc", { action: "move", to: [11, 5], extra: { action: "attack", target: "ada" } });
    expect(rules.log("side:party")).toMatch("ada dies");
    return rules.log("side:party");
  }
  expect(told("bright")).toMatch(/As an extra, orc .*orc (hits|lands a critical on) ada/s);
  expect(told("dark")).not.toMatch("orc");
});
