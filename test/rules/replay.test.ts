import { expect, test } from "vitest";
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
