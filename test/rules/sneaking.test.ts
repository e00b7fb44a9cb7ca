import { expect, test } from "vitest";
import { useOf } from "../../shared/actions/plan.ts";
import { previewOrder } from "../../shared/actions/preview.ts";
import { newScene } from "../../shared/model/scene.ts";
import { PLAIN_HAZARD } from "../../shared/model/surroundings.ts";
import { pastView } from "../../shared/replay/past-view.ts";
import { entriesFor } from "../../shared/view/perceive.ts";
import { explore, foe, hero, ROOMS, seesOrc, walk } from "../support/exploring.ts";
import { ada, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

test.each([
  [200, false],
  [-200, true],
])("with %d Agility, whether a sneak is noticed is %s", (agility, noticed) => {
  const rules = explore([hero([1, 1]), foe([2, 1], { scores: { agility } })], {}, { fog: "off" });
  rules.must("gm", { type: "declare", actor: "orc", order: { action: "sneak" } });
  expect(seesOrc(rules)).toBe(noticed);
  expect(rules.log("gm")).toMatch(/ada (notices|does not notice) orc/);
  expect(rules.log("side:party").match(/.*notice.*/g)).toEqual(noticed ? ["ada notices orc."] : null);
  expect(rules.view("side:party").creatures.orc?.sneak).toEqual(
    noticed ? { total: 0, eluded: [], noticedBy: ["party"] } : undefined,
  );
  rules.must("gm", { type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  expect(seesOrc(rules)).toBe(true);
});

test("a sneak's own roll is sent to the GM alone", () => {
  const rules = new Rules(
    seatedTable([ada([1, 1], { side: "party", scores: { agility: 5 } }), orc([18, 10])], ["ada"]),
  );
  rules.must("ada", { type: "declare", actor: "ada", order: { action: "sneak" } });
  const totalFor = (audience) => rules.view(audience).creatures.ada.sneak.total;
  expect([totalFor("gm") > 0, totalFor("side:party"), totalFor("spectators")]).toEqual([true, 0, 0]);
  expect(pastView(rules.table, "published", "scene").creatures.ada.sneak.total).toBe(0);
  expect(rules.log("gm")).toMatch("ada is sneaking.");
  expect(rules.log("side:party")).not.toMatch("is sneaking");
});

test("rain and poor light each take 20 off noticing a sneak, and nobody strikes at one they have missed", () => {
  const rules = explore([hero([1, 1], { scores: { agility: 200 } }), foe([2, 1])], {}, { fog: "off" });
  rules.must("gm", { type: "set-weather", sky: "rain" });
  rules.must("ada", { type: "declare", actor: "ada", order: { action: "sneak" } });
  expect(rules.heard.at(-1).entry.sums[0].terms.slice(1)).toEqual([
    ["rain", -20],
    ["poor light", -20],
  ]);
  rules.must("gm", { type: "start-fight", creatures: ["ada", "orc"] });
  walk(rules, "ada", "ada", [1, 6]);
  expect([rules.open(), rules.view("side:party").creatures.ada.sneak.eluded]).toEqual([[], []]);
});

function withSneak(creatures, total, rest) {
  const table = seatedTable(creatures, ["ada"], rest);
  table.creatures.ada.sneak = { total, eluded: [], noticedBy: [] };
  return table;
}

test("a guard who only walks past a doorway still gets its roll against a sneak behind it", () => {
  const walls = [
    [6, 0, 6, 3],
    [6, 4, 6, 12],
  ];
  const rules = new Rules(withSneak([ada([2, 3]), orc([7, 1])], 1, { walls }));
  rules.declare("gm", "orc", { action: "move", to: [7, 5], via: [[7, 3]] });
  expect([rules.table.creatures.orc.at, rules.table.creatures.ada.sneak.noticedBy]).toEqual([[7, 5], ["orc"]]);
});

test("an enemy whose reach is longer than its sight cannot strike a sneak without noticing it", () => {
  const table = withSneak([ada([1, 2]), orc([4, 2], { weapon: { range: 2 } })], 200);
  table.scenes.scene.lighting = "dark";
  const rules = new Rules(table);
  rules.declare("ada", "ada", { action: "move", to: [2, 2] });
  rules.declare("ada", "ada", { action: "move", to: [1, 2] });
  expect([rules.open(), rules.table.creatures.ada.at]).toEqual([[], [1, 2]]);
});

/** The orc sneaks, and Ada has missed it. */
function missedOrc(...creatures) {
  const rules = explore(creatures, {}, { fog: "off" });
  rules.must("gm", { type: "declare", actor: "orc", order: { action: "sneak" } });
  expect(seesOrc(rules)).toBe(false);
  rules.heard = [];
  return rules;
}
const STEALTHY = { scores: { agility: 300 } };

test("a sneak that strikes and hides again at once is seen to strike, whether or not its victim is asked anything", () => {
  const rules = missedOrc(hero([1, 1], { answers: { defence: "absorb" } }), foe([2, 1], STEALTHY));
  rules.declare("gm", "orc", { action: "attack", target: "ada", extra: { action: "sneak" } });
  expect(rules.log("side:party")).toMatch(/orc attacks ada.*orc starts to sneak/s);
  expect(seesOrc(rules)).toBe(false);
});

test("the way that a sneak came is not sent to those who see it only once it is there", () => {
  const rules = missedOrc(hero([1, 1]), foe([9, 8], STEALTHY));
  rules.declare("gm", "orc", { action: "move", to: [12, 5], extra: { action: "stop-sneaking" } });
  const walksFor = (audience) => entriesFor(rules.heard, [audience]).filter(({ cue }) => cue?.kind === "walk");
  expect([seesOrc(rules), walksFor("gm").length, walksFor("side:party").length]).toEqual([true, 1, 0]);
  expect(rules.log("side:party")).not.toMatch("moves");
});

test("a sneak that walks out of sight before it shows itself is not named", () => {
  const rules = explore([hero([7, 5]), foe([11, 5], STEALTHY)], { walls: ROOMS.walls });
  rules.must("gm", { type: "declare", actor: "orc", order: { action: "sneak" } });
  rules.heard = [];
  rules.declare("gm", "orc", { action: "move", to: [11, 0], extra: { action: "stop-sneaking" } });
  expect(rules.log("gm")).toMatch("orc steps out");
  expect(rules.log("side:party")).not.toMatch("orc");
});

test("a sneak that has been noticed does not cut short the preview of a walk", () => {
  const paint = [{ area: [6, 0, 6, 11], terrain: "dangerous" }];
  const rules = explore([hero([1, 1], { scores: { senses: 300 } }), foe([8, 8])], { paint }, { fog: "off" });
  rules.must("gm", { type: "declare", actor: "orc", order: { action: "sneak" } });
  const view = rules.view("side:party");
  const use = { ...useOf(view, view.creatures.ada, { action: "move", to: [9, 1] }), byPlayer: true };
  expect([seesOrc(rules), previewOrder(use).value.warnings.join(" ")]).toEqual([
    true,
    expect.stringMatching("after 4 m"),
  ]);
});

test.each([
  ["is noticed as it crosses", -300, "move", "ada notices orc."],
  ["breaks cover to sprint across", 300, "double-time", "orc passes in and out of sight."],
])("a sneak that %s a doorway is named, though it ends out of sight", (_how, agility, action, line) => {
  const rules = explore([hero([5, 5]), foe([11, 1], { scores: { agility } })], { walls: ROOMS.walls });
  rules.must("gm", { type: "declare", actor: "orc", order: { action: "sneak" } });
  rules.must("gm", { type: "declare", actor: "orc", order: { action, to: [11, 9] } });
  expect([seesOrc(rules), rules.log("side:party")]).toEqual([false, expect.stringContaining(line)]);
});

test("an extra that is taken after a walk out of sight is not read", () => {
  const rules = explore([hero([7, 5]), foe([11, 5])], { walls: ROOMS.walls });
  rules.declare("gm", "orc", { action: "move", to: [11, 0], extra: { action: "crouch" } });
  expect(rules.log("gm")).toMatch("crouches");
  expect(rules.log("side:party")).toBe("orc moves.");
});

test("a sneak that was noticed in one scene is not heard of as it arrives in the next", () => {
  const table = seatedTable([hero([3, 5]), foe([8, 5])], ["ada"]);
  table.scenes.crypt = newScene("crypt", "Crypt", [20, 12]);
  table.creatures.orc.sneak = { total: 900, eluded: [], noticedBy: ["party"] };
  const rules = new Rules(table);
  rules.must("gm", { type: "end-fight" });
  const hazard = {
    ...PLAIN_HAZARD,
    name: "Spikes",
    when: "enter",
    times: 0,
    shape: { area: [13, 7, 17, 11] },
    damage: 10,
  };
  rules.must("gm", { type: "put-hazard", hazard }, "crypt");
  rules.must("gm", { type: "bring", creatures: ["ada", "orc"], at: [15, 9], group: true }, "crypt");
  expect(rules.log("gm")).toMatch(/orc arrives.*orc sets off/s);
  expect(rules.log("side:party")).toMatch(/ada arrives.*ada sets off/s);
  expect(rules.log("side:party")).not.toMatch("orc");
});
