import { expect, test } from "vitest";
import { conditionOf, has } from "../../shared/creature/conditions.ts";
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
