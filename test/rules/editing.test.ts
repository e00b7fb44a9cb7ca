import { describe, expect, test } from "vitest";
import { squaresUnder } from "../../shared/board/templates.ts";
import { wallBetween } from "../../shared/board/walls.ts";
import { LIMITS } from "../../shared/model/limits.ts";
import { MARK_LIMITS } from "../../shared/model/marks.ts";
import { envelope } from "../../shared/protocol/intents.ts";
import { ada, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const LIGHT = { at: [3, 3], range: 6, colour: "#ffcc88" };
const CIRCLE = { kind: "template", at: [5.5, 5.5], shape: "circle", metres: 2, degrees: 0, colour: "#ff0000" };
const NOTE = { kind: "note", at: [4.5, 4.5], title: "Loose tile", text: "A key lies under it." };

/** Ada's player is of the party, and the orc's of a rival side. */
function editor(scene = {}, orcs = {}) {
  const table = seatedTable([ada([1, 1], { side: "party" }), orc([2, 1], orcs)], ["ada", "orc"]);
  Object.assign(table.scenes[table.activeScene], scene);
  return new Rules(table);
}

const segment = (from, to, kind = "wall", rest = {}) => ({ from, to, kind, open: false, ...rest });
const many = (count, thing) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`n${index}`, thing]));
const wallsOf = ({ scene }) =>
  Object.values(scene.walls)
    .map(({ kind, from, to }) => `${kind} ${from} ${to}`)
    .sort();

