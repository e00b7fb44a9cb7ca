import { expect, test } from "vitest";
import { latestExchange, sinceTheDodge } from "../../client/table/exchange.ts";
import { gistOf } from "../../client/table/gist.ts";
import { exchangeIn, log } from "../../client/table/log.ts";
import { tollSince } from "../../client/table/toll.ts";
import { plainText } from "../../shared/model/log.ts";
import { PLAIN_HAZARD } from "../../shared/model/surroundings.ts";
import { hazard } from "../../shared/protocol/surroundings.ts";
import { entriesFor } from "../../shared/view/perceive.ts";
import { ada, bo, GUN, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

/** The gist of a blast for 60 that allows no save, among enemies with these sheets. One with 1 HP is down to its last wound. */
function gistOfBlast(sheets, effect = {}) {
  const powers = [{ name: "Boom", provokes: false, effect: { range: 15, radius: 3, damage: 60, die: 1, ...effect } }];
  const enemies = sheets.map((sheet, index) => ({ id: `rat${index}`, at: [7 + index, 5], ...sheet }));
  const rules = new Rules(seatedTable([ada([0, 5], { side: "party", powers }), ...enemies], ["ada"]));
  for (const { id, hp } of enemies) if (hp === 1) rules.edit(id, { hp: 0, wounds: 1 });
  rules.heard = [];
  rules.must("ada", { type: "declare", actor: "ada", order: { action: "use-power", to: [9, 5] } });
  const lines = entriesFor(rules.heard, ["side:party"]).filter(({ kind }) => kind !== "cue");
  return gistOf(lines).map(({ text }) => plainText(text));
}

test("the gist of a blow to several names the fallen first, then the worst hurt, and counts the rest", () => {
  expect(gistOfBlast([{ dt: 50 }, { dt: 20 }, { dt: 30, hp: 5 }, {}, { dt: 60 }, { dt: 55 }])).toEqual([
    "ada uses Boom.",
    "rat2 −30 (death's door), rat3 −60, rat1 −40, rat0 −10, and 2 more.",
  ]);
});

test("the gist of a blow to one keeps its own words", () => {
  expect(gistOfBlast([{ hp: 5 }]).slice(1)).toEqual(["rat0 takes 60 damage.", "rat0 is at death's door."]);
});

test("in a gist, a death comes before any damage", () => {
  expect(gistOfBlast([{ hp: 5 }, { hp: 1 }])[1]).toBe("rat1 (dead), rat0 −60 (death's door).");
});

test("a gist names a condition, even where no damage came with it", () => {
  const gist = gistOfBlast([{ dt: 60 }, {}], { condition: "stunned", rounds: 1 });
  expect(gist[1]).toBe("rat1 −60 (stunned), rat0 (stunned).");
});

/** A table, and what a phone on the party's side shows after each intent. */
function onPhone(creatures, players) {
  const rules = new Rules(seatedTable(creatures, players, { settings: { fairShare: false } }));
  const records = [];
  function after(deed) {
    rules.heard = [];
    expect(deed(rules)).toBeUndefined();
    records.push(entriesFor(rules.heard, ["side:party"]).filter(({ kind }) => kind !== "cue"));
    return gistOf(latestExchange(records))
      .map(({ text }) => plainText(text))
      .join(" ");
  }
  return after;
}

const SURE = { scores: { muscle: 200, senses: 200 } };
const answering = (answers) => ({ answers: { defence: "absorb", exposure: "pass", interrupt: "pass", ...answers } });

test("the harm of one blow is shown, though the next blow begins at once", () => {
  const striker = { ...SURE, ...answering({ exposure: "strike" }) };
  const hero = ada([5, 5], { side: "party", hp: 5000, maxHp: 5000 });
  const after = onPhone([hero, orc([6, 5], striker), { id: "rat", at: [6, 6], ...striker }], ["ada"]);
  after((rules) => rules.declare("ada", "ada", { action: "move", to: [2, 5] }));
  expect(after((rules) => rules.answer("ada", "ada", "absorb"))).toMatch(
    /^orc (hits|lands a critical on) ada\. ada −\d+\. .* rat takes the opening\.$/,
  );
});

test("what a power does after an Interrupt is told as the power's", () => {
  const powers = [{ name: "Boom", provokes: false, effect: { range: 15, radius: 1, damage: 60, die: 1 } }];
  const caster = ada([0, 5], { side: "party", powers, scores: { nerve: 200 }, ...answering() });
  const gunner = orc([8, 5], {
    items: [{ name: "Gun", slot: "main-hand", weapon: GUN }],
    answers: { interrupt: "ask" },
  });
  const after = onPhone([caster, gunner], ["ada"]);
  after((rules) => rules.declare("ada", "ada", { action: "use-power", choice: "Boom", to: [8, 5] }));
  expect(after((rules) => rules.answer("gm", "orc", "interrupt"))).toMatch(
    /^orc .* ada\..*ada goes on with the Boom\. orc −60\.$/,
  );
});

test("the end of a fight is not put down to the last action", () => {
  const after = onPhone([ada([0, 5], { side: "party" }), bo([1, 1], { side: "party" }), orc([8, 5])], ["ada"]);
  after((rules) => rules.declare("ada", "ada", { action: "move", to: [1, 5] }));
  after((rules) => rules.edit("bo", { hp: 0 }));
  expect(after((rules) => rules.send("gm", { type: "end-fight" }))).toMatch(/^The fight is over.*bo /);
});

test("what a new round brings is put down to the round, and not to the last blow", () => {
  const cast = [ada([5, 5], { side: "party", ...SURE }), orc([6, 5], answering()), bo([1, 1], { side: "party" })];
  const after = onPhone(cast, ["ada"]);
  after((rules) => rules.edit("bo", { hp: 0 }));
  after((rules) => rules.send("gm", { type: "set-round", round: 1, actions: 9 }));
  expect(after((rules) => rules.declare("ada", "ada", { action: "attack", target: "orc" }))).toMatch(
    /^ada .* orc\. orc −\d+[^.]*\. Round 2 .*bo \(unconscious\)/,
  );
});

test("a toll names the reader's own creature first", () => {
  const hurt = (id, amount) => ({ kind: "harm", text: [[id, id, "party"], ` takes ${amount} damage.`] });
  const lines = [
    { kind: "action", text: ["Boom."] },
    ...[50, 40, 30, 20, 10].map((amount) => hurt(`c${amount}`, amount)),
  ];
  expect(plainText(gistOf(lines, (id) => id === "c10")[1].text)).toBe(
    "c10 −10, c50 −50, c40 −40, c30 −30, and 1 more.",
  );
});

test("a hazard that fires as a round begins keeps its name", () => {
  const after = onPhone(
    [ada([5, 5], { side: "party", hp: 900 }), bo([5, 6], { side: "party", hp: 900 }), orc([15, 5])],
    ["ada"],
  );
  const rockfall = hazard.parse({ name: "Rockfall", shape: { area: [4, 4, 6, 6] }, when: "every", damage: 50 });
  after((rules) => rules.send("gm", { type: "put-hazard", hazard: rockfall }));
  expect(after((rules) => rules.send("gm", { type: "end-round" }))).toMatch(/Round 2 Rockfall.* ada −\d+/);
});

test("a blow that has been undone is no part of the next answer's exchange", () => {
  const record = (at, kind, words, more) => ({ at, scene: "hall", entries: [{ kind, text: [words], ...more }] });
  const news = [
    record(1, "action", "Attack."),
    record(2, "harm", "Hurt."),
    record(3, "gm", "Undone.", { cuts: [{ from: 2, scene: "hall" }], stands: true }),
    record(4, "result", "Dodged."),
  ];
  log.value = { news, more: false };
  expect(exchangeIn("hall").map(({ text }) => plainText(text))).toEqual(["Attack.", "Dodged."]);
});

/** Ada, between two enemies who always hit, is attacked by one. Each step is a record, as her side reads it. */
function recordsForAda(...steps) {
  const brute = { side: "enemies", scores: { muscle: 300 }, answers: { exposure: "strike" } };
  const cast = [ada([1, 1], { side: "party", maxHp: 2000 }), orc([2, 1], brute), bo([0, 1], brute)];
  const rules = new Rules(seatedTable(cast, ["ada"]));
  const attack = () => rules.declare("gm", "orc", { action: "attack", target: "ada" });
  return [attack, ...steps].map((step) => {
    rules.heard = [];
    expect(step(rules)).toBeUndefined();
    return entriesFor(rules.heard, ["side:party"]).filter(({ kind }) => kind !== "cue");
  });
}

const gistForAda = (...steps) =>
  gistOf(latestExchange(recordsForAda(...steps)), (id) => id === "ada").map(({ text }) => plainText(text));
const adaAnswers = (answer) => (rules) => rules.answer("ada", "ada", answer);

test("a player's gist of a blow says that their countdown ran out", () => {
  const lapse = (rules) => rules.send(null, { type: "prompts-expired", prompts: [rules.scene.prompts[0].id] });
  expect(gistForAda(lapse)).toContain("ada ran out of time, so the answer is: Absorb.");
});

test("the gist of a strike that a Dodge provoked keeps the blow that was not dodged", () => {
  expect(gistForAda(adaAnswers("dodge"), adaAnswers("absorb")).join(" ")).toMatch(/orc .* ada −\d+\. bo .* ada −\d+\./);
});

test("whoever must defend against a strike that their Dodge provoked is told how the Dodge went, and nobody else is", () => {
  const records = recordsForAda(adaAnswers("dodge"));
  expect(sinceTheDodge(records, "ada").map(({ text }) => plainText(text))).toContain("ada fails to dodge.");
  expect(sinceTheDodge(records, "orc")).toEqual([]);
  expect(sinceTheDodge(recordsForAda(), "ada")).toEqual([]);
});

test("a pass in the middle of an attack does not become the start of its gist", () => {
  const pass = (rules) => rules.send("gm", { type: "pass", actors: ["bo"] });
  expect(gistForAda(pass, adaAnswers("absorb"))[0]).toMatch("orc attacks ada");
});

test("a hazard fired in the middle of an attack has a gist of its own, and does not become the start of the attack's", () => {
  const hazard = { ...PLAIN_HAZARD, name: "Sparks", when: "now", damage: 7, shape: { area: [1, 1, 1, 1] } };
  const fire = (rules) => rules.send("gm", { type: "put-hazard", hazard });
  expect(gistForAda(fire)[0]).toBe("Sparks!");
  const gist = gistForAda(fire, adaAnswers("absorb"));
  expect(gist[0]).toMatch("orc attacks ada");
  expect(gist.join(" ")).not.toMatch("Sparks");
});

test("the gist of a rest in which others die still says what it gave the reader", () => {
  const dying = { side: "enemies", hp: 0, conditions: ["deaths-door"] };
  const rules = new Rules(
    seatedTable([ada([1, 1], { side: "party" }), orc([5, 5], dying), bo([6, 6], dying)], ["ada"]),
  );
  rules.must("gm", { type: "end-fight" });
  rules.heard = [];
  rules.must("gm", { type: "rest", creatures: ["ada"], kind: "full" });
  const lines = entriesFor(rules.heard, ["side:party"]).filter(({ kind }) => kind !== "cue");
  const gist = gistOf(lines, (id) => id === "ada").map(({ text }) => plainText(text));
  expect(gist.join(" ")).toMatch(/orc \(dead\).*ada regains/);
});

test("a player who comes back is told the toll on their own creatures since they last read, and on nobody else", () => {
  const news = recordsForAda(adaAnswers("dodge"), adaAnswers("absorb")).map((entries, at) => ({ at, entries }));
  const lossSince = (time) => Number(/^ada −(\d+)\.$/.exec(tollSince(news, time, (id) => id === "ada"))[1]);
  expect(lossSince(0)).toBeGreaterThan(lossSince(1));
  expect([tollSince(news, 2, () => true), tollSince(news, 0, (id) => id === "orc")]).toEqual([undefined, undefined]);
});
