import fc from "fast-check";
import { expect, test } from "vitest";
import { doorToward } from "../../shared/actions/utility/door.ts";
import { gapTo } from "../../shared/board/measuring.ts";
import { centreOf, pointAlong } from "../../shared/board/segments.ts";
import { squaresIn } from "../../shared/board/shapes.ts";
import { isExplored, squareAt } from "../../shared/board/squares.ts";
import { wallsToDraw } from "../../shared/board/wall-pieces.ts";
import { isOpaque, wallBetween } from "../../shared/board/walls.ts";
import { samePoint } from "../../shared/model/basics.ts";
import { newScene, WALL_KINDS } from "../../shared/model/scene.ts";
import { activeScene } from "../../shared/model/table.ts";
import { pastView } from "../../shared/replay/past-view.ts";
import { squaresOfField } from "../../shared/sight/field.ts";
import { castFrom } from "../../shared/sight/shadows.ts";
import { entriesFor } from "../../shared/view/perceive.ts";
import { ada, bo, GUN, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const hero = (at, sheet) => ada(at, { side: "party", playable: true, ...sheet });
const foe = (at, sheet) => orc(at, { side: "enemies", ...sheet });
/** Two rooms, with a door in the wall between them. */
const ROOMS = {
  walls: [
    [10, 0, 10, 5],
    [10, 6, 10, 12],
  ],
  doors: [[10, 5, 10, 6]],
};

function explore(creatures, map = ROOMS, scene = {}) {
  const rules = new Rules(seatedTable(creatures, ["ada"], map));
  rules.must("gm", { type: "end-fight" });
  rules.must("gm", { type: "set-scene", fog: "sight", ...scene });
  rules.heard = [];
  return rules;
}

const partysScene = (rules) => activeScene(rules.view("side:party"));
const seesOrc = (rules, audience = "side:party") => "orc" in rules.view(audience).creatures;
const walk = (rules, seat, actor, to) => rules.must(seat, { type: "declare", actor, order: { action: "move", to } });
const swing = (rules, open) => rules.must("gm", { type: "set-door", door: "door-0", open });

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

test("a walk is planned on what is known, and stops at the surprise", () => {
  const rules = explore([hero([1, 1])], { walls: [[10, 0, 10, 12]] }, { lighting: "dark" });
  expect(rules.declare("ada", "ada", { action: "move", to: [15, 1] })).toBeUndefined();
  expect(rules.table.creatures.ada.at).toEqual([9, 1]);
  expect(isExplored(partysScene(rules), [5, 2])).toBe(true);
});

test("an explorer stops on first seeing an enemy, and may then go on", () => {
  const rules = explore([hero([8, 0]), foe([14, 5])]);
  swing(rules, true);
  walk(rules, "ada", "ada", [8, 11]);
  expect([rules.table.creatures.ada.at, rules.log("side:party")]).toEqual([
    [8, 5],
    expect.stringMatching(/ada sees orc, and stops after \d+ m/),
  ]);
  walk(rules, "ada", "ada", [8, 11]);
  expect(rules.table.creatures.ada.at).toEqual([8, 11]);
});

test("an explorer stops short of a danger, and enters it only as a first step", () => {
  const rules = explore([hero([1, 1])], { paint: [{ area: [5, 0, 7, 11], air: "airless" }] });
  walk(rules, "ada", "ada", [9, 1]);
  expect(rules.table.creatures.ada.at).toEqual([4, 1]);
  walk(rules, "ada", "ada", [9, 1]);
  expect(rules.table.creatures.ada.at).toEqual([5, 1]);
  walk(rules, "ada", "ada", [9, 1]);
  expect(rules.table.creatures.ada.at).toEqual([9, 1]);
});

test("a party files in behind its leader, except for whoever stays", () => {
  const friend = (id, at, sheet) => ({ id, at, side: "party", playable: true, ...sheet });
  const rules = explore([
    hero([3, 5]),
    friend("bo", [2, 4]),
    friend("cy", [1, 7]),
    friend("di", [1, 1], { follows: false }),
  ]);
  swing(rules, true);
  rules.must("ada", { type: "move-party", leader: "ada", to: [15, 5] });
  expect(Object.values(rules.table.creatures).map(({ at }) => at)).toEqual([
    [15, 5],
    [14, 5],
    [13, 5],
    [1, 1],
  ]);
  rules.must("gm", { type: "start-fight", creatures: ["ada"] });
  expect(rules.send("ada", { type: "move-party", leader: "ada", to: [16, 5] })).toMatch("In a fight");
});

test.each([
  [200, false],
  [-200, true],
])("with %d Agility, whether a sneak is noticed is %s", (agility, noticed) => {
  const rules = explore([hero([1, 1]), foe([2, 1], { scores: { agility } })], {}, { fog: "off" });
  rules.must("gm", { type: "declare", actor: "orc", order: { action: "sneak" } });
  expect(seesOrc(rules)).toBe(noticed);
  expect(rules.log("gm")).toMatch(/ada (notices|does not notice) orc/);
  expect(rules.log("side:party")).not.toMatch("notice");
  rules.must("gm", { type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  expect(seesOrc(rules)).toBe(true);
});

test("a sneak's own roll is sent to the GM alone", () => {
  const rules = new Rules(
    seatedTable([ada([1, 1], { side: "party", scores: { agility: 5 } }), orc([18, 10])], ["ada"]),
  );
  rules.must("ada", { type: "declare", actor: "ada", order: { action: "sneak" } });
  const totalFor = (audience) => rules.view(audience).creatures.ada.sneak.total;
  expect([totalFor("gm") > 0, totalFor("side:party"), totalFor("spectators")]).toEqual([true, 0, 0]);
  expect(pastView(rules.table, "published", "scene").creatures.ada.sneak.total).toBe(0);
  expect(rules.log("gm")).toMatch("ada is sneaking.");
  expect(rules.log("side:party")).not.toMatch("is sneaking");
});

test("rain and poor light each take 20 off noticing a sneak, and nobody strikes at one they have missed", () => {
  const rules = explore([hero([1, 1], { scores: { agility: 200 } }), foe([2, 1])], {}, { fog: "off" });
  rules.must("gm", { type: "set-weather", sky: "rain" });
  rules.must("ada", { type: "declare", actor: "ada", order: { action: "sneak" } });
  expect(rules.heard.at(-1).entry.sums[0].terms.slice(1)).toEqual([
    ["rain", -20],
    ["poor light", -20],
  ]);
  rules.must("gm", { type: "start-fight", creatures: ["ada", "orc"] });
  walk(rules, "ada", "ada", [1, 6]);
  expect([rules.open(), rules.view("side:party").creatures.ada.sneak.eluded]).toEqual([[], []]);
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

test("only the square straight past a closed door leads to that door", () => {
  const rules = explore([hero([9, 5]), foe([18, 10])]);
  const toward = (to) => doorToward({ scene: partysScene(rules), actor: rules.table.creatures.ada }, to);
  const squares = [
    [10, 5],
    [10, 4],
    [11, 5],
    [8, 5],
  ];
  expect(squares.map(toward)).toEqual(["door-0", undefined, undefined, undefined]);
  swing(rules, true);
  expect(toward([10, 5])).toBeUndefined();
});

test.each([1, 2, 20])("a ridge %d m high stops a shot exactly when it stops sight", (height) => {
  const rules = explore([hero([2, 5], { weapon: GUN }), foe([8, 5])], { paint: [{ area: [5, 0, 5, 11], height }] });
  const refusal = rules.declare("gm", "ada", { action: "attack", target: "orc" });
  expect([seesOrc(rules), refusal]).toEqual(
    height > 1 ? [false, "High ground is between ada and orc."] : [true, undefined],
  );
});

test("dark ground that a side has not seen does not stop its shot across a hollow", () => {
  const creatures = [hero([2, 5], { weapon: GUN }), foe([9, 5], { lamp: 1 })];
  const rules = new Rules(seatedTable(creatures, ["ada"], { paint: [{ area: [0, 0, 19, 11], height: -10 }] }));
  rules.must("gm", { type: "set-scene", fog: "sight", lighting: "dark" });
  expect(isExplored(partysScene(rules), [5, 5])).toBe(false);
  expect(rules.declare("ada", "ada", { action: "attack", target: "orc" })).toBeUndefined();
});

test("a hidden zone's height stops no shot, or it would give itself away", () => {
  const learned = [0, 20].map((height) => {
    const rules = new Rules(seatedTable([hero([2, 5], { weapon: GUN }), foe([8, 5])], ["ada"]));
    const zone = { name: "Ridge", shape: { area: [5, 0, 5, 11] }, layers: { height }, on: true, hidden: true };
    rules.must("gm", { type: "put-zone", zone });
    return [rules.declare("ada", "ada", { action: "attack", target: "orc" }), rules.known("side:party", "seat:ada")];
  });
  expect(learned[1]).toEqual(learned[0]);
});

test("nobody can pick a dead character", () => {
  const rules = new Rules(seatedTable([hero([2, 5]), bo([4, 5], { side: "party", playable: true })], ["ada"]));
  rules.edit("bo", { conditions: [{ name: "dead" }] });
  expect(rules.send("ada", { type: "claim", actor: "bo" })).toMatch("not free");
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

test("a step onto a ledge that is too high is refused with the way up", () => {
  const rules = explore([hero([8, 5])], { paint: [{ area: [9, 0, 19, 11], height: 3 }] }, { fog: "off" });
  expect(rules.declare("ada", "ada", { action: "move", to: [9, 5] })).toMatch("3 m up, too high for a step. Climb");
});

function withSneak(creatures, total, rest) {
  const table = seatedTable(creatures, ["ada"], rest);
  table.creatures.ada.sneak = { total, eluded: [], noticedBy: [] };
  return table;
}

test("a guard who only walks past a doorway still gets its roll against a sneak behind it", () => {
  const walls = [
    [6, 0, 6, 3],
    [6, 4, 6, 12],
  ];
  const rules = new Rules(withSneak([ada([2, 3]), orc([7, 1])], 1, { walls }));
  rules.declare("gm", "orc", { action: "move", to: [7, 5], via: [[7, 3]] });
  expect([rules.table.creatures.orc.at, rules.table.creatures.ada.sneak.noticedBy]).toEqual([[7, 5], ["orc"]]);
});

test("an enemy whose reach is longer than its sight cannot strike a sneak without noticing it", () => {
  const table = withSneak([ada([1, 2]), orc([4, 2], { weapon: { range: 2 } })], 200);
  table.scenes.scene.lighting = "dark";
  const rules = new Rules(table);
  rules.declare("ada", "ada", { action: "move", to: [2, 2] });
  rules.declare("ada", "ada", { action: "move", to: [1, 2] });
  expect([rules.open(), rules.table.creatures.ada.at]).toEqual([[], [1, 2]]);
});

test("a Hack needs only sight, so a window does not stop it as a wall does", () => {
  const hackThrough = (kind) => {
    const rules = new Rules(seatedTable([ada([2, 2]), orc([6, 2], { traits: ["mecha"] })]));
    rules.must("gm", { type: "add-wall", from: [4, 0], to: [4, 12], kind });
    return rules.declare("gm", "ada", { action: "hack", target: "orc" });
  };
  expect(["window", "wall"].map(hackThrough)).toEqual([undefined, "A wall is between ada and orc."]);
});

test("a window does not let a Hack through the hill behind it, and the blinded see nothing to hack", () => {
  const hackBy = (sheet, height) => {
    const paint = [{ area: [6, 0, 6, 11], height }];
    const rules = new Rules(seatedTable([ada([2, 2], sheet), orc([9, 2], { traits: ["mecha"] })], [], { paint }));
    rules.must("gm", { type: "add-wall", from: [4, 0], to: [4, 12], kind: "window" });
    return rules.declare("gm", "ada", { action: "hack", target: "orc" });
  };
  expect(hackBy({}, 20)).toMatch("High ground");
  expect(hackBy({ conditions: ["blinded"] }, 0)).toMatch("blinded");
});
