import { expect, test } from "vitest";
import { useOf } from "../../shared/actions/plan.ts";
import { previewOrder } from "../../shared/actions/preview.ts";
import { conditionOf, has, inflict } from "../../shared/creature/conditions.ts";
import { chanceToPass, opposedBy } from "../../shared/engine/checks.ts";
import { act, ada, bo, EVERYWHERE, endRound, fight, GUN, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const caster = (effect, sheet) => ada([2, 2], { powers: [{ name: "Hex", effect: { range: 9, ...effect } }], ...sheet });
const HEX = act("ada", "use-power", "orc");

function afterHex(effect, conditions) {
  const rules = new Rules(seatedTable([caster(effect), orc([8, 2])]));
  rules.edit("orc", { conditions });
  rules.must("gm", { type: "declare", actor: "ada", order: { action: "use-power", target: "orc" } });
  return conditionOf(rules.table.creatures.orc, effect.condition);
}

test("an effect that repeats a condition never shortens it", () => {
  const roundsAfter = (rounds) => afterHex({ condition: "blinded", rounds: 2 }, [{ name: "blinded", rounds }]).rounds;
  expect([1, 5, undefined].map(roundsAfter)).toEqual([2, 5, undefined]);
});

test("a small fire lengthens a great one, and does not cool it", () => {
  const burning = afterHex({ condition: "burning", rounds: 4, damage: 20 }, [
    { name: "burning", rounds: 1, amount: 30 },
  ]);
  expect(burning).toMatchObject({ rounds: 4, amount: 30 });
});

test("a daze takes any TP above 3 as it lands", () => {
  const tpAfter = (tp) => fight([caster({ condition: "dazed", rounds: 1 }), orc([8, 2], { tp })], [HEX]).orc.tp;
  expect([5, 2].map(tpAfter)).toEqual([3, 2]);
});

test("when two have walloped one enemy and both leave off, it is no longer distracted", () => {
  const strong = { side: "party", scores: { muscle: 80 } };
  const creatures = [ada([2, 2], strong), bo([4, 2], strong), orc([3, 2], { answers: { exposure: "pass" } })];
  const wallops = [act("ada", "wallop", "orc"), act("bo", "wallop", "orc")];
  const isDistractedAfter = (steps) => has(fight(creatures, steps).sheets.orc, "distracted");
  expect([wallops, [...wallops, act("bo", "crouch"), endRound()]].map(isDistractedAfter)).toEqual([true, false]);
});

test("a contested DC takes its owner's mood and bother, and a flat one does not", () => {
  const chanceAgainst = (conditions, saveDc) => {
    const table = seatedTable([ada([2, 2], { conditions, scores: { social: 30 } }), orc([8, 2])], [], {
      settings: { saveDc, moodPenalty: 20 },
    });
    const { ada: taunter, orc: roller } = table.creatures;
    return chanceToPass(table, { roller, ability: "nerve", dc: opposedBy(taunter, "social") });
  };
  const upset = ["tired", "bothered"];
  expect([chanceAgainst(upset, "contested"), chanceAgainst(upset, "flat")]).toEqual([51, chanceAgainst([], "flat")]);
});

test.each(["attack", "none"])("hydrogen doubles a fire power whose roll is: %s", (roll) => {
  const breathless = { traits: ["no-breath"] };
  const creatures = [caster({ roll, damage: 50, fire: true }, breathless), orc([8, 2], breathless)];
  const hpIn = (air) => fight(creatures, [HEX], { paint: [{ area: EVERYWHERE, air }] }).orc.hp;
  expect(["breathable", "hydrogen"].map(hpIn)).toEqual([250, 200]);
});

test("a depleted weapon recovers when the fight ends, even on the ground", () => {
  const steps = [act("ada", "attack", "orc"), act("ada", "reload"), act("ada", "drop", undefined, { item: "weapon" })];
  const { table } = fight([ada([2, 2], { weapon: { ...GUN, capacity: 1 } }), orc([8, 2])], steps, {
    rolls: { ada: [50, 1] },
  });
  const rules = new Rules(table);
  const isDepleted = () => Object.values(rules.scene.loot)[0].item.depleted;
  expect(isDepleted()).toBe(true);
  rules.must("gm", { type: "end-fight" });
  expect(isDepleted()).toBe(false);
});

test("rage ends for whoever is taken out of a fight to a quiet scene", () => {
  const rules = new Rules(seatedTable([ada([2, 2], { conditions: ["enraged"] }), orc([8, 2])]));
  rules.must("gm", { type: "add-scene", name: "Garden", size: [10, 10] });
  rules.must("gm", { type: "bring", creatures: ["ada"], at: [1, 1], group: false }, Object.keys(rules.table.scenes)[1]);
  expect(has(rules.table.creatures.ada, "enraged")).toBe(false);
});

test("a net on a captive leaves the grappler's hold", () => {
  const hold = { name: "grappled", source: "bo" };
  const table = seatedTable([caster({ condition: "grappled" }), orc([8, 2]), bo([9, 2])]);
  table.creatures.orc.conditions = [hold];
  const rules = new Rules(table);
  rules.edit("bo", { answers: { interrupt: "pass" } });
  rules.must("gm", { type: "declare", actor: "ada", order: { action: "use-power", target: "orc" } });
  expect([rules.scene.stack, rules.table.creatures.orc.conditions]).toEqual([[], [hold]]);
});

test("the log tells of the condition that is kept, not of a shorter one that was asked for", () => {
  const rules = new Rules(seatedTable([ada([2, 2]), orc([8, 2])]));
  for (const rounds of [5, 1]) rules.must("gm", { type: "affect", creatures: ["ada"], condition: "blinded", rounds });
  expect(rules.log("gm").match(/for \d+ round/g)).toEqual(["for 5 round", "for 5 round"]);
});

test("for the dazed, what costs more than 3 TP is a long action", () => {
  const dazed = ada([2, 2], { conditions: ["dazed"], stance: "prone", tp: 3 });
  const steps = [act("ada", "crawl", [4, 2]), endRound()];
  expect(fight([dazed, orc([18, 2])], steps, { paint: [{ area: EVERYWHERE, gravity: "low" }] }).ada.at).toEqual([4, 2]);
});

test("the unconscious notice no thief", () => {
  const sleeper = orc([3, 2], { conditions: ["unconscious"], items: [{ name: "Key", slot: "belt" }] });
  const { log } = fight([ada([2, 2]), sleeper], [act("ada", "steal", "orc")], { rolls: { orc: [100] } });
  expect(log).toMatch("ada has the Key");
});

test("a Wallop ends with the fight", () => {
  const rules = new Rules(
    fight([ada([2, 2], { scores: { muscle: 80 } }), orc([3, 2])], [act("ada", "wallop", "orc")]).table,
  );
  expect(has(rules.table.creatures.orc, "walloped")).toBe(true);
  rules.must("gm", { type: "end-fight" });
  expect(rules.table.creatures.orc.conditions).toEqual([]);
});

test("stepping between two harmful temperatures does not put off the next check", () => {
  const paint = [
    { area: EVERYWHERE, temperature: -3 },
    { area: [3, 2, 3, 2], temperature: 3 },
  ];
  const steps = [endRound(5), act("ada", "move", [3, 2])];
  expect(fight([ada([2, 2]), orc([18, 2])], steps, { paint }).sheets.ada.climate).toMatchObject({
    step: 3,
    checkAt: 600,
  });
});

test("a fire's preview draws the radius that hydrogen gives it", () => {
  const table = seatedTable([caster({ radius: 1, fire: true, damage: 5 })], [], {
    paint: [{ area: [8, 2, 8, 2], air: "hydrogen" }],
  });
  const radiusAt = (to) =>
    previewOrder(useOf(table, table.creatures.ada, { action: "use-power", to })).value.blast.radius;
  expect([radiusAt([8, 2]), radiusAt([7, 2])]).toEqual([4, 1]);
});

test("a power that takes several rounds can be Interrupted in any of them", () => {
  const slow = ada([2, 2], { powers: [{ name: "Ritual", tp: 12, provokes: false, effect: { healing: 5 } }] });
  const steps = [act("ada", "use-power"), act("orc", "interrupt", "ada")];
  const { refusals, sheets } = fight([slow, orc([3, 2], { scores: { muscle: 90 } })], steps);
  expect([refusals, sheets.ada.longAction]).toEqual([[], null]);
});

test.each([
  [{ sustained: true }, { sustained: true, rounds: 1 }, "old"],
  [{ sustained: true }, { sustained: true }, "new"],
  [{ sustained: true, rounds: 3 }, { rounds: 3 }, "new"],
  [{ rounds: 3 }, { sustained: true, rounds: 3 }, "old"],
])("of %o and %o, the longer stays, or else the one that cannot be broken", (old, fresh, source) => {
  const creature = { conditions: [{ name: "blinded", source: "old", ...old }] };
  expect(inflict(creature, { name: "blinded", source: "new", ...fresh }).source).toBe(source);
});

test("a creature that arrives with 0 HP is at death's door, in a script and at a table", () => {
  const rules = new Rules(seatedTable([ada([2, 2], { hp: 0 })]));
  rules.must("gm", { type: "add-creature", at: [5, 5], sheet: { name: "Wren", hp: 0 } });
  expect(Object.values(rules.table.creatures).map((each) => has(each, "deaths-door"))).toEqual([true, true]);
});
