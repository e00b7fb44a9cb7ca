import { expect, test } from "vitest";
import { plainText } from "../../shared/model/log.ts";
import { entriesFor } from "../../shared/view/perceive.ts";
import { ada, bo, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const lurker = (at, sheet = {}) => ({ id: "zq7", name: "Xylograth", at, hidden: true, ...sheet });
const hero = ada([1, 0], { side: "party" });

test("a hidden creature's attack says only that something unseen attacked", () => {
  const rules = new Rules(seatedTable([hero, lurker([2, 0])], ["ada"]));
  rules.declare("gm", "zq7", { action: "attack", target: "ada" });
  expect(rules.known("side:party")).not.toMatch(/zq7|Xylograth/);
  rules.answer("ada", "ada", "absorb");
  expect(rules.log("side:party")).toMatch(/^Something unseen .* ada\.\nada takes \d+ damage\.$/);
  for (const audience of ["side:party", "spectators"]) expect(rules.known(audience)).not.toMatch(/zq7|Xylograth/);
});

test.each([
  { action: "attack", target: "ada" },
  { action: "use-power", to: [1, 0] },
])("what an unseen creature does has a heading of its own, which names nothing: $action", (order) => {
  const powers = [{ name: "Xylograth's breath", effect: { range: 5, radius: 1, roll: "save", damage: 10 } }];
  const rules = new Rules(
    seatedTable([
      { ...hero, answers: { defence: "absorb", exposure: "pass", interrupt: "pass" } },
      lurker([2, 0], { powers }),
    ]),
  );
  rules.must("gm", { type: "declare", actor: "zq7", order });
  const lines = entriesFor(rules.heard, ["side:party"]).filter(({ kind }) => kind !== "cue");
  expect(lines.filter(({ kind }) => kind === "action")).toEqual([lines[0]]);
  expect(plainText(lines[0].text)).toMatch(/^Something unseen .* ada\.$/);
  expect(rules.known("side:party")).not.toMatch(/zq7|Xylograth/);
  expect(rules.log("gm")).not.toMatch("unseen");
});

test("aiming at a hidden creature is refused in the same words as aiming at nothing", () => {
  const rules = new Rules(seatedTable([hero, lurker([2, 0])], ["ada"]));
  const aimAt = (target) => rules.declare("ada", "ada", { action: "attack", target });
  expect([aimAt("zq7"), aimAt("constructor")]).toEqual([aimAt("nobody"), "There is no such creature here."]);
});

test("a move through a hidden creature is accepted, and stops at the surprise", () => {
  const rules = new Rules(seatedTable([hero, lurker([4, 0])], ["ada"], { size: [10, 1] }));
  expect(rules.declare("ada", "ada", { action: "move", to: [6, 0] })).toBeUndefined();
  expect(rules.table.creatures.ada.at).toEqual([3, 0]);
});

test("another side's sheet is blank, and its health rough, unless the GM shows numbers", () => {
  const rules = new Rules(seatedTable([hero, orc([5, 5], { hp: 137, maxHp: 411, scores: { luck: 77 } })], ["ada"]));
  expect(rules.known("side:party")).not.toMatch(/137|411|77/);
  rules.send("gm", { type: "set-table", settings: { showNumbers: true } });
  expect(rules.view("side:party").creatures.orc.hp).toBe(137);
});

test("a whisper reaches only its two ends, not even the GM", () => {
  const rules = new Rules(seatedTable([hero, bo([5, 5], { side: "party" })], ["ada", "bo"]));
  rules.send("ada", { type: "chat", text: "/w BO'S PLAYER run" });
  const readers = ["seat:ada", "seat:bo", "gm", "seat:gm", "side:party", "spectators"];
  expect(readers.map((reader) => rules.log(reader))).toEqual(["run", "run", "", "", "", ""]);
});
