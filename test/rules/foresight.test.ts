import { expect, test } from "vitest";
import { useOf } from "../../shared/actions/plan.ts";
import { previewOrder } from "../../shared/actions/preview.ts";
import { ada, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const columns = (x1, x2, layers) => ({ area: [x1, 0, x2, 11], ...layers });
const move = (x) => ({ action: "move", to: [x, 5] });

function withAda(rest, others = []) {
  return new Rules(seatedTable([ada([4, 5], { side: "party" }), orc([18, 10]), ...others], ["ada"], rest));
}

function previewFor(rules, order, byPlayer = true) {
  const view = rules.view("side:party");
  return previewOrder({ ...useOf(view, view.creatures.ada, order), byPlayer }).value;
}

test("a preview does not end the round because no enemy is in sight", () => {
  const paint = [columns(5, 5, { terrain: "dangerous" }), columns(6, 9, { air: "argon" })];
  const rules = withAda({ paint, walls: [[10, 0, 10, 12]] });
  rules.must("gm", { type: "set-scene", fog: "sight" });
  rules.edit("ada", { hp: 70, tp: 1, conditions: [{ name: "burning", rounds: 2, amount: 30 }] });
  expect(previewFor(rules, move(6)).warnings).toEqual([
    expect.stringMatching("Dangerous"),
    expect.stringMatching("Argon"),
  ]);
});

test("outside a fight a player's preview stops short of a drop, and a GM's goes over it", () => {
  const rules = withAda({ paint: [columns(7, 9, { height: -14 })] });
  rules.must("gm", { type: "end-fight" });
  const { path, warnings } = previewFor(rules, move(7));
  expect([path.at(-1), warnings]).toEqual([
    [6, 5],
    ["The walk would end after 2 m.", "Beyond that: A drop of 14 m."],
  ]);
  expect(previewFor(rules, move(7), false).warnings[0]).toMatch("would fall 14 m");
});

test.each(["off", "sight"])("with fog %s, a Material zone holds on a plane that does not replace its layers", (fog) => {
  const rules = withAda({});
  rules.must("gm", { type: "put-plane", name: "Shadow", about: "", traits: { air: "breathable" } });
  rules.edit("ada", { plane: "Shadow" });
  const layers = { height: 20, gravity: "low", air: "vacuum" };
  rules.must("gm", {
    type: "put-zone",
    zone: { name: "Dais", on: true, hidden: false, shape: columns(0, 12), layers },
  });
  rules.must("gm", { type: "set-scene", fog });
  const { plan, warnings } = previewFor(rules, move(6));
  rules.declare("ada", "ada", move(6));
  expect([plan.tp, warnings]).toEqual([2, []]);
  expect(rules.table.creatures.ada).toMatchObject({ at: [6, 5], hp: 300, tp: 3 });
});

test("a walk that only a closed door bars is told so", () => {
  const rules = withAda({
    walls: [
      [6, 0, 6, 5],
      [6, 6, 6, 12],
      [10, 0, 10, 12],
    ],
  });
  rules.must("gm", { type: "end-fight" });
  rules.must("gm", { type: "add-wall", from: [6, 5], to: [6, 6], kind: "door" });
  expect(rules.declare("ada", "ada", move(8))).toBe("A closed door is in the way.");
  expect(rules.declare("ada", "ada", move(12))).toBe("ada has no way there.");
});

test("a walk that is too long only because of a closed door names the door, and the way round", () => {
  const walls = [
    [6, 1, 6, 5],
    [6, 6, 6, 12],
  ];
  const rules = new Rules(seatedTable([ada([4, 5], { side: "party" }), orc([18, 10])], ["ada"], { walls }));
  rules.must("gm", { type: "add-wall", from: [6, 5], to: [6, 6], kind: "door" });
  expect(rules.declare("ada", "ada", move(8))).toBe("A closed door is in the way, and the way round is 11 m.");
});

test("a daze from the sheet takes TP at once, and an action that can be paid for now is not long", () => {
  const rules = new Rules(
    seatedTable([ada([4, 5], { side: "party", powers: [{ name: "Ritual", tp: 5, effect: {} }] })], ["ada"]),
  );
  const ritual = { action: "use-power" };
  rules.edit("ada", { conditions: [{ name: "dazed" }] });
  expect([rules.table.creatures.ada.tp, previewFor(rules, ritual).plan.isLong]).toEqual([3, true]);
  rules.edit("ada", { tp: 5 });
  expect(previewFor(rules, ritual).plan.isLong).toBe(false);
});

test("an explorer's preview names the danger beyond an ally, and follows waypoints that cross themselves", () => {
  const rules = withAda({ paint: [columns(8, 9, { height: -14 })] }, [{ id: "bo", at: [7, 5], side: "party" }]);
  rules.must("gm", { type: "end-fight" });
  const straight = { ...move(8), path: [4, 5, 6, 7, 8].map((x) => [x, 5]) };
  expect(previewFor(rules, straight).warnings).toEqual([
    "The walk would end after 2 m.",
    "Beyond that: A drop of 14 m.",
  ]);
  const looping = {
    action: "move",
    via: [
      [7, 8],
      [4, 8],
      [7, 8],
    ],
    to: [8, 8],
  };
  expect(previewFor(rules, looping).warnings).toEqual([
    "The walk would end after 9 m.",
    "Beyond that: A drop of 14 m.",
  ]);
});

test("a preview from fragile ground is made from where the collapse leaves its actor", () => {
  const slam = { name: "Slam", effect: { radius: 1, roll: "save", damage: 50 } };
  const creatures = [ada([4, 5], { side: "party", powers: [slam], scores: { muscle: 20 } }), orc([5, 5])];
  const rules = new Rules(seatedTable(creatures, ["ada"], { paint: [columns(4, 4, { terrain: "fragile" })] }));
  expect(previewFor(rules, { action: "use-power" }).caught).toEqual([]);
  rules.edit("orc", { conditions: [{ name: "grappled", source: "ada" }] });
  const { flight, dangers } = previewFor(rules, { action: "throw", to: [8, 5] });
  expect([flight, dangers]).toEqual([undefined, expect.arrayContaining([expect.stringMatching("would be lost")])]);
});

test("an area's preview gives each one's chance to save, and a crowd's as a span", () => {
  const bomb = { name: "Bomb", effect: { range: 9, radius: 1, roll: "save", save: "agility", damage: 50 } };
  const crowd = [0, 10, 20, 30, 40].map((agility, index) => ({
    id: `friend${agility}`,
    at: [8 + (index % 3), index < 3 ? 4 : 5],
    side: "party",
    scores: { agility },
  }));
  const creatures = [ada([4, 5], { side: "party", powers: [bomb], scores: {} }), ...crowd, orc([10, 5])];
  const rules = new Rules(seatedTable(creatures, ["ada"], { settings: { saveDc: "contested" } }));
  const chancesAt = (to) =>
    previewFor(rules, { action: "use-power", to }).warnings.find((line) => /^Chance/.test(line));
  expect(chancesAt([11, 5])).toBe("Chance to save: friend20 68%, others about 51%.");
  expect(chancesAt([9, 5])).toBe("Chance to save: 51–82%, others about 51%.");
});

test("an area's preview says which friends it catches, and which it could bring down", () => {
  const bomb = { name: "Bomb", effect: { range: 9, radius: 1, roll: "save", damage: 50 } };
  const friends = [50, 51].map((hp) => ({ id: `hp${hp}`, at: [9, hp - 46], side: "party", hp, maxHp: 300 }));
  const rules = new Rules(seatedTable([ada([4, 5], { side: "party", powers: [bomb] }), ...friends], ["ada"]));
  expect(previewFor(rules, { action: "use-power", to: [9, 5] }).dangers).toEqual([
    "Friendly fire: hp50 and hp51.",
    "hp50 could take the worst of it. That means death's door.",
  ]);
});

test("an airlock's warning names only those who share its air", () => {
  const paint = [columns(0, 4, { sealed: true }), columns(5, 19, { air: "vacuum" })];
  const walls = [
    [3, 0, 3, 12],
    [5, 0, 5, 5],
    [5, 6, 5, 12],
  ];
  const rules = new Rules(
    seatedTable([ada([4, 5], { side: "party" }), { id: "bo", at: [1, 5], side: "party" }], ["ada"]),
  );
  for (const [x1, y1, x2, y2] of walls) rules.must("gm", { type: "add-wall", from: [x1, y1], to: [x2, y2] });
  rules.must("gm", { type: "add-wall", from: [5, 5], to: [5, 6], kind: "door" });
  for (const { area, ...layers } of paint) rules.must("gm", { type: "paint", shape: { area }, layers });
  expect(previewFor(rules, { action: "use-door" }).warnings[1]).toMatch("brings ada to death's door");
  rules.edit("ada", { traits: ["sealed-suit"] });
  expect(previewFor(rules, { action: "use-door" }).warnings).toEqual(["There is vacuum on one side of it."]);
  rules.must("gm", { type: "add-creature", at: [4, 7], sheet: { name: "Barman", side: "town" } });
  expect(previewFor(rules, { action: "use-door" }).warnings[1]).toBe("It may leave Barman without air.");
});

test("an explorer's preview keeps the warning of a fall that would tumble it off its path", () => {
  const paint = [columns(5, 5, { terrain: "fragile", hollow: 40 })];
  const rules = withAda({ paint }, [{ id: "bo", at: [5, 5], side: "party" }]);
  rules.must("gm", { type: "end-fight" });
  const straight = { action: "double-time", to: [7, 5], path: [4, 5, 6, 7].map((x) => [x, 5]) };
  expect(previewFor(rules, straight).warnings[0]).toMatch(/The floor will collapse.*fatal/);
});
