import { expect, test } from "vitest";
import { useOf } from "../../shared/actions/plan.ts";
import { previewOrder } from "../../shared/actions/preview.ts";
import { squareOf } from "../../shared/board/space.ts";
import { applyAll } from "../../shared/engine/apply.ts";
import { decideWith } from "../../shared/engine/decide.ts";
import { streamDice } from "../../shared/engine/dice.ts";
import { whyNot } from "../../shared/engine/refusal.ts";
import { rewind } from "../../shared/engine/undo.ts";
import { checkTable } from "../../shared/files/table-shape.ts";
import { hazard } from "../../shared/protocol/surroundings.ts";
import { flightOf } from "../../shared/world/line-of-fire.ts";
import { driftOf } from "../../shared/world/orbits.ts";
import { restOutcome } from "../../shared/world/rest.ts";
import { blankBody } from "../../shared/world/star-system.ts";
import { inSystem, publicly } from "../support/voyaging.ts";

const ONTO_VACUUM = ["There is vacuum on one side of it.", expect.stringContaining("brings ada to death's door")];

test("systems, bodies, hooks and the seed are in nothing that players or spectators get until they are revealed", () => {
  const { rules, add, system, send, body } = inSystem({ seed: "willow" });
  const other = add({ ready: "vigil" });
  expect(publicly(rules)).not.toMatch(/Lorys|Vigil/);
  send("voyage", "Dreum");
  send("edit-body", "Valara", { set: { hook: "A buried fleet" } });
  send("reroll-system", "Valara", { part: "weather" });
  const hidden = system().bodies.filter(({ revealed }) => !revealed);
  expect(hidden.length).toBeGreaterThan(5);
  for (const secret of [
    ...hidden.flatMap(({ id, name }) => [id, name]),
    ...system().bodies.map(({ hook }) => hook),
    "willow",
    "Vigil",
    "Shroud",
  ]) {
    expect(publicly(rules)).not.toContain(secret);
  }
  expect(send("set-system", null, { shot: { from: body("Dreum").id, to: body("Valara").id } })).toMatch(
    "Reveal both ends",
  );

  send("reveal-body", "Valara", { what: "body", shown: true });
  expect(publicly(rules)).toContain("Valara");
  expect(publicly(rules)).not.toContain("A buried fleet");
  send("reveal-body", "Valara", { what: "hook", shown: true });
  other.send("set-system", null, { charted: true });
  expect(publicly(rules)).toMatch(/A buried fleet/);
  expect(publicly(rules)).toMatch(/Vigil system/);
  expect(publicly(rules)).not.toMatch(/Armistice/);
});

test("a rival who stays in one system is not sent the party's chart of the others", () => {
  const { rules, add, id, send } = inSystem();
  const other = add({ ready: "vigil" });
  rules.must("gm", { type: "add-creature", at: [1, 1], sheet: { name: "Rival", side: "red" } }, id);
  rules.must(null, { type: "add-seat", id: "red", name: "Red", role: "player" });
  rules.must("gm", { type: "assign", creature: Object.keys(rules.table.creatures).at(-1), seat: "red" });
  send("voyage", "Thimble");
  other.send("voyage", other.system().bodies.at(-1).name);
  const chartOf = (audience, scene) => rules.view(audience, scene).scenes[scene].system.chart.map(({ name }) => name);
  expect(chartOf("side:party", other.id)).toEqual(["Hearth system", "Vigil system"]);
  expect(chartOf("side:red", id)).toEqual(["Hearth system"]);
});

test("a landing from afar tells the party of harm on deck, of the voyage and of one arrival", () => {
  const { rules, id, send } = inSystem();
  const [width, height] = rules.table.scenes[id].size;
  const mine = { name: "Mine", shape: { area: [0, 0, width - 1, height - 1] }, when: "enter", damage: 50 };
  send("put-hazard", null, { hazard: hazard.parse(mine) });
  expect(send("land", "Barley", { site: "wilderness", bring: true })).toBeFalsy();
  expect(rules.log("side:party").match(/takes 50|jumps|arrives/g)).toEqual(["takes 50", "jumps", "arrives"]);
});

