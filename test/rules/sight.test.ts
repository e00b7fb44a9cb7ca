import fc from "fast-check";
import { expect, test } from "vitest";
import { gapTo } from "../../shared/board/measuring.ts";
import { centreOf, pointAlong } from "../../shared/board/segments.ts";
import { squaresIn } from "../../shared/board/shapes.ts";
import { isExplored, squareAt } from "../../shared/board/squares.ts";
import { wallsToDraw } from "../../shared/board/wall-pieces.ts";
import { isOpaque, wallBetween } from "../../shared/board/walls.ts";
import { samePoint } from "../../shared/model/basics.ts";
import { newScene, WALL_KINDS } from "../../shared/model/scene.ts";
import { activeScene } from "../../shared/model/table.ts";
import { squaresOfField } from "../../shared/sight/field.ts";
import { castFrom } from "../../shared/sight/shadows.ts";
import { entriesFor } from "../../shared/view/perceive.ts";
import { explore, foe, hero, partysScene, ROOMS, seesOrc, swing, walk } from "../support/exploring.ts";
import { bo, GUN } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

test("a cast of sight reaches exactly the squares that no opaque wall hides", () => {
  const coordinate = fc.oneof(
    fc.nat(14),
    fc.nat(56).map((n) => n / 4),
    fc.nat(1399).map((n) => n / 100 + 0.0037),
  );
  const point = fc.tuple(coordinate, coordinate);
  const wall = fc
    .record({ from: point, to: point, kind: fc.constantFrom(...WALL_KINDS), open: fc.constant(false) })
    .filter(({ from, to }) => !samePoint(from, to));
  // Walls may lie beyond a map that was made smaller.
  const agrees = (walls, size, [x, y]) => {
    const scene = { ...newScene("s", "S", size), walls: { ...walls } };
    const eye = [x % size[0], y % size[1]];
    const inLine = squaresIn([0, 0, size[0] - 1, size[1] - 1]).filter(
      (at) => samePoint(at, eye) || !wallBetween(scene, eye, at, isOpaque),
    );
    expect(squaresOfField(castFrom(scene, centreOf(eye), 60))).toEqual(inLine);
  };
  const size = fc.constantFrom([14, 14], [14, 9], [6, 14]);
  fc.assert(fc.property(fc.array(wall, { maxLength: 9 }), size, fc.tuple(fc.nat(13), fc.nat(13)), agrees), {
    seed: 5,
    numRuns: 1500,
  });
});

test.each([
  ["wall", { sees: false, shoots: false, walks: false, dives: false }],
  ["secret-door", { sees: false, shoots: false, walks: false, dives: false }],
  ["window", { sees: true, shoots: false, walks: false, dives: false }],
  ["low", { sees: true, shoots: true, walks: false, dives: true }],
])("a %s lets through only what it should", (kind, expected) => {
  const rules = explore([hero([9, 5], { weapon: GUN }), foe([13, 5])], {});
  rules.must("gm", { type: "add-wall", from: [10, 0], to: [10, 12], kind });
  const can = (order) => !new Rules(rules.table).declare("gm", "ada", order);
  expect({
    sees: seesOrc(rules),
    shoots: can({ action: "attack", target: "orc" }),
    walks: can({ action: "move", to: [11, 5] }),
    dives: can({ action: "dive", to: [11, 5] }),
  }).toEqual(expected);
});

test.each([
  ["a player", "door", "ada", "enemies"],
  ["the GM's creature", "secret-door", "orc", "enemies"],
  ["a player who has rivals", "secret-door", "ada", "rivals"],
])("a secret door that %s closes is left a %s", (_who, kind, actor, side) => {
  const rules = explore([hero([9, 5]), foe([10, 5], { side })], {});
  if (side === "rivals") {
    rules.must(null, { type: "add-seat", id: "rival", name: "Rival", role: "player" });
    rules.must("gm", { type: "assign", creature: "orc", seat: "rival" });
  }
  rules.must("gm", { type: "add-wall", from: [10, 5], to: [10, 6], kind: "secret-door" });
  const [door] = Object.keys(activeScene(rules.table).walls);
  rules.must("gm", { type: "set-door", door, open: true });
  rules.must("gm", { type: "declare", actor, order: { action: "use-door" } });
  expect(activeScene(rules.table).walls[door]).toMatchObject({ kind, open: false });
  expect(rules.declare("gm", "ada", { action: "use-door" })).toBe(
    kind === "door" ? undefined : "No door is beside you.",
  );
});

