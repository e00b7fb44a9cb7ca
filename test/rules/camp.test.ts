import { expect, test } from "vitest";
import { useOf } from "../../shared/actions/plan.ts";
import { previewOrder } from "../../shared/actions/preview.ts";
import { squareAt } from "../../shared/board/squares.ts";
import { wallBetween } from "../../shared/board/walls.ts";
import { WEAPONS } from "../../shared/content/gear.ts";
import { PLAIN_HAZARD } from "../../shared/model/surroundings.ts";
import { activeScene } from "../../shared/model/table.ts";
import { dangerOfResting, restOutcome } from "../../shared/world/rest.ts";
import { ada, EVERYWHERE, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const BEDROLL = { name: "Bedroll", grants: "bedding" };

function camp(sheet = {}, map = {}) {
  const rules = new Rules(
    seatedTable(
      [
        ada([2, 2], {
          side: "party",
          hp: 100,
          maxHp: 1000,
          wounds: 1,
          materials: { rigids: 12, fibres: 200 },
          ...sheet,
        }),
        orc([12, 2]),
      ],
      ["ada"],
      map,
    ),
  );
  rules.must("gm", { type: "end-fight" });
  return rules;
}

const lay = (rules, more = {}) =>
  rules.send("ada", { type: "build", actor: "ada", area: [2, 2, 3, 3], door: "east", kilograms: 15, ...more });
const pass = (rules, minutes) => rules.must("gm", { type: "advance", minutes });
const hut = (rules) => Object.values(rules.scene.buildings)[0];
const callOff = (rules, seat = "ada", actor = "ada") =>
  rules.send(seat, { type: "stop-building", actor, building: Object.keys(rules.scene.buildings)[0] });
const ground = (layers) => ({ paint: [{ area: EVERYWHERE, ...layers }] });

test.each([
  ["a short rest in the open gives nothing", "short", {}, {}, [100, 1, []]],
  ["a short rest in a sealed room gives a quarter", "short", {}, ground({ sealed: true }), [350, 1, []]],
  ["a full rest with no bedding gives half, and tires", "full", {}, {}, [600, 1, ["tired"]]],
  [
    "a full rest with bedding but no warmth gives half, and tires",
    "full",
    { items: [BEDROLL] },
    ground({ temperature: -1 }),
    [600, 1, ["tired"]],
  ],
  [
    "a full rest with bedding and a stove gives all, and heals a wound",
    "full",
    { items: [BEDROLL, { name: "Stove", grants: "warmth" }], conditions: ["tired"] },
    ground({ temperature: -1 }),
    [1000, 2, []],
  ],
  ["soft ground is bedding", "full", {}, ground({ surface: "soft" }), [1000, 2, []]],
])("%s", (_title, kind, sheet, map, expected) => {
  const rules = camp(sheet, map);
  rules.must("gm", { type: "rest", creatures: ["ada"], kind });
  const { hp, wounds, conditions } = rules.table.creatures.ada;
  expect([hp, wounds, conditions.map(({ name }) => name)]).toEqual(expected);
});

test("a proposed rest shows a player its outcome first, and only the GM reads of encounters", () => {
  const rules = camp();
  rules.must("gm", { type: "set-camp", safe: true, encounters: [{ weight: 3, text: "Wolves" }] });
  rules.must("gm", { type: "propose-rest", rest: { kind: "full", creatures: ["ada"] } });
  const view = rules.view("side:party");
  expect(restOutcome(view, view.creatures.ada, activeScene(view).rest.kind)).toMatchObject({
    shelter: "the settlement",
    percent: 100,
  });
  rules.must("gm", { type: "rest", ...rules.scene.rest, encounter: true });
  expect([rules.scene.rest, rules.table.creatures.ada.hp, rules.log("gm")]).toEqual([
    null,
    1000,
    expect.stringMatching(/on d3: Wolves/),
  ]);
  expect(rules.known("side:party")).not.toMatch("Wolves");
});

test("a building takes an hour for each started 5 kg, and then has walls, a door and shelter", () => {
  const rules = camp({ scores: { intellect: 20 } });
  lay(rules, { kilograms: 16 });
  expect(rules.table.creatures.ada.materials).toEqual({ fibres: 196 });
  pass(rules, 239);
  expect([hut(rules).stands, rules.scene.walls]).toEqual([false, {}]);
  pass(rules, 1);
  expect([
    hut(rules).hp,
    wallBetween(rules.scene, [2, 2], [1, 2]),
    restOutcome(rules.table, rules.table.creatures.ada, "short").shelter,
  ]).toEqual([220, true, "Shelter"]);
  for (const order of [{ action: "move", to: [3, 3] }, { action: "use-door" }, { action: "move", to: [5, 3] }])
    rules.must("ada", { type: "declare", actor: "ada", order });
  expect(rules.table.creatures.ada.at).toEqual([5, 3]);
});

test.each([
  [{ terrain: "fragile" }, 15, "fragile"],
  [{ surface: "liquid" }, 15, "liquid"],
  [{ surface: "soft" }, 21, "cannot bear"],
  [{ surface: "soft", gravity: "high" }, 11, "cannot bear"],
  [{}, 7, "at least 8 kg"],
  [{}, 213, "has 212 of the 213 kg"],
])("building on %j with %d kg is refused: %s", (layers, kilograms, cause) => {
  expect(lay(camp({}, ground(layers)), { kilograms })).toMatch(cause);
});

test("bad ground halves a building's health", () => {
  const rules = camp({}, { paint: [{ area: [3, 3, 3, 3], terrain: "difficult" }] });
  lay(rules);
  pass(rules, 180);
  expect(hut(rules).maxHp).toBe(100);
});

test("an extension adds 50 HP for each 5 kg and keeps its damage, and at 0 HP the walls fall", () => {
  const rules = camp();
  lay(rules);
  pass(rules, 180);
  const strike = () => rules.declare("gm", "orc", { action: "demolish", to: [3, 2] });
  expect(strike()).toMatch("out of reach");
  rules.must("gm", { type: "place-creature", creature: "orc", at: [2, 1] });
  strike();
  expect(
    lay(rules, { building: Object.keys(rules.scene.buildings)[0], area: [2, 2, 5, 3], kilograms: 10 }),
  ).toBeUndefined();
  pass(rules, 120);
  expect([
    hut(rules).hp,
    hut(rules).maxHp,
    wallBetween(rules.scene, [3, 2], [4, 2]),
    wallBetween(rules.scene, [5, 2], [6, 2]),
  ]).toEqual([200, 300, false, true]);
  strike();
  strike();
  expect([rules.scene.buildings, rules.scene.walls, squareAt(rules.scene, [2, 2]).covered]).toEqual([{}, {}, false]);
});

test("a weapon that is thrown at a building falls outside its wall", () => {
  const rules = camp();
  lay(rules);
  pass(rules, 180);
  rules.must("gm", { type: "place-creature", creature: "orc", at: [2, 0] });
  rules.edit("orc", { items: [{ ...WEAPONS.hatchet, slot: "main-hand" }] });
  rules.must("gm", { type: "declare", actor: "orc", order: { action: "demolish", to: [3, 2] } });
  expect(Object.values(rules.scene.loot).map(({ at }) => at)).toEqual([[2, 1]]);
});

test("a hazard damages the buildings that it reaches, and no others", () => {
  const rules = camp();
  lay(rules);
  pass(rules, 180);
  const blast = (area) => {
    rules.must("gm", { type: "put-hazard", hazard: { ...PLAIN_HAZARD, damage: 60, die: 1, shape: { area } } });
    rules.must("gm", { type: "fire-hazard", id: rules.scene.hazards.at(-1).id });
    return hut(rules).maxHp - hut(rules).hp;
  };
  expect([blast([6, 6, 7, 7]), blast([3, 3, 4, 4])]).toEqual([0, 60]);
});

test("damage to a building does not name the hazard, which may be out of sight", () => {
  const rules = camp();
  lay(rules);
  pass(rules, 180);
  const hazard = { ...PLAIN_HAZARD, name: "Sapper", when: "now", damage: 60, shape: { area: [3, 3, 3, 3] } };
  rules.must("gm", { type: "put-hazard", hazard });
  const lines = rules.heard.filter(({ entry }) => String(entry.text).includes("takes 60 damage, and"));
  expect([lines.length, JSON.stringify(lines).includes("Sapper")]).toEqual([1, false]);
});

test.each([
  [
    "a breach",
    { type: "put-hazard", hazard: { ...PLAIN_HAZARD, when: "now", breach: true, shape: { area: [3, 1, 3, 1] } } },
  ],
  ["a window that the GM cuts", { type: "add-wall", from: [3, 2], to: [4, 2], kind: "window" }],
])("what %s leaves of a building's wall still goes when the building does", (_title, cut) => {
  const rules = camp();
  lay(rules, { area: [2, 2, 4, 3] });
  pass(rules, 180);
  rules.must("gm", cut);
  const standing = () => Object.values(rules.scene.walls).filter(({ kind }) => kind === "wall");
  expect(standing()).toContainEqual(expect.objectContaining({ from: [4, 2], to: [5, 2] }));
  rules.must("gm", { type: "remove-building", building: Object.keys(rules.scene.buildings)[0] });
  expect(standing()).toEqual([]);
});

test("a rest is refused while a companion who is left out of it is dying, but not for a dying enemy", () => {
  const rules = camp();
  rules.must("gm", { type: "edit-creature", creature: "orc", set: { conditions: [{ name: "deaths-door" }] } });
  const rest = { type: "rest", creatures: ["ada"], kind: "short" };
  expect(new Rules(rules.table).send("gm", rest)).toBeUndefined();
  rules.must("gm", { type: "edit-creature", creature: "orc", set: { side: "party" } });
  expect(rules.send("gm", rest)).toMatch("orc would not last while the others rest");
});

test("work that is called off gives its materials back, and leaves standing what stood before", () => {
  const rules = camp();
  const materials = () => rules.table.creatures.ada.materials;
  lay(rules);
  pass(rules, 60);
  expect([callOff(rules), materials(), hut(rules)]).toEqual([undefined, { rigids: 12, fibres: 200 }, undefined]);
  lay(rules);
  pass(rules, 180);
  const [built, left] = [hut(rules), materials()];
  expect(callOff(rules)).toMatch("No work is being done on the Shelter");
  lay(rules, { building: Object.keys(rules.scene.buildings)[0], area: [2, 2, 4, 4] });
  expect([callOff(rules), materials(), hut(rules)]).toEqual([undefined, left, built]);
});

test("only the builder's side calls work off, from the site and outside a fight", () => {
  const rules = camp();
  lay(rules);
  expect(callOff(rules, "gm", "orc")).toMatch("another side's");
  rules.must("gm", { type: "place-creature", creature: "ada", at: [15, 9] });
  expect(callOff(rules)).toMatch("within 6 m");
  rules.must("gm", { type: "start-fight", creatures: ["ada", "orc"] });
  expect(callOff(rules)).toMatch("during a fight");
});

test("an extension's materials go back only to the side that paid for it", () => {
  const rules = camp();
  lay(rules, { area: [7, 2, 8, 3] });
  pass(rules, 180);
  rules.edit("orc", { materials: { fibres: 40 } });
  const [building] = Object.keys(rules.scene.buildings);
  rules.must("gm", { type: "build", actor: "orc", building, area: [7, 2, 8, 3], door: "east", kilograms: 40 });
  expect(callOff(rules)).toMatch("another side's");
  expect([callOff(rules, "gm", "orc"), rules.table.creatures.orc.materials]).toEqual([undefined, { fibres: 40 }]);
});

test("a large creature reaches a building from any side", () => {
  const rules = camp();
  lay(rules, { area: [5, 5, 7, 7] });
  pass(rules, 180);
  rules.edit("orc", { size: 2 });
  for (const at of [
    [3, 5],
    [5, 3],
    [8, 5],
  ]) {
    rules.must("gm", { type: "place-creature", creature: "orc", at });
    rules.edit("orc", { items: [] });
    expect(rules.declare("gm", "orc", { action: "demolish", to: [6, 6] })).toBeUndefined();
  }
});

test("nobody builds over a building that they have not seen", () => {
  const rules = camp();
  rules.edit("orc", { materials: { fibres: 50 } });
  const site = { type: "build", area: [6, 1, 8, 3], kilograms: 15 };
  rules.must("gm", { ...site, actor: "orc" });
  rules.must("gm", { type: "set-scene", fog: "sight" });
  rules.must("gm", { type: "set-scene", lighting: "dark" });
  expect(rules.send("ada", { ...site, actor: "ada" })).toMatch("Something that you have not seen");
});

test("an explorer's way goes round a warning, where it would stop short", () => {
  const rules = camp();
  const hazard = { ...PLAIN_HAZARD, warning: "Rocks", when: "now", delay: 5, shape: { squares: [[4, 2]] } };
  rules.must("gm", { type: "put-hazard", hazard });
  const view = rules.view("side:party");
  const { order } = previewOrder(useOf(view, view.creatures.ada, { action: "move", to: [7, 2] })).value;
  rules.must("ada", { type: "declare", actor: "ada", order });
  expect(rules.table.creatures.ada.at).toEqual([7, 2]);
});

test("a trap fires again for one who left it by way of another scene", () => {
  const rules = camp();
  const hazard = { ...PLAIN_HAZARD, name: "Ward", when: "enter", times: 0, shape: { squares: [[3, 2]] } };
  rules.must("gm", { type: "put-hazard", hazard });
  rules.declare("ada", "ada", { action: "move", to: [3, 2] });
  rules.must("gm", { type: "add-scene", name: "Crypt", size: [10, 10] });
  for (const scene of Object.keys(rules.table.scenes).toReversed())
    rules.must("gm", { type: "bring", creatures: ["ada"], at: [3, 2], group: true }, scene);
  expect(rules.scene.hazards[0].fired).toBe(2);
});

test.each([
  [{ air: "airless" }, "Will suffocate without air. Move first."],
  [{ air: "helium" }, "In danger from the helium."],
  [{ temperature: -3 }, "In danger from the extreme cold."],
  [{ temperature: 2 }, "Severe heat may wear them down."],
  [{ temperature: 1 }, undefined],
])("a rest on ground of %o is warned of, unless in a suit: %s", (layers, warning) => {
  const dangerFor = (sheet) => {
    const { table } = camp(sheet, ground(layers));
    return dangerOfResting(table, table.creatures.ada);
  };
  expect([dangerFor({}), dangerFor({ traits: ["sealed-suit"] })]).toEqual([warning, undefined]);
});
