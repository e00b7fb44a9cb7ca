import { expect, test } from "vitest";
import { describeChanges } from "../../shared/creature/describe-changes.ts";
import { itemsInPlay, newCreature } from "../../shared/creature/stats.ts";
import { mergedText } from "../../shared/model/merging-text.ts";
import { ada, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const seated = (sheet = {}) => new Rules(seatedTable([ada([1, 1], { side: "party", ...sheet }), orc([5, 5])], ["ada"]));
const edit = (rules, set, creature = "ada") => rules.send("ada", { type: "edit-creature", creature, set });

test("a player edits their own sheet, in the log, but not the fight's numbers or anyone else's", () => {
  const rules = seated();
  expect([edit(rules, { speed: 7 }), edit(rules, { tp: 9 }), edit(rules, { speed: 0 }, "orc")]).toEqual([
    undefined,
    "Only the GM can change that.",
    "You do not play orc.",
  ]);
  expect(rules.log("gm")).toBe("ada's player changes ada: speed 6 → 7.");
});

test("a locked sheet keeps only its notes open", () => {
  const rules = seated({ locked: true });
  expect([edit(rules, { maxHp: 999 }), edit(rules, { notes: "owes Bo" })]).toEqual([
    "The GM has locked ada's sheet.",
    undefined,
  ]);
});

test.each([
  ["easy", 80],
  ["normal", 60],
  ["hard", 40],
  ["near-impossible", 20],
])("%s point buy gives %d points, and lowering a score frees more", (pointBuy, points) => {
  const rules = seated({ pointBuy });
  const scores = { muscle: points / 4, agility: points / 4, nerve: points / 4, luck: points / 4 };
  expect(edit(rules, { scores: { ...scores, psyche: 1 } })).toMatch("1 more than the point buy allows");
  expect(edit(rules, { scores: { ...scores, psyche: 20, social: -20 } })).toBeUndefined();
});

test("a player who is over the budget can lower a score, but raise none", () => {
  const rules = seated({ pointBuy: "near-impossible", scores: { muscle: 25, agility: 25, luck: 25 } });
  expect(edit(rules, { scores: { muscle: 20, agility: 25, luck: 25 } })).toBeUndefined();
  expect(edit(rules, { scores: { muscle: 21, agility: 20, luck: 25 } })).toMatch("more than the point buy allows");
});

test("a bought score lies from −20 to +25", () => {
  const rules = seated({ pointBuy: "easy" });
  expect([26, 25, -20, -21].map((luck) => edit(rules, { scores: { luck } }) === undefined)).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test("the notes on the GM's creatures, and the library's creatures, are never sent to players", () => {
  const rules = seated();
  rules.send("gm", { type: "set-table", settings: { showNumbers: true } });
  rules.edit("orc", { notes: "a traitor" });
  rules.send("gm", {
    type: "save-designs",
    designs: { items: [], powers: [], recipes: [], nodes: [], creatures: [{ name: "Xylograth" }] },
  });
  expect(rules.known("side:party")).not.toMatch(/traitor|Xylograth/);
  expect(rules.known("gm")).toMatch(/traitor/);
});

test("the dead come back beside whoever stands on their square", () => {
  const rules = new Rules(seatedTable([ada([1, 1]), orc([2, 1], { conditions: ["dead"] })]));
  rules.declare("gm", "ada", { action: "move", to: [2, 1] });
  rules.edit("orc", { conditions: [] });
  expect(rules.table.creatures.orc.at).not.toEqual([2, 1]);
  expect(rules.table.creatures.orc.conditions).toMatchObject([{ name: "deaths-door" }]);
});

test("the log tells items apart by what they are, since a sheet from a file numbers them afresh", () => {
  const [rope, lamp, maul] = itemsInPlay(
    ["Rope", "Lamp", "Maul"].map((name, weight) => ({ name, weight, maxHp: 100 })),
  );
  const holding = (...items) => ({ ...newCreature("ada", "scene", [0, 0], {}), items });
  const before = holding(rope, lamp);
  expect(describeChanges(before, holding({ ...lamp, id: rope.id }, { ...rope, id: lamp.id }))).toBe("");
  expect(describeChanges(before, holding(rope, { ...maul, id: lamp.id }))).toBe("gains Maul, loses Lamp");
  expect(describeChanges(before, holding(rope, { ...lamp, name: "Torch" }))).toBe("Lamp name Lamp → Torch");
});

test("a change to a condition's rounds, or to what an item inflicts, is logged", () => {
  const rules = new Rules(seatedTable([ada([1, 1])]));
  const sheetWith = (rounds, condition) => ({
    conditions: [{ name: "stunned", rounds }],
    items: [{ name: "Bomb", use: { condition } }],
  });
  rules.edit("ada", sheetWith(1, null));
  rules.edit("ada", sheetWith(50, "dazed"));
  expect(rules.log("gm")).toMatch("stunned rounds 1 → 50, Bomb condition none → dazed");
});

test("a pool is adjusted from what it holds now, between nothing and its maximum", () => {
  const rules = seated();
  const after = (by) => {
    rules.must("gm", { type: "adjust-pool", creature: "ada", pool: "hp", by });
    return rules.table.creatures.ada.hp;
  };
  expect([-10, -5, 100, -1000].map(after)).toEqual([290, 285, 300, 0]);
  expect(rules.send("gm", { type: "adjust-pool", creature: "ada", pool: "sp", by: -0.5 })).toMatch("whole numbers");
});

test.each([
  ["A\nB", "A\nB\nMine", "Theirs\nB", "Theirs\nB\nMine"],
  ["Gold: 10", "A horse. Gold: 10", "Gold: 100", "A horse. Gold: 10\nGold: 100"],
  ["A\nSecret", "A\nSecret\n\nMine", "A", "A\n\nMine"],
  ["A\nB", "B", "A\nB", "B"],
  ["Potion\nPotion", "Potion\nPotion\nRope", "Potion", "Potion\nRope"],
  ["Potion", "Potion\nPotion", "", "Potion"],
  ["Vex:\npotion\nOda:", "Vex:\npotion\nOda:\npotion", "Vex:\nOda:", "Vex:\nOda:\npotion"],
  ["Vex:\nOda:", "Vex:\nOda:\nlamp", "Vex:\nkey\nOda:", "Vex:\nkey\nOda:\nlamp"],
  ["A\npotion", "A\npotion\nB\npotion", "A\npotion x2", "A\npotion x2\nB\npotion"],
  ["A\nB", "A\nB!", "A\nNew\nB", "A\nNew\nB!"],
  ["A", "A\nB\nC", "A\nB", "A\nB\nC"],
  ["Gold: 10\nPotions: 2", "Gold: 5\nPotions: 1", "Gold: 10\nPotions: 1", "Gold: 5\nPotions: 1"],
  ["A\nB", "A\nB!\nNew", "A\nB\nNew", "A\nB!\nNew"],
  ["Loot", "Loot\nVex:\npotion", "Loot\nOda:\npotion", "Loot\nVex:\npotion\nOda:\npotion"],
  ["", "Mine", "Theirs", "Mine\nTheirs"],
  ["Potion", "Potion\nRope", "Potion\nPotion", "Potion\nRope\nPotion"],
])("notes that two people changed at once keep both changes: %j", (base, mine, theirs, joined) => {
  expect(mergedText(base, mine, theirs)).toBe(joined);
});

test("two edits of one inventory, made from the same sight of it, both stand", () => {
  const rules = seated({ items: [{ name: "Rope" }, { name: "Flare" }], notes: "Owes Bo" });
  const { items, notes } = rules.table.creatures.ada;
  const change = (seat, set) =>
    rules.must(seat, { type: "edit-creature", creature: "ada", set, was: { items, notes } });
  change("gm", { items: [...items, { id: "key", name: "Key" }], notes: "Owes Bo\nCursed" });
  change("ada", { items: [{ ...items.at(-1), quantity: 3 }], notes: "Paid Bo" });
  const after = rules.table.creatures.ada;
  expect(after.items.map(({ name, quantity }) => `${quantity} ${name}`)).toEqual(["3 Flare", "1 Key"]);
  expect(after.notes).toBe("Paid Bo\nCursed");
});

test("two edits that together pass a limit are refused at the second", () => {
  const rules = seated();
  const write = (letter) =>
    rules.send("ada", {
      type: "edit-creature",
      creature: "ada",
      set: { notes: letter.repeat(3000) },
      was: { notes: "" },
    });
  expect([write("a"), write("b")]).toEqual([undefined, expect.stringMatching(/^Notes: .*made meanwhile/)]);
  expect(rules.table.creatures.ada.notes).toBe("a".repeat(3000));
});