test("revealing a moon reveals its planet, and the party's own place cannot be hidden", () => {
  const { send, body } = inSystem();
  send("voyage", "Thimble");
  expect(["Barley", "Tollgate"].map((name) => body(name).revealed)).toEqual([true, false]);
  expect(send("reveal-body", "Barley", { what: "body", shown: false })).toMatch("The party is there");
  expect(send("remove-body", "Barley")).toMatch("The party is there");
});

test("a jump takes half an hour, a flight 3.34 s a gigametre, and the party is in one system at a time", () => {
  const { rules, add, send, body, system } = inSystem();
  const start = rules.scene.clock;
  send("move-body", "Kiln", { around: body("Hearth").id, distance: 100, bearing: 0 });
  send("move-body", "Old Tom", { around: body("Hearth").id, distance: 500, bearing: 180 });
  send("voyage", "Kiln");
  expect(rules.scene.clock - start).toBe(1800);
  send("voyage", "Old Tom");
  expect(rules.scene.clock - start).toBe(1800 + 2004);
  add({ ready: "vigil" }).send("voyage", "Redoubt");
  expect(system().party).toBeNull();
});

test.each([
  ["ashore", "land-again"],
  ["in the system that it jumps to", "voyage"],
])("whoever is aboard jumps with the ship, while the group is %s", (_, next) => {
  const { rules, add, send, id } = inSystem();
  send("land", "Kiln", { site: "station", bring: true });
  rules.must("gm", { type: "bring", creatures: ["ada"], at: [3, 3], group: false }, id);
  const vigil = add({ ready: "vigil" });
  if (next === "voyage") rules.must("gm", { type: "bring", creatures: [], group: true }, vigil.id);
  expect(vigil.send("voyage", "Redoubt")).toBeUndefined();
  expect(rules.table.creatures.ada.scene).toBe(vigil.id);
});

test.each(["bright", "dark"])(
  "a %s station is under fog, and its airlock's window warns of the outer door but not the inner",
  (lighting) => {
    const { rules, send } = inSystem();
    send("land", "Kiln", { site: "station", bring: true });
    rules.must("gm", { type: "set-scene", lighting });
    expect(rules.view("side:party").scenes[rules.scene.id].fogged).toBe(true);
    const [, row] = Object.values(rules.scene.marks)
      .find(({ text }) => text === "Airlock")
      .at.map(Math.floor);
    function warningsOfDoorSouthOf(at) {
      expect(rules.declare("ada", "ada", { action: "move", to: at })).toBeUndefined();
      const view = rules.view("side:party");
      const [choice] = Object.entries(rules.scene.walls).find(
        ([, { kind, from }]) => kind === "door" && from[0] === at[0] && from[1] === at[1] + 1,
      );
      return previewOrder(useOf(view, view.creatures.ada, { action: "use-door", choice })).value.warnings;
    }
    expect(warningsOfDoorSouthOf([3, row - 1])).toEqual([]);
    rules.declare("ada", "ada", { action: "use-door" });
    expect(warningsOfDoorSouthOf([3, row + 1])).toEqual(ONTO_VACUUM);
  },
);

test.each(["bright", "dark"])(
  "under %s fog, a lander's door warns, from either half, of the vacuum outside",
  (lighting) => {
    const { rules, send, system } = inSystem();
    send("land", "Thimble", { site: "space", bring: false });
    const [{ scene, start }] = system().landings;
    rules.must("gm", { type: "set-scene", fog: "sight", lighting }, scene);
    send("land-again", null, { scene });
    const warnings = [-1, 0].map((south) => {
      expect(rules.declare("ada", "ada", { action: "move", to: [start[0] + 1, start[1] + south] })).toBeUndefined();
      const view = rules.view("side:party");
      return previewOrder(useOf(view, view.creatures.ada, { action: "use-door" })).value.warnings;
    });
    expect(warnings).toEqual(Array(2).fill(ONTO_VACUUM));
  },
);