describe("walls", () => {
  test("a door on a curve leaves a bend that another wall joins, so that no gap opens between rooms", () => {
    const pieces = [segment([4, 5.25], [6, 5.75]), segment([6, 5.75], [8, 5.25]), segment([6, 5.75], [6, 12])];
    const rules = editor({ walls: Object.fromEntries(pieces.map((piece, index) => [`w${index}`, piece])) });
    const before = wallsOf(rules);
    rules.must("gm", { type: "add-wall", from: [4, 5.25], to: [8, 5.25], kind: "door" });
    expect(wallsOf(rules)).toEqual(["door 4,5.25 8,5.25", ...before]);
  });

  test("a door on a curve replaces the bend between its ends, and leaves a wall that lies just behind it", () => {
    const curve = [
      [2, 5],
      [4, 5],
      [5, 5.3],
      [6, 5.3],
      [7, 5],
      [9, 5],
    ];
    const pieces = [...curve.slice(1).map((to, index) => segment(curve[index], to)), segment([5, 4.7], [6, 4.7])];
    const rules = editor({ walls: Object.fromEntries(pieces.map((piece, index) => [`w${index}`, piece])) });
    rules.must("gm", { type: "add-wall", from: [3.5, 5], to: [7, 5], kind: "door" });
    expect(wallsOf(rules)).toEqual(["door 3.5,5 7,5", "wall 2,5 3.5,5", "wall 5,4.7 6,4.7", "wall 7,5 9,5"]);
  });

  test.each([
    ["in its middle", [4, 5], [5, 5], ["door 4,5 5,5", "wall 2,5 4,5", "wall 5,5 8,5"]],
    ["backwards", [5, 5], [4, 5], ["door 5,5 4,5", "wall 4,5 2,5", "wall 8,5 5,5"]],
    ["over its end", [7, 5], [9, 5], ["door 7,5 9,5", "wall 2,5 7,5"]],
    ["over all of it", [2, 5], [8, 5], ["door 2,5 8,5"]],
    [
      "a little to one side, leaving no crack",
      [4, 5.1],
      [5, 5.1],
      ["door 4,5.1 5,5.1", "wall 2,5 4,5.1", "wall 5,5.1 8,5"],
    ],
  ])("a door drawn along a wall cuts its gap: %s", (_where, from, to, expected) => {
    const rules = editor({ walls: { long: segment([2, 5], [8, 5]) } });
    rules.send("gm", { type: "add-wall", from, to, kind: "door" });
    expect(wallsOf(rules)).toEqual(expected);
  });

  test.each([
    ["crosses", [4, 4], [4, 6]],
    ["continues", [8, 5], [9, 5]],
    ["runs a quarter square from", [4, 5.25], [5, 5.25]],
    ["forks from", [2, 5], [8, 6]],
  ])("a door that only %s a wall leaves it whole", (_how, from, to) => {
    const rules = editor({ walls: { long: segment([2, 5], [8, 5]) } });
    rules.send("gm", { type: "add-wall", from, to, kind: "door" });
    expect([rules.scene.walls.long, wallsOf(rules).length]).toEqual([segment([2, 5], [8, 5]), 2]);
  });

  test("a door cut through several slanting segments is the only thing in its gap", () => {
    const rules = editor({ walls: { a: segment([2.3, 2.3], [5.1, 5.1]), b: segment([5.1, 5.1], [9.7, 9.7]) } });
    rules.send("gm", { type: "add-wall", from: [4, 4], to: [6, 6], kind: "secret-door" });
    expect(wallBetween(rules.scene, [5, 4], [4, 5])).toBe(true);
    const door = Object.keys(rules.scene.walls).at(-1);
    rules.send("gm", { type: "set-door", door, open: true });
    expect([wallBetween(rules.scene, [5, 4], [4, 5]), wallBetween(rules.scene, [8, 7], [7, 8])]).toEqual([false, true]);
  });

  test("a revealed door keeps its lock, and a door turned into a wall is shut", () => {
    const rules = editor({ walls: { d: segment([2, 5], [3, 5], "secret-door", { open: true, locked: true }) } });
    rules.send("gm", { type: "change-walls", walls: ["d"], kind: "door" });
    expect(rules.scene.walls.d).toMatchObject({ kind: "door", open: true, locked: true });
    rules.send("gm", { type: "change-walls", walls: ["d"], kind: "wall" });
    expect(rules.scene.walls.d).toEqual(segment([2, 5], [3, 5]));
    expect(rules.send("gm", { type: "set-door", door: "d", open: true })).toBe("That is not a door.");
  });

  test("the pieces that a cut makes count towards the limit", () => {
    const rules = editor({
      walls: { ...many(LIMITS.walls - 2, segment([0, 9], [1, 9])), long: segment([2, 5], [8, 5]) },
    });
    expect(rules.send("gm", { type: "add-wall", from: [4, 5], to: [5, 5], kind: "door" })).toMatch("at most 20,000");
  });
});

