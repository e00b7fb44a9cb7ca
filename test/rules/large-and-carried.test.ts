import { expect, test } from "vitest";
import { useOf } from "../../shared/actions/plan.ts";
import { destinationFor, previewOrder, squaresInReach } from "../../shared/actions/preview.ts";
import { has } from "../../shared/creature/conditions.ts";
import { activeScene } from "../../shared/model/table.ts";
import { ada, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const MAUL = { kind: "melee", damage: 20, die: 4, range: 1, tp: 1, score: "muscle", knockback: 3 };
const HELD = { conditions: [{ name: "grappled", source: "ada" }] };
const MEEK = { answers: { defence: "absorb", exposure: "pass", interrupt: "pass" } };

function table(adas, { at = [5, 5], orcAt = [6, 5], paint = [], walls = [] } = {}) {
  const creatures = [ada(at, { side: "party", ...adas }), orc(orcAt)];
  return new Rules(seatedTable(creatures, [], { paint, walls, settings: { fairShare: false } }));
}

const using = (rules, order) => useOf(rules.table, rules.table.creatures.ada, order);
const pointing = (rules, action, at) => ({ action, to: destinationFor(using(rules, { action }), at) });
const preview = (rules, order) => previewOrder(using(rules, order));

test.each([
  ["east", [7, 5], [7, 0, 19, 11]],
  ["south", [6, 7], [0, 7, 19, 11]],
  ["west", [4, 6], [0, 0, 4, 11]],
  ["north", [5, 4], [0, 0, 19, 4]],
])("a large creature climbs a ledge to the %s that is pointed at, and the ledge is marked", (_, ledge, area) => {
  const rules = table({ size: 2 }, { orcAt: [18, 10], paint: [{ area, height: 3 }] });
  expect(squaresInReach(using(rules, { action: "climb" }))).toContainEqual(ledge);
  expect(preview(rules, pointing(rules, "climb", ledge)).value.warnings).toEqual(["ada would climb 3 m up."]);
});

test("a large creature's Dive is measured from its leading edge", () => {
  const rules = table({ size: 2 }, { orcAt: [18, 10] });
  const dive = (at) => preview(rules, pointing(rules, "dive", at));
  expect([dive([9, 5]).value.plan.metres, dive([2, 5]).value.plan.metres, dive([10, 5]).ok]).toEqual([3, 3, false]);
});

test("a large creature that has no way through is told how wide it is", () => {
  const walls = [
    [8, 0, 8, 5],
    [8, 6, 8, 12],
  ];
  const rules = table({ size: 2 }, { orcAt: [18, 10], walls });
  expect(preview(rules, { action: "move", to: [9, 5] }).reason).toMatch("no gap under 2 m");
});

test("a climber who is sent away from the face goes down it, and does not fall", () => {
  const rules = table({}, { orcAt: [18, 10], paint: [{ area: [5, 0, 19, 11], height: 40 }] });
  rules.declare("gm", "ada", { action: "climb", to: [4, 5] });
  const away = { action: "climb", to: [3, 5] };
  expect(preview(rules, away).value.warnings).toEqual(["ada would climb 6 m down, and hang 28 m above the ground."]);
  rules.declare("gm", "ada", away);
  expect(rules.table.creatures.ada).toMatchObject({ at: [4, 5], altitude: 28, fall: null });
});

test("a captive gets no strike at the grappler who drags it, though it would if it were free", () => {
  const rules = table({});
  const provoked = () => preview(rules, { action: "move", to: [3, 5] }).value.provoked.map(({ id }) => id);
  rules.edit("orc", HELD);
  expect(provoked()).toEqual([]);
  rules.declare("gm", "ada", { action: "move", to: [4, 5] });
  expect([activeScene(rules.table).prompts, rules.table.creatures.orc.at]).toEqual([[], [5, 5]]);
  rules.edit("orc", { conditions: [] });
  expect(provoked()).toEqual(["orc"]);
});

test("a throw that would go nowhere is refused", () => {
  const rules = table({});
  rules.edit("orc", HELD);
  expect(preview(rules, { action: "throw", to: [5, 5] }).reason).toBe("There is no room to land there.");
});

test("knockback is previewed with the fall that it leads to, and a Grapple has none", () => {
  const rules = table({ weapon: MAUL }, { paint: [{ area: [8, 0, 19, 11], height: -4 }] });
  rules.edit("orc", { ...MEEK, stance: "prone" });
  const warningsOf = (action) => preview(rules, { action, target: "orc" }).value.warnings;
  expect(warningsOf("attack")).toEqual(["On a hit, orc flies 3 m. orc would fall 4 m, for 100 damage."]);
  expect(warningsOf("grapple")).toEqual([]);
  rules.declare("gm", "ada", { action: "grapple", target: "orc" });
  expect(rules.table.creatures.orc.at).toEqual([6, 5]);
  expect(rules.log("gm")).toMatch(has(rules.table.creatures.orc, "grappled") ? "is grappled by" : "slips the hold");
});

test("a fall that only the blow before it makes deadly is previewed so, and a knockback into a wall is not at all", () => {
  const warningsOn = (hp, ground) => {
    const rules = table({ weapon: MAUL }, ground);
    rules.edit("orc", { hp });
    return preview(rules, { action: "attack", target: "orc" }).value.warnings.join();
  };
  const pit = { paint: [{ area: [8, 0, 19, 11], height: -4 }] };
  expect(warningsOn(110, pit)).toMatch(/for 100 damage. After the blow, that can be fatal.$/);
  expect(warningsOn(300, pit)).toMatch(/for 100 damage.$/);
  expect(warningsOn(300, { walls: [[7, 0, 7, 9]] })).toBe("");
});