test("ground is remembered as it was last seen, and creatures are not", () => {
  const rules = explore([hero([8, 5]), foe([14, 5])]);
  expect([seesOrc(rules), isExplored(partysScene(rules), [13, 5])]).toEqual([false, false]);
  swing(rules, true);
  expect(seesOrc(rules)).toBe(true);
  swing(rules, false);
  rules.must("gm", { type: "paint", shape: { squares: [[13, 5]] }, layers: { terrain: "dangerous" } });
  expect([
    seesOrc(rules),
    isExplored(partysScene(rules), [13, 5]),
    squareAt(partysScene(rules), [13, 5]).terrain,
  ]).toEqual([false, true, "smooth"]);
  swing(rules, true);
  expect(squareAt(partysScene(rules), [13, 5]).terrain).toBe("dangerous");
});

test("darkness hides all but the lit, the adjacent and what darkvision reaches", () => {
  const rules = explore([hero([1, 1]), foe([11, 1])], {}, { lighting: "dark" });
  expect(seesOrc(rules)).toBe(false);
  rules.edit("orc", { lamp: 1 });
  expect(seesOrc(rules)).toBe(true);
  rules.edit("orc", { lamp: 0 });
  rules.edit("ada", { lamp: 9 });
  expect(seesOrc(rules)).toBe(false);
  rules.edit("ada", { traits: ["darkvision"] });
  expect(seesOrc(rules)).toBe(true);
  rules.edit("ada", { conditions: [{ name: "blinded" }] });
  expect(seesOrc(rules)).toBe(false);
});

test("cloud halves the range of sight, and the sun lights open ground", () => {
  const rules = explore([hero([1, 1]), foe([41, 1])], { size: [50, 3] });
  const under = (sky) => {
    rules.must("gm", { type: "set-weather", sky });
    return seesOrc(rules);
  };
  expect([under("none"), under("overcast")]).toEqual([true, false]);
  rules.must("gm", { type: "set-scene", lighting: "dark" });
  expect([under("none"), under("sun")]).toEqual([false, true]);
});

test("high ground hides what is behind it, but not what rises above it", () => {
  const ridge = { paint: [{ area: [5, 0, 5, 11], height: 3 }] };
  expect(seesOrc(explore([hero([1, 1]), foe([9, 1])], ridge))).toBe(false);
  expect(seesOrc(explore([hero([1, 1]), foe([9, 1], { size: 4 })], ridge))).toBe(true);
  expect(seesOrc(explore([hero([5, 1]), foe([9, 1])], ridge))).toBe(true);
});

test("under manual fog players see what is revealed, walls or no walls, until it is covered", () => {
  const rules = explore([hero([1, 1]), foe([14, 5])], ROOMS, { fog: "manual" });
  const brush = (shown) => {
    rules.must("gm", { type: "reveal", shape: { fillFrom: [15, 1] }, shown });
    return [seesOrc(rules), isExplored(partysScene(rules), [14, 5])];
  };
  expect([seesOrc(rules), brush(true), brush(false)]).toEqual([false, [true, true], [false, false]]);
});

test("spectators see what the party does, or at the GM's choice all that is not hidden", () => {
  const rules = explore([hero([1, 1]), foe([14, 5]), bo([15, 5], { hidden: true })]);
  expect(Object.keys(rules.view("spectators").creatures)).toEqual(["ada"]);
  rules.must("gm", { type: "set-table", settings: { spectatorView: "everything" } });
  expect(Object.keys(rules.view("spectators").creatures)).toEqual(["ada", "orc"]);
});