describe("a selection", () => {
  const furnished = (orcs) =>
    editor(
      {
        walls: { w: segment([2, 5], [8, 5]) },
        lights: { l: LIGHT },
        marks: { m: { ...NOTE, hidden: true, side: null } },
      },
      orcs,
    );
  const selection = { creatures: ["ada", "orc"], walls: ["w", "w", "gone"], lights: ["l"], marks: ["m"] };

  test("moves as one, each thing once, and a creature may take the square that another leaves", () => {
    const rules = furnished();
    expect(rules.send("gm", { type: "move-selection", selection, by: [1, 0] })).toBeUndefined();
    const { walls, lights, marks } = rules.scene;
    const { ada, orc } = rules.table.creatures;
    expect([ada.at, orc.at, walls.w.from, lights.l.at, marks.m.at].join(" ")).toBe("2,1 3,1 3,5 4,3 5.5,4.5");
    expect(rules.log("gm")).toBe("The GM moves 2 creatures, 1 wall, 1 light and 1 mark.");
  });

  test.each([
    [selection, [-2, 0], "off the map"],
    [{ walls: ["w"] }, [13, 0], "off the map"],
    [selection, [0.5, 0], "whole squares"],
    [{ creatures: ["ada"], walls: ["w"] }, [1, 0], "orc is in that square"],
    [{ walls: ["constructor"] }, [1, 0], "Nothing that was selected"],
  ])("that cannot all move is refused: %j by %j", (selection, by, reason) => {
    expect(furnished().send("gm", { type: "move-selection", selection, by })).toMatch(reason);
  });

  test("is removed as one, ending an attack that it was part of", () => {
    const rules = furnished();
    rules.declare("gm", "orc", { action: "attack", target: "ada" });
    expect(rules.open()).toEqual(["ada"]);
    rules.send("gm", { type: "remove-selection", selection: { ...selection, creatures: ["orc"] } });
    const { walls, lights, marks, prompts } = rules.scene;
    expect([walls, lights, marks, prompts, Object.keys(rules.table.creatures)]).toEqual([{}, {}, {}, [], ["ada"]]);
  });

  test("copies are numbered, stand apart, and have gear of their own and no bonds", () => {
    const rules = furnished();
    rules.edit("orc", { conditions: [{ name: "tired" }, { name: "grappled", source: "ada" }] });
    rules.send("gm", { type: "duplicate-creatures", creatures: ["orc"] });
    const copy = Object.values(rules.table.creatures).at(-1);
    rules.send("gm", { type: "duplicate-creatures", creatures: [copy.id] });
    const all = Object.values(rules.table.creatures);
    expect(all.map(({ name }) => name)).toEqual(["ada", "orc", "orc 2", "orc 3"]);
    expect(new Set(all.map(({ at }) => String(at))).size).toBe(4);
    const items = all.slice(1).flatMap(({ items }) => items.map(({ id }) => id));
    expect(items.length).toBeGreaterThan(0);
    expect(new Set(items).size).toBe(items.length);
    expect(copy.conditions.map(({ name }) => name)).toEqual(["tired"]);
  });

  test("of every wall on a full map fits in one message", () => {
    const walls = Array.from({ length: LIMITS.walls }, () => "abcdefgh");
    const message = { id: "a".repeat(64), intent: { type: "move-selection", selection: { walls }, by: [1, 0] } };
    expect(envelope.safeParse(message).success).toBe(true);
    expect(JSON.stringify(message).length).toBeLessThan(LIMITS.messageBytes);
  });
});

