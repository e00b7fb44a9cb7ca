import { expect, test } from "vitest";
import { newScene } from "../../shared/model/scene.ts";
import { act, ada, answer, bo, endRound, fight, GUN, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const power = (effect, more = {}) => ({ name: "Trick", mp: 30, effect, ...more });
const caster = (...powers) => ada([1, 1], { powers, scores: { psyche: 60 } });
const cast = (aim) => act("ada", "use-power", aim);
const fog = power({ range: 10, condition: "distracted" }, { concentration: true });
const archer = orc([6, 1], { weapon: GUN, scores: { senses: 60 } });

test("a power costs its MP, and one that attacks can be defended against", () => {
  const result = fight(
    [caster(power({ range: 10, roll: "attack", damage: 40, condition: "dazed" })), orc([6, 1])],
    [cast("orc"), answer("orc", "block")],
  );
  expect(result).toMatchObject({ ada: { mp: 70, tp: 4 }, orc: { hp: 250, conditions: ["dazed"] } });
});

test("an area's save halves the damage and avoids the condition, and a wall shelters", () => {
  const blast = power({
    range: 10,
    radius: 2,
    roll: "save",
    save: "agility",
    damage: 100,
    condition: "burning",
    rounds: 1,
  });
  const creatures = [caster(blast), orc([6, 1]), bo([6, 2]), { id: "cy", at: [8, 1] }];
  const result = fight(creatures, [cast([6, 1]), endRound(2)], {
    rolls: { orc: [60], bo: [59] },
    walls: [[8, 0, 8, 5]],
  });
  expect([result.orc.hp, result.bo.hp, result.cy.hp]).toEqual([250, 190, 300]);
});

test("Interrupt is offered to enemies in range as a power starts; a hit and a failed Composure spoil it", () => {
  const steps = [cast("orc"), answer("orc", "interrupt")];
  expect(fight([caster(fog), archer], steps, { rolls: { ada: [59] } })).toMatchObject({
    ada: { mp: 70, hp: 140 },
    orc: { tp: 4, sp: 150, conditions: [] },
  });
  expect(fight([caster(fog), archer], steps, { rolls: { ada: [60] } }).orc.conditions).toEqual(["distracted"]);
  expect(fight([caster(fog), orc([6, 1])], steps).refused).toEqual([1]);
});

test("a sustained condition ends with an Interrupt, a Double Time, or another sustained power", () => {
  const after = (step) => fight([caster(fog), archer, bo([1, 5])], [cast("orc"), step]).orc.conditions;
  expect(
    [act("orc", "interrupt", "ada"), act("ada", "double-time", [2, 1]), cast("bo"), act("ada", "move", [2, 1])].map(
      after,
    ),
  ).toEqual([[], [], [], ["distracted"]]);
});

test("a power with the equipped component cannot be used while grappled", () => {
  expect(
    fight([caster(power({ healing: 5 }, { equipped: true })), orc([2, 1])], [act("orc", "grapple", "ada"), cast()])
      .refused,
  ).toEqual([1]);
});

const hack = (command) => [act("ada", "hack", "orc", command && { command })];

test("Hack needs a Mecha or three cybernetics, and the target pays for its command", () => {
  const move = hack({ do: "move", to: [9, 1] });
  expect(fight([ada([1, 1]), orc([6, 1], { cybernetics: ["a", "b"] })], move).refused).toEqual([0]);
  expect(fight([ada([1, 1]), orc([6, 1], { cybernetics: ["a", "b", "c"] })], move)).toMatchObject({
    actions: 1,
    ada: { tp: 3 },
    orc: { at: [9, 1], tp: 4 },
  });
});

test("a hacked Mecha takes an action of up to 1 TP, even against its own side", () => {
  const creatures = [ada([1, 1]), orc([6, 1], { traits: ["mecha"], side: "foes" }), bo([7, 1], { side: "foes" })];
  expect(fight(creatures, hack({ do: "attack", target: "bo" })).bo.hp).toBe(200);
  expect(fight(creatures, hack({ do: "grapple", target: "bo" })).bo.hp).toBe(300);
});

test("Access Information goes to the GM only if Intellect reaches the target's Composure", () => {
  const asked = (composure) =>
    Object.keys(fight([ada([1, 1]), orc([6, 1], { traits: ["mecha"], skills: { composure } })], hack()).table.inbox)
      .length;
  expect([asked(50), asked(51)]).toEqual([1, 0]);
});

test("a large creature's burst reaches equally on every side", () => {
  const slam = power({ radius: 1, roll: "save", damage: 20 });
  const result = fight([ada([5, 5], { size: 2, powers: [slam] }), orc([4, 4]), bo([7, 7])], [cast()]);
  expect([result.ada.hp, result.orc.hp, result.bo.hp]).toEqual([300, 290, 290]);
});

test("a long power can be interrupted as it is paid off", () => {
  expect(
    fight([caster({ ...fog, tp: 6 }), archer], [cast("orc"), endRound(), answer("orc", "interrupt")]).refused,
  ).toEqual([]);
});

test("a sustained effect does not reach across planes", () => {
  const rules = new Rules(seatedTable([caster(fog), orc([6, 1])]));
  rules.must("gm", { type: "declare", actor: "ada", order: { action: "use-power", target: "orc" } });
  expect(rules.table.creatures.orc.conditions).toMatchObject([{ name: "distracted" }]);
  rules.edit("orc", { plane: "ethereal" });
  expect([rules.table.creatures.orc.conditions, rules.table.creatures.ada.conditions]).toEqual([[], []]);
});

test("a sustained effect ends once its user is left in another scene", () => {
  const rules = new Rules(seatedTable([caster(fog), orc([6, 1])]));
  rules.must("gm", { type: "declare", actor: "ada", order: { action: "use-power", target: "orc" } });
  rules.must("gm", { type: "end-fight" });
  rules.must(null, { type: "import-scene", scene: newScene("crypt", "Crypt", [12, 12]) });
  expect(rules.table.creatures.orc.conditions).toMatchObject([{ name: "distracted" }]);
  rules.must("gm", { type: "bring", creatures: ["orc"], at: [2, 2], group: false }, "crypt");
  expect(rules.table.creatures.orc.conditions).toEqual([]);
});
