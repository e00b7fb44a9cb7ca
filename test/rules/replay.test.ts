import { expect, test } from "vitest";
import { roundsOnChart } from "../../client/replay/round-labels.ts";
import { literal, markdownOf } from "../../shared/replay/markdown.ts";
import { pastEntries } from "../../shared/replay/past-view.ts";
import { entriesFor } from "../../shared/view/perceive.ts";
import { ada, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

test.each([
  ["<img src=x onerror=alert(1)>", "\\<img src=x onerror=alert(1)\\>"],
  ["![a](http://b.test) www.c.test", "!\\[a\\](http\\://b.test) www\\.c.test"],
  ["one\n\n# two\r\n    three", "one \\# two three"],
  ["*a* _b_ `c` ~d~ &amp; |e| \\", "\\*a\\* \\_b\\_ \\`c\\` \\~d\\~ \\&amp; \\|e\\| \\\\"],
  ["  - item", "\\- item"],
  ["12. item", "12\\. item"],
  ["Ada takes 5 damage (2 + 3).", "Ada takes 5 damage (2 + 3)."],
])("%j stays text in Markdown", (typed, written) => {
  expect(literal(typed)).toBe(written);
});

test("names and labels are text in Markdown too", () => {
  const sums = [{ of: "a", label: "[x]", terms: [["<y>", 4]], total: 4 }];
  expect(markdownOf({ kind: "chat", from: "**Ana", text: [["a", "<b>", "party"], " waves"], sums })).toBe(
    "- **\\*\\*Ana:** \\<b\\> waves\n  - \\[x\\] 4 = 4 \\<y\\>\n",
  );
});

function beside(enemy) {
  const table = seatedTable([ada([5, 5], { side: "party" }), orc([6, 5], { side: "enemies" })], ["ada"], {
    settings: { fairShare: false },
  });
  Object.assign(table.creatures.orc, enemy);
  const rules = new Rules(table);
  const tallies = (viewer) => pastEntries(rules.heard, viewer, rules.scene.id).flatMap(({ tally }) => tally ?? []);
  return { rules, tallies };
}

function knockedOff(metres, attacker = {}) {
  const cast = [ada([5, 5], { side: "party", hp: 5000 }), orc([6, 5], { weapon: { knockback: 2 }, side: "enemies" })];
  const table = seatedTable(cast, ["ada"], {
    settings: { fairShare: false },
    paint: [{ area: [0, 0, 4, 9], height: -metres }],
  });
  Object.assign(table.creatures.orc, attacker);
  const rules = new Rules(table);
  rules.declare("gm", "orc", { action: "attack", target: "ada" });
  rules.answer("ada", "ada", "absorb");
  return rules;
}

const dealersIn = (rules, viewer) =>
  pastEntries(rules.heard, viewer, rules.scene.id).flatMap(({ tally }) => (tally?.kind === "damage" ? [tally.by] : []));

test("a fall is the doing of whoever knocked the faller off, for those who saw that", () => {
  expect(dealersIn(knockedOff(6), "side:party")).toEqual(["orc", "orc"]);
  const ambush = knockedOff(6, { hidden: true });
  expect(dealersIn(ambush, "gm")).toEqual(["orc", "orc"]);
  expect(dealersIn(ambush, "side:party")).toEqual([undefined, undefined]);
});

test("a fall that ends a round later does not give away who struck from hiding", () => {
  const ambush = knockedOff(24, { hidden: true });
  ambush.edit("orc", { hidden: false });
  ambush.must("gm", { type: "pass", actors: ["ada", "orc"] });
  expect(dealersIn(ambush, "side:party")).toEqual([undefined, undefined]);
});

test("an exposure that is passed up was still given, and tallies are in nobody's log", () => {
  const { rules, tallies } = beside({ answers: { exposure: "pass" } });
  rules.declare("ada", "ada", { action: "move", to: [2, 5] });
  expect(tallies("side:party")).toEqual([{ kind: "exposure", who: "ada", to: ["orc"] }]);
  expect(
    entriesFor(rules.heard, ["gm"]).filter(({ tally, text, cue }) => tally || (text.length === 0 && !cue)),
  ).toEqual([]);
});

test("damage from something unseen is taken, and dealt by nobody", () => {
  const { rules, tallies } = beside({ hidden: true });
  rules.declare("gm", "orc", { action: "attack", target: "ada" });
  rules.answer("ada", "ada", "absorb");
  const amount = rules.table.creatures.ada.maxHp - rules.table.creatures.ada.hp;
  expect(tallies("gm")).toEqual([{ kind: "damage", who: "ada", by: "orc", amount }]);
  expect(tallies("side:party")).toEqual([{ kind: "damage", who: "ada", amount }]);
});

test("a summary's chart labels only the rounds that were played, and never two so close that they overlap", () => {
  function chartOf(starts, rounds = starts.length) {
    const milestones = starts.map((step) => ({ step, kind: "round", label: "" }));
    const { labelled, ruled } = roundsOnChart({ milestones, rounds, steps: Array(100).fill(0) }, 5);
    return [labelled.map(({ step }) => step), ruled.length];
  }
  expect(chartOf([0, 2, 5, 50, 99], 4)).toEqual([[0, 5, 50], 4]);
  const [labels, lines] = chartOf(Array.from({ length: 100 }, (_, step) => step));
  expect([labels.length, lines]).toEqual([20, 20]);
});