describe("marks and lights", () => {
  test("a player's mark carries their side, and only that side or a GM can change it", () => {
    const rules = editor();
    rules.send("ada", { type: "put-mark", mark: CIRCLE });
    const [[id, mark]] = Object.entries(rules.scene.marks);
    expect(mark).toMatchObject({ side: "party", hidden: false });
    const unknown = rules.send("orc", { type: "remove-marks", marks: ["nothing"] });
    expect(rules.send("orc", { type: "remove-marks", marks: [id] })).toBe(unknown);
    expect(rules.send("orc", { type: "put-mark", id, mark: CIRCLE })).toBe(unknown);
    rules.send("gm", { type: "put-mark", id, mark: { ...CIRCLE, metres: 3 } });
    expect(rules.scene.marks[id]).toMatchObject({ side: "party", metres: 3 });
    rules.send("ada", { type: "remove-marks", marks: [id] });
    expect(rules.scene.marks).toEqual({});
  });

  test.each([
    { type: "put-mark", mark: NOTE },
    { type: "put-mark", mark: { ...CIRCLE, hidden: true } },
    { type: "put-light", light: LIGHT },
    { type: "remove-selection", selection: { creatures: ["orc"] } },
  ])("a player cannot send %j", (intent) => {
    expect(editor().send("ada", intent)).toMatch("Only the GM");
  });

  test("a note is hidden until the GM shows it", () => {
    const rules = editor();
    rules.send("gm", { type: "put-mark", mark: NOTE });
    const [[id, note]] = Object.entries(rules.scene.marks);
    expect([note.hidden, rules.log("side:party")]).toEqual([true, ""]);
    rules.send("gm", { type: "put-mark", id, mark: { ...NOTE, hidden: false } });
    expect(rules.log("side:party")).toBe("A note is pinned to the map: Loose tile.");
  });

  test("limits stop new marks and lights, but not changes to old ones", () => {
    const rules = editor({
      lights: many(LIMITS.lights, LIGHT),
      marks: many(MARK_LIMITS.ofOneSide, { ...CIRCLE, side: "party" }),
    });
    expect(rules.send("gm", { type: "put-light", light: LIGHT })).toMatch("at most 2000 lights");
    expect(rules.send("gm", { type: "put-light", id: "n0", light: { ...LIGHT, range: 2 } })).toBeUndefined();
    expect(rules.send("ada", { type: "put-mark", mark: CIRCLE })).toMatch("at most 100 marks");
    expect(rules.send("gm", { type: "put-mark", mark: CIRCLE })).toBeUndefined();
    const full = editor({ marks: many(LIMITS.marks, { ...CIRCLE, side: null }) });
    expect(full.send("gm", { type: "put-mark", mark: CIRCLE })).toMatch("at most 1000 marks");
  });

  test.each([
    [{ shape: "circle", metres: 1 }, "5,4 4,5 5,5 6,5 5,6"],
    [{ shape: "circle", metres: 1, at: [0, 0] }, "0,0"],
    [{ shape: "cone", metres: 2 }, "6,4 6,5 7,5 6,6"],
    [{ shape: "line", metres: 3, degrees: -90 }, "5,2 5,3 5,4"],
    [{ shape: "line", metres: 2, at: [5, 5] }, "5,5 6,5"],
    [{ shape: "square", metres: 2, at: [5, 5], degrees: 135 }, "3,5 4,5 3,6 4,6"],
  ])("a template covers the squares whose middles are in it: %j", (figure, squares) => {
    expect(squaresUnder(editor().scene, { ...CIRCLE, ...figure }).join(" ")).toBe(squares);
  });
});

describe("the log", () => {
  const walls = { secret: segment([2, 5], [3, 5], "secret-door"), plain: segment([4, 5], [5, 5], "door") };

  test.each([
    { type: "add-wall", from: [6, 5], to: [7, 5], kind: "secret-door" },
    { type: "set-door", door: "secret", locked: true },
    { type: "change-walls", walls: ["plain"], kind: "secret-door" },
    { type: "remove-walls", walls: ["secret"] },
    { type: "put-light", light: LIGHT },
    { type: "put-mark", mark: { ...CIRCLE, hidden: true } },
    { type: "move-selection", selection: { creatures: ["ada", "orc"] }, by: [0, 1] },
    { type: "duplicate-creatures", creatures: ["ada", "orc"] },
  ])("tells only the GMs of %j", (intent) => {
    const rules = editor({ walls }, { hidden: true });
    rules.send("gm", intent);
    expect(rules.log("gm")).toMatch("The GM");
    expect(rules.log("side:party", "spectators")).toBe("");
  });

  test.each([
    ["off", "The GM opens a door."],
    ["sight", ""],
    ["manual", ""],
  ])("with fog %s, players read %j of a door", (fog, line) => {
    const rules = editor({ walls, fog });
    rules.send("gm", { type: "set-door", door: "plain", open: true });
    expect(rules.log("side:party")).toBe(line);
  });
});

test.each([
  ["reinforces", { type: "reinforce", creatures: ["orc"] }],
  ["is shown", { type: "edit-creature", creature: "orc", set: { hidden: false } }],
])("a hidden creature that %s is numbered if its name has been taken meanwhile", (_how, intent) => {
  const rules = editor({}, { name: "Raider", hidden: true });
  rules.must("gm", { type: "add-creature", at: [5, 5], sheet: { name: "Raider" } });
  rules.must("gm", intent);
  expect(rules.table.creatures.orc.name).toBe("Raider 2");
});