test("a long voyage passes aboard, and not in the air that the party left", () => {
  const { rules, send } = inSystem();
  send("land", "Kiln", { site: "wilderness", bring: true });
  expect(squareOf(rules.table, rules.table.creatures.ada)).toMatchObject({ air: "breathable", gravity: "low" });
  rules.must("gm", { type: "place-creature", creature: "ada", at: [0, 0] });
  expect(rules.table.creatures.ada.breath).not.toBeNull();
  send("set-system", null, { pace: 3000 });
  expect(send("voyage", "Old Tom")).toBeUndefined();
  expect(rules.scene.clock).toBeGreaterThan(5 * 86_400);
  expect(rules.table.creatures.ada).toMatchObject({ hp: rules.table.creatures.ada.maxHp, breath: null, climate: null });
  send("set-system", null, { pace: 10_000 });
  expect(send("voyage", "Kiln")).toMatch("at most 30 days");
});

test("a landing can be prepared unseen, and returned to as it was left", () => {
  const { rules, send, system } = inSystem();
  send("land", "Thimble", { site: "settlement", bring: false });
  expect(publicly(rules)).not.toMatch("Thimble");
  const [{ scene }] = system().landings;
  const { walls } = rules.table.scenes[scene];
  send("land-again", null, { scene });
  expect(rules.scene).toMatchObject({ name: "Thimble: settlement", walls, safe: true, weather: { sky: "rain" } });
  expect(rules.table.creatures.ada.scene).toBe(scene);
  rules.must("gm", { type: "start-fight", creatures: ["ada"] });
  expect(send("voyage", "Kiln")).toMatch("A fight is running");
});

test("landing again in a lander that was left empty of air is refused, until everyone is protected", () => {
  const { rules, send, system } = inSystem();
  send("land", "Thimble", { site: "space", bring: false });
  const [{ scene, start }] = system().landings;
  rules.must("gm", { type: "paint", shape: { squares: [start] }, layers: { air: "vacuum" } }, scene);
  expect(send("land-again", null, { scene })).toMatch("ada would arrive in vacuum");
  rules.edit("ada", { traits: ["sealed-suit"] });
  send("land-again", null, { scene });
  expect(rules.table.creatures.ada).toMatchObject({ scene, hp: 300 });
});

test("an edit is locked and survives rerolls, and what depends on it follows", () => {
  const { rules, id, send, body, system } = inSystem();
  send("edit-body", "Barley", { set: { name: "Rye", gravity: "high" } });
  expect(body("Rye").density).toBeCloseTo(10.2, 1);
  send("move-body", "Rye", { around: body("Hearth").id, distance: 3000, bearing: 0 });
  expect(body("Rye")).toMatchObject({ temperature: -4, locks: ["name", "size", "orbit"] });
  expect(body("Rye").biomes).not.toContain("forest");
  expect(rules.log("gm")).toMatch(/Rye has new temperature.* biomes/);
  expect(body("Thimble")).toMatchObject({ orbits: body("Rye").id, temperature: -4 });
  expect(send("reroll-system", "Rye", { part: "name" })).toMatch("locked");
  send("reroll-system");
  expect(body("Rye")).toMatchObject({ gravity: "high", at: [3000, 0] });
  expect(system().bodies.map(({ name }) => name)).not.toContain("Kiln");
  expect(rules.table.scenes[id].name).toBe(`${system().bodies[0].name} system`);
});

test("a lighter body in range of a denser, heavier one orbits it, and is let go when that is no longer so", () => {
  const { send, body } = inSystem();
  send("move-body", "Kiln", { around: body("Barley").id, distance: 0.02, bearing: 100 });
  expect(body("Kiln").orbits).toBe(body("Barley").id);
  send("edit-body", "Kiln", { set: { density: 6 } });
  expect(body("Kiln").orbits).toBe(body("Hearth").id);
});

