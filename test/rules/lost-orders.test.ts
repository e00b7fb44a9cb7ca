import { expect, test } from "vitest";
import { Cockpit } from "../../server/table/cockpit.ts";
import { planDeclaration } from "../../shared/actions/plan.ts";
import { nextInQueue } from "../../shared/engine/queue.ts";
import { whyNot } from "../../shared/engine/refusal.ts";
import { ada, GUN, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

// An order is accepted on what its player knows. What they do not know can only make it fail.

const TAUNT = { action: "taunt", target: "orc" };

/** No sound crosses the vacuum between Ada and the orc, but she does not know that it is there. */
function acrossVacuum() {
  const creatures = [ada([2, 8], { side: "party" }), orc([10, 5]), { id: "rat", at: [3, 8] }];
  const rules = new Rules(seatedTable(creatures, ["ada"], { settings: { fairShare: false } }));
  const zone = { name: "Gap", on: true, hidden: true, layers: { air: "vacuum" }, shape: { area: [6, 0, 6, 11] } };
  rules.must("gm", { type: "put-zone", zone });
  rules.edit("rat", { answers: { exposure: "pass", defence: "ask" } });
  return rules;
}

test("an order that a secret makes impossible is paid for and lost, without a reason", () => {
  const rules = acrossVacuum();
  expect(rules.declare("ada", "ada", TAUNT)).toBeUndefined();
  expect(rules.table.creatures.ada.tp).toBe(4);
  expect(rules.log("side:party")).toMatch(/starts the Taunt\.\nada cannot finish the Taunt, and loses it\.$/);
  expect(rules.known("side:party", "seat:ada")).not.toMatch("vacuum");
});

test("as an extra, such an order does not make the defender's answer fail", () => {
  const rules = acrossVacuum();
  rules.declare("ada", "ada", { action: "attack", target: "rat", extra: TAUNT });
  expect(rules.answer("gm", "rat", "absorb")).toBeUndefined();
  expect(rules.scene.stack).toEqual([]);
});

test("in the queue, such an order does not hold up the table", () => {
  const rules = acrossVacuum();
  rules.declare("gm", "rat", { action: "attack", target: "ada" });
  rules.declare("ada", "ada", TAUNT);
  rules.answer("ada", "ada", "absorb");
  expect(nextInQueue(rules.table, rules.scene, rules.away).order).toEqual(TAUNT);
  rules.must(null, { type: "start-next" });
  expect(rules.scene.queue).toEqual([]);
});

test("a Climb onto someone unseen is accepted and lost, and names nobody", () => {
  const rules = new Rules(
    seatedTable([ada([4, 5], { side: "party" }), { id: "assassin", at: [5, 5] }, orc([18, 10])], ["ada"], {
      paint: [{ area: [5, 0, 19, 11], height: 3 }],
    }),
  );
  rules.edit("assassin", { hidden: true });
  expect(rules.declare("ada", "ada", { action: "climb", to: [5, 5] })).toBeUndefined();
  expect(rules.table.creatures.ada).toMatchObject({ at: [4, 5], tp: 3 });
  expect(rules.known("side:party", "seat:ada")).not.toMatch("assassin");
});

/** A wall that Ada's side has not been shown stands between her and the orc. */
function behindUnknownWall(tp) {
  const powers = [{ name: "Bolt", tp, mp: 10, effect: { range: 15, roll: "save", damage: 50 } }];
  const creatures = [ada([2, 5], { side: "party", powers }), orc([10, 5])];
  const rules = new Rules(seatedTable(creatures, ["ada"], { walls: [[6, 0, 6, 12]] }));
  rules.must("gm", { type: "set-scene", fog: "manual" });
  for (const area of [
    [0, 0, 3, 11],
    [9, 0, 12, 11],
  ])
    rules.must("gm", { type: "reveal", shape: { area }, shown: true });
  return rules;
}

const BOLT = { action: "use-power", choice: "Bolt", target: "orc" };

test("a long action that a secret makes impossible is lost as it starts", () => {
  const rules = behindUnknownWall(20);
  expect(rules.declare("ada", "ada", BOLT)).toBeUndefined();
  expect(rules.table.creatures.ada.longAction).toBeNull();
  expect(rules.log("side:party")).toMatch("cannot finish the Bolt");
});

test("an autopilot is refused such an order, without the reason", () => {
  const { table } = behindUnknownWall(1);
  const problem = (byPilot) =>
    whyNot(() => planDeclaration(table, { actor: "ada", order: BOLT, byGm: false, byPilot }));
  expect([problem(false), problem(true)]).toEqual([undefined, "It would not work."]);
});

test("an autopilot that is refused one target turns to another", () => {
  const creatures = [ada([2, 5], { side: "party", weapon: GUN }), orc([10, 5], { hp: 1 }), { id: "rat", at: [2, 11] }];
  const settings = { fairShare: false };
  const rules = new Rules(seatedTable(creatures, ["ada"], { walls: [[6, 0, 6, 12]], settings }));
  rules.must("gm", { type: "set-scene", fog: "manual" });
  rules.must("gm", { type: "reveal", shape: { area: [0, 0, 3, 11] }, shown: true });
  rules.must("gm", { type: "reveal", shape: { area: [9, 0, 12, 11] }, shown: true });
  rules.must("gm", { type: "set-autopilot", creatures: ["ada"], mode: "acts" });
  const cockpit = new Cockpit();
  const tries = [1, 2].map(() => cockpit.due(rules.table, rules.scene, rules.away));
  expect(tries.map((intent) => [intent.intent.order.target, rules.send(null, intent)])).toEqual([
    ["orc", "It would not work."],
    ["rat", undefined],
  ]);
});
