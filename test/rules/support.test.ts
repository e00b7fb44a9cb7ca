import { expect, test } from "vitest";
import { act, ada, bo, endRound, fight, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const party = { side: "party" };
const far = orc([18, 10]);
const questions = (result) => Object.values(result.table.inbox);

test("Study is rolled in secret for the GM, and the reply reaches that player alone", () => {
  const rules = new Rules(seatedTable([ada([1, 1], party), bo([1, 3], party), far], ["ada", "bo"]));
  rules.declare("ada", "ada", { action: "knowledge", target: "orc", text: "Weak spots?" });
  const [[question, { title, text, sums }]] = Object.entries(rules.view("gm").inbox);
  expect([title, text, sums[0].label, rules.scene.stack]).toEqual([
    "ada: Knowledge of orc",
    "Weak spots?",
    "Intellect",
    [],
  ]);
  rules.send("gm", { type: "reply", question, text: "Its knees." });
  expect(rules.known("side:party", "seat:ada")).not.toMatch("d100");
  expect([rules.log("seat:ada"), rules.log("seat:bo"), rules.table.inbox]).toEqual(["Its knees.", "", {}]);
});

test("Investigation uses Senses, Analyse Intellect, and Hard Read is at −50 against Composure", () => {
  const creatures = [ada([1, 1], { scores: { senses: 7, intellect: 20 } }), orc([9, 9], { skills: { composure: 21 } })];
  const asked = questions(
    fight(creatures, [act("ada", "investigation"), act("ada", "analyse"), act("ada", "hard-read", "orc")]),
  );
  expect(asked.map(({ sums }) => sums.map(({ total }) => total))).toEqual([[57], [70], [20, 21]]);
  expect(asked[2].guidance).toMatch("failed");
});

test.each([
  [14, 3],
  [15, 4],
  [-15, 2],
  [-90, 1],
])("Quick Thinking with Nerve %d gives %d lines", (nerve, lines) => {
  expect(
    questions(fight([ada([1, 1], { scores: { nerve } }), far], [act("ada", "quick-thinking")]))[0].guidance,
  ).toMatch(`${lines} line`);
});

test("Assist gives an ally +10 once, does not stack, and does nothing in combat", () => {
  const help = act("bo", "assist", "ada");
  const result = fight(
    [ada([1, 1], party), bo([1, 2], party), orc([2, 0])],
    [help, help, act("ada", "attack", "orc"), act("ada", "analyse"), act("ada", "analyse")],
  );
  expect([questions(result).map(({ sums }) => sums[0].total), result.log.includes("Attack 50")]).toEqual([
    [60, 50],
    true,
  ]);
});

test("Stabilise is Heal against the last attack's weapon modifier, or 50 with no attacker", () => {
  const creatures = [ada([1, 1], party), bo([2, 1], { ...party, hp: 10 }), orc([3, 1], { scores: { muscle: 30 } })];
  const steps = [act("orc", "attack", "bo"), endRound(), act("ada", "stabilise", "bo")];
  expect(fight(creatures, steps, { rolls: { ada: [30] } })).toMatchObject({
    ada: { tp: 3 },
    bo: { hp: 1, conditions: [] },
  });
  expect(fight(creatures, steps, { rolls: { ada: [29] } }).bo.hp).toBe(0);
  const alone = (face) =>
    fight([ada([1, 1], { conditions: ["deaths-door"] }), far], [act("ada", "stabilise")], { rolls: { ada: [face] } })
      .ada.hp;
  expect([alone(49), alone(50)]).toEqual([0, 1]);
});

const medic = [ada([1, 1], { ...party, skills: { heal: 35 } }), bo([2, 1], { ...party, hp: 100, maxHp: 300 }), far];

test("Heal takes all TP for ten rounds, counts once, then restores the Heal modifier", () => {
  expect(fight(medic, [act("ada", "heal", "bo"), endRound(8)])).toMatchObject({
    actions: 0,
    ada: { tp: 0 },
    bo: { hp: 100 },
  });
  expect(fight(medic, [act("ada", "heal", "bo"), endRound(9)]).bo.hp).toBe(135);
  expect(fight(medic, [act("ada", "heal", "bo"), endRound(10)]).ada.tp).toBe(5);
});

test("a long action is lost by breaking off, or if its patient has gone when it is paid", () => {
  expect(fight(medic, [act("ada", "heal", "bo"), act("ada", "break-off"), endRound(9)])).toMatchObject({
    ada: { tp: 5 },
    bo: { hp: 100 },
  });
  expect(fight(medic, [act("ada", "heal", "bo"), act("bo", "move", [6, 1]), endRound(9)]).bo.hp).toBe(100);
});

test("Heal is no use at death's door", () => {
  expect(fight([ada([1, 1]), bo([2, 1], { conditions: ["deaths-door"] })], [act("ada", "heal", "bo")]).refused).toEqual(
    [0],
  );
});

test("the GM's secret check is read by the GM alone, and an open one by all", () => {
  const rules = new Rules(seatedTable([ada([1, 1], party), far], ["ada"]));
  rules.send("gm", { type: "call-check", creatures: ["ada"], ability: "luck", dc: 0, secret: true });
  rules.send("gm", { type: "call-check", creatures: ["ada", "orc"], ability: "nerve", dc: 200 });
  expect(rules.log("side:party", "seat:ada")).toBe("ada fails the GM's Nerve check.\norc fails the GM's Nerve check.");
});

test("a rest restores its share, outside a fight only", () => {
  const rules = new Rules(seatedTable([ada([1, 1], { hp: 10, maxHp: 300, sp: 0 })]));
  const shortRest = { type: "rest", creatures: ["ada"], kind: "short" };
  expect(rules.send("gm", shortRest)).toMatch("during a fight");
  rules.send("gm", { type: "end-fight" });
  rules.send("gm", { type: "set-camp", safe: true });
  rules.send("gm", shortRest);
  expect([rules.table.creatures.ada.hp, rules.table.creatures.ada.sp, rules.scene.clock]).toEqual([85, 50, 3606]);
});