test("a shot curves within twice a body's diameter times its gravity, toward the strongest pull", () => {
  const world = (id, at, density = 5.51) => ({ ...blankBody(id, "planet", at), name: id, diameter: 12_742, density });
  const past = (...bodies) => flightOf(bodies, { from: [-1, 0], to: [1, 0] });
  // The range of a world like ours ends 6,371 + 25,484 km from its centre.
  expect(past(world("a", [0, 0.032])).toward).toBeUndefined();
  expect(past(world("a", [0, 0.031])).path.at(-1)[1]).toBeGreaterThan(0);
  const between = past(world("a", [0, 0.025]), world("b", [0, -0.03], 11));
  expect([between.toward.id, Math.sign(between.path.at(-1)[1])]).toEqual(["b", -1]);
  expect(past(world("a", [0, 0.005])).strikes.id).toBe("a");
});

test("a galaxy is changed for all its systems, and drifts only toward a heavier one", () => {
  const { add, send, system } = inSystem();
  const sibling = add({ ready: "ledger" });
  send("set-system", null, { galaxy: { ...system().galaxy, mass: 5 } });
  expect(sibling.system().galaxy.mass).toBe(5);
  const galaxies = [
    [1, 0],
    [10, 10],
    [50, 90],
  ].map(([mass, x]) => ({ name: `${mass}`, mass, at: [x, 0] }));
  expect(galaxies.map((galaxy) => driftOf(galaxies, galaxy)?.name)).toEqual(["10", "50", undefined]);
});

test("a map that outlasts a rewind of its system can still be landed at", () => {
  const { rules, id, send, system } = inSystem();
  const past = rules.table;
  send("land", "Thimble", { site: "settlement", bring: false });
  const { landings } = system();
  const landingsAfterRewinding = (scenes) => {
    const step = { scenes, fields: [], label: "", publicLabel: null, interrupts: false };
    const outside = { dice: streamDice(new Uint8Array(32), 0), away: rules.away };
    const { events } = decideWith(rules.table, outside, (game) => rewind(game, past, step, { lead: "" })).value;
    return applyAll(rules.table, events).scenes[id].system.landings;
  };
  expect(landingsAfterRewinding([id])).toEqual(landings);
  expect(landingsAfterRewinding([id, landings[0].scene])).toEqual([]);
});

test("a table's file is refused if a system in it is broken", () => {
  const { rules, id } = inSystem();
  const table = JSON.parse(JSON.stringify(rules.table));
  expect(whyNot(() => checkTable(table))).toBeUndefined();
  const [, kiln] = table.scenes[id].system.bodies;
  kiln.orbits = kiln.id;
  expect(whyNot(() => checkTable(table))).toMatch("system.bodies");
});

test.each(["deaths-door", "gashed"])("nobody is flown anywhere with %s, by a voyage or by a landing", (name) => {
  const { rules, send } = inSystem();
  rules.must("gm", { type: "edit-creature", creature: "ada", set: { conditions: [{ name }] } });
  expect(send("voyage", "Kiln")).toMatch("ada would not survive the voyage");
  expect(send("land", "Kiln", { site: "wilderness", bring: true })).toMatch("ada would not survive the voyage");
});

test("the ship is a shelter to rest in", () => {
  const { rules, send } = inSystem();
  send("voyage", "Kiln");
  expect(restOutcome(rules.table, rules.table.creatures.ada, "full")).toMatchObject({ percent: 100, isProper: true });
});

test("players and spectators read of the flight that a landing begins with", () => {
  const { rules, send } = inSystem();
  send("land", "Kiln", { site: "wilderness", bring: true });
  for (const reader of ["side:party", "spectators"]) expect(rules.log(reader)).toMatch("The party jumps to Kiln");
});

test("a rival who waits at the landing site reads nothing of the party's flight", () => {
  const { rules, send, system } = inSystem();
  send("land", "Thimble", { site: "settlement", bring: false });
  const [{ scene, start }] = system().landings;
  rules.must("gm", { type: "add-creature", at: start, sheet: { name: "Spy", side: "rivals" } }, scene);
  rules.must(null, { type: "add-seat", id: "spy", name: "Kim", role: "player" });
  rules.must("gm", { type: "assign", creature: Object.keys(rules.table.creatures).at(-1), seat: "spy" });
  send("land-again", null, { scene });
  expect([rules.log("side:party"), rules.log("side:rivals")].map((log) => log.includes("jumps to"))).toEqual([
    true,
    false,
  ]);
});
