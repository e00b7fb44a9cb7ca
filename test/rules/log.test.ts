import { expect, test } from "vitest";
import { beginsAnAction, plainText } from "../../shared/model/log.ts";
import { Chronicle, lastSideStanding } from "../../shared/replay/chronicle.ts";
import { entriesFor } from "../../shared/view/perceive.ts";
import { ada, GUN, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const SALVE = { name: "Salve", mp: 30, effect: { healing: 20 } };

function duel(adas = {}, orcs = {}, rest = {}) {
  const pair = [ada([5, 5], { side: "party", ...adas }), orc([6, 5], { side: "enemies", ...orcs })];
  return new Rules(seatedTable(pair, ["ada"], { settings: { fairShare: false }, ...rest }));
}

const headingsOf = (rules, isHeading = ({ kind }) => kind === "action") =>
  entriesFor(rules.heard, ["side:party"])
    .filter(isHeading)
    .map(({ text }) => plainText(text));

test.each([
  ["strike", [/shoots/, /takes the opening/, /goes on with the Attack\.$/]],
  ["pass", [/shoots/]],
])("a provoking action is headed anew only after an enemy has cut in (%s)", (answer, headings) => {
  const rules = duel({ weapon: GUN, hp: 9000 });
  rules.edit("ada", { answers: { exposure: "pass", defence: "absorb", interrupt: "pass" } });
  rules.edit("orc", { answers: { exposure: answer, defence: "absorb", interrupt: "pass" } });
  rules.declare("ada", "ada", { action: "attack", target: "orc" });
  expect(headingsOf(rules)).toEqual(headings.map((heading) => expect.stringMatching(heading)));
  expect(headingsOf(rules, beginsAnAction).join()).not.toMatch("goes on");
});

test("a power that outlasts an Interrupt has its results under its own name", () => {
  const rules = duel({ powers: [SALVE], hp: 9000, scores: { psyche: 100 } }, { at: [9, 5], weapon: GUN });
  rules.declare("ada", "ada", { action: "use-power", choice: "Salve", target: "ada" });
  rules.answer("gm", "orc", "interrupt");
  rules.answer("ada", "ada", "absorb");
  expect(headingsOf(rules).slice(-2)).toEqual([
    expect.stringMatching("tries to interrupt"),
    expect.stringMatching(/goes on with the Salve\.$/),
  ]);
});

test("what a round's end does is logged under the new heading, and not under the last action", () => {
  const rules = duel();
  rules.edit("orc", { hp: 0 });
  rules.must("gm", { type: "pass", actors: ["ada", "orc"] });
  expect(rules.log("gm")).toMatch(/pass\.\nRound 2\n.*unconscious/);
});

function attackedBy(orcs, change) {
  const rules = duel();
  rules.edit("orc", orcs);
  change(rules);
  rules.declare("gm", "orc", { action: "attack", target: "ada" });
  if (rules.open().includes("ada")) rules.answer("ada", "ada", "absorb");
  return rules;
}

const outOfTp = (rules) => rules.edit("ada", { tp: 0 });

test("a player who has no defence is told why, and only their side and the GM are", () => {
  const rules = attackedBy({}, outOfTp);
  const why = /can neither dodge nor block\. Needs 0\.5 TP/;
  for (const reader of ["side:party", "gm"]) {
    expect(
      rules
        .log(reader)
        .split("\n")
        .filter((line) => why.test(line)),
    ).toHaveLength(1);
    expect(rules.log(reader)).toMatch(/orc attacks.*\n.*neither/);
  }
  expect(rules.log("spectators", "side:enemies")).not.toMatch(why);
});

test("no such reason is given to one who chose to absorb, or about an unseen attack", () => {
  for (const rules of [attackedBy({}, () => {}), attackedBy({ hidden: true }, outOfTp)]) {
    expect(rules.log("gm")).toMatch(/hits|critical|misses/);
    expect(rules.log("gm")).not.toMatch("neither");
  }
});

function summaryAfter(...steps) {
  const rules = duel({ powers: [{ ...SALVE, tp: 8 }] }, { at: [15, 5] });
  const chronicle = new Chronicle();
  for (const step of [() => {}, ...steps, () => rules.must("gm", { type: "end-fight" })]) {
    rules.heard = [];
    step(rules);
    chronicle.add(rules.records, rules.view("side:party"), entriesFor(rules.heard, ["side:party"]));
  }
  return chronicle.soFar();
}

const nextRound = (rules) => rules.must("gm", { type: "end-round" });
const sidestep = (rules) => rules.must("ada", { type: "declare", actor: "ada", order: { action: "move", to: [5, 4] } });
const fell = (id) => (rules) => rules.edit(id, { hp: 0 });

test("a summary does not count a last round in which nobody acted", () => {
  const played = [[], [sidestep, nextRound], [nextRound, sidestep], [nextRound, nextRound]];
  expect(played.map((steps) => summaryAfter(...steps).rounds)).toEqual([1, 1, 2, 2]);
});

test("a round in which a long action is paid off counts", () => {
  const begin = (rules) =>
    rules.must("ada", {
      type: "declare",
      actor: "ada",
      order: { action: "use-power", choice: "Salve", target: "ada" },
    });
  expect(summaryAfter(begin, nextRound).rounds).toBe(2);
});

test("a summary names the last side standing, and none if both or neither stand", () => {
  const endings = [[fell("orc")], [fell("ada")], [], [fell("ada"), fell("orc")]];
  expect(endings.map((steps) => lastSideStanding(summaryAfter(...steps).fighters))).toEqual([
    "party",
    "enemies",
    undefined,
    undefined,
  ]);
  expect(lastSideStanding([{ side: "party", isDown: false }])).toBeUndefined();
});