test("an attack from the unseen says only that, and cannot be returned", () => {
  const rules = explore([hero([1, 1], { weapon: GUN }), foe([8, 1], { weapon: GUN })], {}, { lighting: "dark" });
  rules.must("gm", { type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  expect(partysScene(rules).prompts).toMatchObject([{ about: null, cause: "" }]);
  rules.answer("ada", "ada", "absorb");
  expect(rules.log("side:party")).toMatch(/^Something unseen \w.* ada\.\nada takes \d+ damage\.$/);
  expect(rules.known("side:party")).not.toMatch('"orc"');
  expect(rules.declare("ada", "ada", { action: "attack", target: "orc" })).toBe("There is no such creature here.");
});

test("of a walk into sight, only the squares in sight are told", () => {
  const rules = explore([hero([9, 5]), foe([11, 0])]);
  swing(rules, true);
  rules.heard = [];
  walk(rules, "gm", "orc", [11, 5]);
  walk(rules, "gm", "orc", [11, 11]);
  const paths = entriesFor(rules.heard, ["side:party"]).flatMap(({ cue }) => cue?.path ?? []);
  expect(paths).toEqual([
    [11, 4],
    [11, 5],
    [11, 5],
    [11, 6],
  ]);
  expect(rules.log("side:party").replaceAll("\n", "")).toBe("orc moves.orc moves.");
});

test("rival sides each see only for themselves", () => {
  const rules = new Rules(
    seatedTable([hero([1, 1]), bo([18, 1], { side: "rivals" }), foe([14, 5])], ["ada", "bo"], ROOMS),
  );
  rules.must("gm", { type: "set-scene", fog: "sight" });
  walk(rules, "bo", "bo", [18, 3]);
  expect([seesOrc(rules, "side:rivals"), seesOrc(rules)]).toEqual([true, false]);
  expect(rules.known("side:party")).not.toMatch(/bo moves|"orc"/);
});

test("a light on any edge of the map shines in as far as on any other", () => {
  const scene = newScene("hall", "Hall", [10, 10]);
  const litFrom = (x, y) => squaresOfField(castFrom(scene, [x, y], 4)).length;
  expect([litFrom(10, 5), litFrom(5, 10), litFrom(10, 10)]).toEqual([litFrom(0, 5), litFrom(5, 0), litFrom(0, 0)]);
});

test.each([
  ["on the grid", 5],
  ["just off the grid", 5.02],
])("a side knows that it cannot step through a corner of walls %s", (_title, line) => {
  const inward = [
    [line, line, 12, line],
    [line, line, line, 12],
  ];
  const outward = [
    [0, line, line, line],
    [line, 0, line, line],
  ];
  for (const walls of [inward, outward]) {
    const known = partysScene(explore([hero([4, 4]), foe([18, 10])], { walls }));
    expect([isExplored(known, [5, 5]), wallBetween(known, [4, 4], [5, 5])]).toEqual([false, true]);
  }
});

test.each([5, 5.02])("a wall that branches off behind one at y = %d is not seen through it", (line) => {
  const front = [0, line, 20, line];
  const drawnWith = (walls) => wallsToDraw(partysScene(explore([hero([4, 4]), foe([18, 10])], { walls })));
  expect(drawnWith([front, [line, line, line, 12], [5.3, 5.1, 5.1, 5.3]])).toEqual(drawnWith([front]));
});

test.each([0.3, 0.5, 0.7])("a room whose corners are %d m off the grid is remembered without gaps", (shift) => {
  const [left, top, right, bottom] = [1 + shift, 1 + shift, 7 + shift, 7];
  const walls = [
    [left, top, right, top],
    [right, top, right, bottom],
    [left, bottom, right, bottom],
    [left, top, left, bottom],
  ];
  const drawn = wallsToDraw(partysScene(explore([hero([4, 4]), foe([18, 10])], { walls })));
  const length = drawn.reduce((sum, { from, to }) => sum + Math.hypot(to[0] - from[0], to[1] - from[1]), 0);
  expect(length).toBeCloseTo(2 * (right - left + bottom - top));
});

test("a round room's wall is remembered without gaps by someone in its middle", () => {
  const corners = Array.from({ length: 48 }, (_, index) => (index * Math.PI) / 24).map((angle) => [
    8.3 + 4.9 * Math.cos(angle),
    5.8 + 4.9 * Math.sin(angle),
  ]);
  const rules = explore([hero([8, 5])], {
    walls: corners.map((from, index) => [...from, ...corners[(index + 1) % 48]]),
  });
  const drawn = wallsToDraw(partysScene(rules));
  const points = Object.values(rules.scene.walls).flatMap((wall) =>
    [0.1, 0.5, 0.9].map((share) => pointAlong(wall, share)),
  );
  expect(points.filter((point) => !drawn.some((piece) => gapTo(piece, point) < 0.01))).toEqual([]);
});
