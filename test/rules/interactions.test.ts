import { expect, test } from "vitest";
import { useOf } from "../../shared/actions/plan.ts";
import { previewOrder } from "../../shared/actions/preview.ts";
import { attackTerms, clashOf } from "../../shared/combat/clash.ts";
import { addUp } from "../../shared/model/log.ts";
import { act, ada, answer, bo, EVERYWHERE, endRound, fight, GUN, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const STRONG = { side: "party", scores: { muscle: 60 } };
const ground = (area, layers) => ({ area, ...layers });
const party = (creature) => ({ ...creature, side: "party" });

test("an Interrupt does not use an action that is held for someone else", () => {
  const caster = orc([8, 1], {
    powers: [{ name: "Zap", tp: 1, effect: { healing: 1 } }],
    answers: { defence: "absorb" },
  });
  const rules = new Rules(
    seatedTable([party(ada([1, 1], { weapon: GUN })), party(bo([1, 11])), caster], ["ada", "bo"]),
  );
  rules.must("ada", { type: "declare", actor: "ada", order: { action: "move", to: [2, 1] } });
  rules.must("gm", { type: "set-round", round: 1, actions: 8 });
  rules.must("gm", { type: "declare", actor: "orc", order: { action: "use-power" } });
  expect(rules.answer("ada", "ada", "interrupt")).toBeUndefined();
  expect(rules.log("gm")).toMatch("ada tries to interrupt");
  expect(rules.scene.fight).toMatchObject({ round: 1, actions: 9 });
});

test("under fair share a death does not shrink the count of the round that it happens in", () => {
  const mob = Array.from({ length: 12 }, (_, row) => ({ id: `rat${row}`, side: "orc", at: [12, row] }));
  const cast = [ada([1, 1], STRONG), party(bo([1, 5])), orc([2, 1], { answers: { defence: "absorb" } }), ...mob];
  const rules = new Rules(seatedTable(cast, ["ada", "bo"]));
  rules.edit("orc", { hp: 0, wounds: 1 });
  rules.must("gm", { type: "set-round", round: 1, actions: 9 });
  rules.must("ada", { type: "declare", actor: "ada", order: { action: "attack", target: "orc" } });
  expect(rules.log("gm")).toMatch("orc dies");
  expect([rules.scene.fight.round, rules.view("gm").round.limit]).toEqual([1, 15]);
  rules.must("gm", { type: "end-round" });
  expect(rules.view("gm").round.limit).toBe(10);
});

test("a waiting declaration withdraws a pass, and so keeps the round open", () => {
  const rules = new Rules(seatedTable([party(ada([1, 1])), orc([2, 1], { tp: 1 })], ["ada"]));
  rules.must("ada", { type: "pass", actors: ["ada"] });
  rules.must("gm", { type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  rules.must("ada", { type: "declare", actor: "ada", order: { action: "attack", target: "orc" } });
  rules.answer("ada", "ada", "absorb");
  expect([rules.scene.fight.round, rules.scene.queue.length]).toEqual([1, 1]);
});

test("a faller tumbles along a trench rather than up out of it", () => {
  const below = [bo([5, 3]), { id: "cy", at: [4, 3] }, { id: "di", at: [6, 3] }];
  const cast = [ada([5, 1], { weapon: { knockback: 1, damage: 10 } }), orc([5, 2]), ...below];
  const paint = [ground(EVERYWHERE, { height: 4 }), ground([0, 3, 19, 3], { height: 0 })];
  expect(fight(cast, [act("ada", "attack", "orc")], { paint }).orc.at[1]).toBe(3);
});

test("a faller that tumbles off a pillar falls the rest of the way", () => {
  const cast = [ada([1, 3], { weapon: { ...GUN, knockback: 2, damage: 10 } }), orc([2, 3], { hp: 2000 }), bo([4, 3])];
  const paint = [ground([0, 0, 2, 11], { height: 10 }), ground([4, 3, 4, 3], { height: 8 })];
  expect(fight(cast, [act("ada", "attack", "orc")], { paint }).log).toMatch(/falls 2 m.*tumbles aside.*falls 8 m/s);
});

test("a faller that is knocked onto a ledge lands there", () => {
  const cast = [ada([0, 3], { weapon: { ...GUN, range: 60, knockback: 2, damage: 10 } }), orc([2, 3])];
  const steps = [{ gm: "drop", target: "orc", metres: 40 }, endRound(), act("ada", "attack", "orc")];
  expect(fight(cast, steps, { paint: [ground([3, 0, 8, 11], { height: 10 })] }).log).toMatch("orc falls 30 m");
});

test.each([1, -1])("a captive that is dragged past an ally stays held (way %i)", (way) => {
  const cast = [ada([9, 3], STRONG), orc([9 - way, 3]), party(bo([9 + 2 * way, 3]))];
  const { refusals, orc: captive } = fight(cast, [act("ada", "grapple", "orc"), act("ada", "move", [9 + 3 * way, 3])]);
  expect([refusals, captive.conditions]).toEqual([[], ["grappled"]]);
});

test("an enemy has one strike at a long action, and dangerous ground hurts it once", () => {
  const paint = [ground(EVERYWHERE, { gravity: "zero" }), ground([3, 3, 6, 3], { terrain: "dangerous" })];
  const steps = [act("ada", "crawl", [6, 3]), answer("orc", "pass"), endRound()];
  const { ada: crawler, table } = fight([ada([3, 3], { stance: "prone" }), orc([2, 3])], steps, { paint });
  expect([crawler.at, crawler.hp, table.scenes.scene.prompts]).toEqual([[6, 3], 250, []]);
});

test("extreme gravity ends a Wallop, and does not stop a grappler from letting go", () => {
  const crush = { gm: "paint", area: EVERYWHERE, gravity: "extreme" };
  const after = (action, ...more) => fight([ada([3, 3], STRONG), orc([4, 3])], [act("ada", action, "orc"), ...more]);
  expect(after("wallop").orc.conditions).toContain("walloped");
  expect(after("wallop", crush).orc.conditions).toEqual([]);
  expect(after("grapple", crush).orc.conditions).toEqual(["grappled"]);
  expect(after("grapple", crush, act("ada", "release")).orc.conditions).toEqual([]);
});

test("a dual-wield extra is priced in the gravity where the main action ends", () => {
  const steps = [act("ada", "move", [5, 3], { extra: { do: "move", to: [9, 3] } })];
  const paint = [ground([0, 0, 3, 11], { gravity: "zero" })];
  expect(fight([ada([3, 3], { tp: 3.5 }), orc([15, 3])], steps, { paint }).ada.at).toEqual([9, 3]);
});

test("a faller in a full pit comes out beside it, and not through the ground to a distant cliff", () => {
  const cast = [ada([1, 3], { weapon: { knockback: 1, damage: 10 } }), orc([2, 3]), bo([3, 3])];
  const paint = [ground([3, 3, 3, 3], { height: -2 }), ground([10, 0, 19, 11], { height: -30 })];
  const [x, y] = fight(cast, [act("ada", "attack", "orc")], { paint }).orc.at;
  expect(Math.max(Math.abs(x - 3), Math.abs(y - 3))).toBe(1);
});

test("a preview tells of the second fall of one who would tumble off a pillar", () => {
  const cast = [party(ada([1, 3], { weapon: { ...GUN, knockback: 2, damage: 10 } })), orc([2, 3]), bo([4, 3])];
  const paint = [ground([0, 0, 2, 11], { height: 10 }), ground([4, 3, 4, 3], { height: 8 })];
  const table = seatedTable(cast, [], { paint });
  const { warnings } = previewOrder(useOf(table, table.creatures.ada, { action: "attack", target: "orc" })).value;
  expect(warnings.join(" ")).toMatch("With no room there, orc would fall 8 m, for 200 damage");
});

test("a captive that is dragged past an ally on a bridge stays on the bridge", () => {
  const cast = [ada([9, 3], STRONG), orc([8, 3]), party(bo([11, 3]))];
  const steps = [act("ada", "grapple", "orc"), act("ada", "move", [12, 3])];
  expect(fight(cast, steps, { paint: [ground([0, 3, 19, 3], { height: 20 })] }).orc.at).toEqual([10, 3]);
});

test("a faller that lands on an occupied ledge goes on down, and not back up the cliff", () => {
  const cast = [ada([1, 3], { weapon: { knockback: 1, damage: 10 } }), orc([2, 3], { hp: 2000 }), bo([3, 3])];
  const paint = [ground([0, 0, 2, 11], { height: 12 }), ground([3, 3, 3, 3], { height: 8 })];
  expect(fight(cast, [act("ada", "attack", "orc")], { paint }).log).toMatch(/falls 4 m.*falls 8 m/s);
});

test("a large captive is dragged along a trench, and not up its bank", () => {
  const steps = [act("ada", "grapple", "orc"), act("ada", "move", [11, 4])];
  const paint = [ground(EVERYWHERE, { height: 20 }), ground([0, 3, 19, 4], { height: 0 })];
  const { orc: captive } = fight([ada([8, 4], STRONG), orc([6, 3], { size: 2 })], steps, { paint });
  expect([captive.at, captive.conditions]).toEqual([[9, 3], ["grappled"]]);
});

test("an action that the start or end of a fight drops is said to be cut short", () => {
  const rules = new Rules(seatedTable([party(ada([1, 1])), orc([2, 1])], ["ada"]));
  for (const intent of [{ type: "end-fight" }, { type: "start-fight", creatures: ["ada", "orc"] }]) {
    rules.must("gm", { type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
    expect(rules.open()).toEqual(["ada"]);
    rules.heard = [];
    rules.must("gm", intent);
    expect(rules.log("side:party")).toMatch("orc's action is cut short.");
  }
});

test("one who enters play dazed has only a dazed creature's TP", () => {
  const rules = new Rules(seatedTable([ada([1, 1]), orc([9, 1])]));
  rules.must("gm", { type: "add-creature", at: [4, 4], sheet: { name: "Late", conditions: [{ name: "dazed" }] } });
  expect(Object.values(rules.table.creatures).find(({ name }) => name === "Late").tp).toBe(3);
});

test("a stack of guns shares no magazine: the one that is fired or reloaded leaves the rest as they were", () => {
  const rules = new Rules(seatedTable([ada([1, 1], { weapon: { ...GUN, capacity: 6 } }), orc([5, 1])]));
  rules.must("gm", { type: "end-fight" });
  rules.edit("orc", { answers: { defence: "absorb" } });
  const [gun] = rules.table.creatures.ada.items;
  const after = (order) => {
    rules.edit("ada", { items: [{ ...gun, quantity: 3, loaded: 2 }] });
    rules.must("gm", { type: "declare", actor: "ada", order });
    return rules.table.creatures.ada.items.map(({ slot, quantity, loaded }) => `${quantity} ${slot} ${loaded}`);
  };
  expect(after({ action: "attack", target: "orc" })).toEqual(["1 main-hand 1", "2 belt 2"]);
  expect(after({ action: "reload" })).toEqual(["1 main-hand 6", "2 belt 2"]);
});

test("a wound returns for each whole day that the clock is advanced", () => {
  const woundsAfter = (hours) => {
    const rules = new Rules(seatedTable([ada([1, 1], { wounds: 1, scores: { vitality: 30 } })]));
    rules.must("gm", { type: "end-fight" });
    rules.must("gm", { type: "advance", minutes: hours * 60 });
    return rules.table.creatures.ada.wounds;
  };
  expect([23, 24].map(woundsAfter)).toEqual([1, 2]);
});

test("armour caps the Agility in a check, and leaves a skill's own bonus", () => {
  const balanceWith = (sheet) => {
    const rules = new Rules(seatedTable([ada([1, 1], { scores: { agility: 25 }, skills: { balance: 5 }, ...sheet })]));
    rules.must("gm", { type: "call-check", creatures: ["ada"], ability: "balance", dc: 50 });
    return addUp(rules.heard.at(-1).entry.sums[0].terms.slice(1));
  };
  expect([balanceWith({}), balanceWith({ maxAgility: 10 })]).toEqual([30, 15]);
});

test("argon adds nothing against one who is tired and confused already", () => {
  const termsWith = (conditions) => {
    const table = seatedTable([ada([1, 1], { conditions }), orc([2, 1])], [], { settings: { moodPenalty: 10 } });
    return attackTerms(clashOf(table, { actor: "ada", target: "orc", item: null, exposed: false }));
  };
  expect([["argon-sick"], ["argon-sick", "tired", "confused"]].map(termsWith).map(addUp)).toEqual([-30, -30]);
});

test.each([
  ["ruling", { type: "affect", creatures: ["ada"], condition: "deaths-door", rounds: 1 }],
  ["edit", { type: "edit-creature", creature: "ada", set: { conditions: [{ name: "deaths-door", rounds: 1 }] } }],
])("death's door from a GM's %s does not run out", (_, intent) => {
  const rules = new Rules(seatedTable([ada([1, 1]), orc([9, 1])]));
  rules.must("gm", intent);
  rules.must("gm", { type: "end-round" });
  expect(rules.table.creatures.ada.conditions.map(({ name }) => name).sort()).toEqual(["deaths-door", "unconscious"]);
});
