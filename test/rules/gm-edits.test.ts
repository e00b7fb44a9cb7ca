import { expect, test } from "vitest";
import { groundDistance } from "../../shared/board/space.ts";
import { squareAt } from "../../shared/board/squares.ts";
import { ada, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

function midAttack() {
  const rules = new Rules(seatedTable([ada([1, 1], { side: "party" }), orc([2, 1])], ["ada"]));
  rules.declare("gm", "orc", { action: "attack", target: "ada" });
  return rules;
}

test.each([
  ["moving the target away", { type: "place-creature", creature: "ada", at: [9, 9] }],
  ["drawing a wall between", { type: "add-wall", from: [2, 0], to: [2, 4] }],
  ["removing the attacker", { type: "remove-creature", creature: "orc" }],
  ["stunning the attacker", { type: "edit-creature", creature: "orc", set: { conditions: [{ name: "stunned" }] } }],
  [
    "extreme gravity under the attacker",
    { type: "paint", shape: { squares: [[2, 1]] }, layers: { gravity: "extreme" } },
  ],
  ["ending the fight", { type: "end-fight" }],
])("%s while a prompt is open ends the attack", (_edit, intent) => {
  const rules = midAttack();
  expect(rules.send("gm", intent)).toBeUndefined();
  expect([rules.scene.stack, rules.scene.prompts, rules.table.creatures.ada.hp]).toEqual([[], [], 300]);
});

test("an open prompt's offers follow an override of TP", () => {
  const rules = midAttack();
  rules.edit("ada", { tp: 0.5 });
  expect(rules.answer("ada", "ada", "dodge")).toBe("Needs 1 TP; ada has 0.5.");
  expect(rules.answer("ada", "ada", "block")).toBeUndefined();
});

test("a wall drawn across an interrupted move stops it there", () => {
  const rules = new Rules(seatedTable([ada([3, 1]), orc([2, 1])]));
  rules.declare("gm", "ada", { action: "move", to: [9, 1] });
  rules.send("gm", { type: "add-wall", from: [6, 0], to: [6, 12] });
  rules.answer("gm", "orc", "pass");
  expect(rules.table.creatures.ada.at).toEqual([5, 1]);
});

test("an override shows in the log, with its numbers only for those who may know them", () => {
  const rules = midAttack();
  rules.edit("orc", { hp: 123 });
  expect(rules.log("gm")).toMatch("The GM changes orc: HP 300 → 123.");
  expect(rules.log("side:party")).toMatch(/The GM changes orc\.$/);
  rules.edit("orc", { speed: 9, locked: true, conditions: [{ name: "stunned" }] });
  expect(rules.log("gm")).toMatch("orc: now locked, speed 6 → 9, now stunned.");
  expect(rules.log("side:party")).toMatch("The GM changes orc: now stunned.");
});

test("a fill stops at walls and at other paint", () => {
  const rules = new Rules(
    seatedTable([ada([1, 1])], [], { walls: [[5, 0, 5, 12]], paint: [{ area: [0, 6, 19, 6], gravity: "low" }] }),
  );
  rules.send("gm", { type: "paint", shape: { fillFrom: [0, 0] }, layers: { gravity: "high" } });
  const gravities = [
    [4, 5],
    [5, 5],
    [4, 6],
    [4, 7],
  ].map((at) => squareAt(rules.scene, at).gravity);
  expect(gravities).toEqual(["high", "normal", "low", "normal"]);
});

test("a late answer is refused, and never lands on the next prompt", () => {
  const rules = midAttack();
  const [{ id }] = rules.scene.prompts;
  rules.send(null, { type: "prompts-expired", prompts: [id] });
  rules.declare("gm", "orc", { action: "attack", target: "ada" });
  expect(rules.send("ada", { type: "answer", prompts: [id], answer: "block" })).toMatch("already closed");
  expect(rules.open()).toEqual(["ada"]);
});

test("the log says which GM made an edit, once there are several", () => {
  const rules = new Rules(seatedTable([ada([1, 1], { side: "party" }), orc([5, 1])], ["ada"]));
  const signatureOfEdit = (seat, at) => {
    rules.must(seat, { type: "place-creature", creature: "orc", at });
    return rules.heard.at(-1).entry.gm;
  };
  expect(signatureOfEdit("gm", [6, 1])).toBeUndefined();
  rules.must("gm", { type: "set-role", seat: "ada", role: "gm" });
  expect([signatureOfEdit("ada", [7, 1]), signatureOfEdit("gm", [8, 1])]).toEqual([
    "ada's player",
    rules.table.seats.gm.name,
  ]);
});

test("a new name is numbered apart from the others, but a player's only from those in sight", () => {
  const creatures = [
    ada([1, 1], { side: "party" }),
    orc([2, 1], { name: "Guard" }),
    orc([9, 1], { id: "lich", name: "Lich" }),
  ];
  const rules = new Rules(seatedTable(creatures, ["ada"], { walls: [[5, 0, 5, 12]] }));
  rules.must("gm", { type: "set-scene", fog: "sight" });
  const renamed = (seat, name) => {
    rules.must(seat, { type: "edit-creature", creature: "ada", set: { name } });
    return rules.table.creatures.ada.name;
  };
  expect([renamed("ada", "Lich"), renamed("ada", "Guard"), renamed("gm", "Lich")]).toEqual([
    "Lich",
    "Guard 2",
    "Lich 2",
  ]);
});

test("a copy of a large creature is not put under its original's overhang", () => {
  const rules = new Rules(seatedTable([ada([15, 1]), orc([4, 4], { size: 2 })]));
  rules.must("gm", { type: "paint", shape: { squares: [[4, 4]] }, layers: { height: 5 } });
  rules.must("gm", { type: "duplicate-creatures", creatures: ["orc"] });
  const [original, copy] = Object.values(rules.table.creatures).filter(({ size }) => size === 2);
  expect(groundDistance(original, copy)).toBe(1);
});

test("a prompt that the GM's end of the round cuts off is answered by default, and the log says so", () => {
  const rules = midAttack();
  rules.must("gm", { type: "end-round" });
  expect(rules.log("side:party")).toMatch("ada is not waited for, so the answer is: Absorb.");
});

test("ground is slick only in rain", () => {
  const rules = midAttack();
  rules.must("gm", { type: "set-weather", sky: "sun", slick: true });
  expect([rules.scene.weather.slick, rules.log("gm").includes("slick")]).toEqual([false, false]);
});

test("the log marks what a GM has a player's creature do, and nothing else", () => {
  const cast = [ada([1, 1], { side: "party" }), orc([9, 1])];
  const rules = new Rules(seatedTable(cast, ["ada"], { settings: { fairShare: false } }));
  rules.declare("gm", "ada", { action: "move", to: [1, 2] });
  rules.declare("ada", "ada", { action: "move", to: [1, 3] });
  rules.declare("gm", "orc", { action: "move", to: [9, 2] });
  rules.must("gm", { type: "pass", actors: ["ada"] });
  const marks = rules.heard.filter(({ entry }) => entry.kind === "action").map(({ entry }) => entry.gm);
  expect(marks).toEqual(["the GM", undefined, undefined, "the GM"]);
});
