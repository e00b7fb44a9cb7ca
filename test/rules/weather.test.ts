import { expect, test } from "vitest";
import { squareAt } from "../../shared/board/squares.ts";
import { has } from "../../shared/creature/conditions.ts";
import { surroundingWarnings } from "../../shared/environment/warnings.ts";
import { PLAIN_HAZARD } from "../../shared/model/surroundings.ts";
import { activeScene } from "../../shared/model/table.ts";
import { act, ada, bo, endRound, fight, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const far = orc([18, 10]);
const sky = (name, slick) => ({ gm: "weather", sky: name, slick });
const wait = (minutes) => ({ gm: "advance", minutes });
const ground = ({ table }, at) => squareAt(table.scenes.scene, at);
const METAL = { items: [{ name: "Pan", stuff: "metal" }] };

function stormOn(sheet, luck, steps = [], paint = []) {
  return fight(
    [ada([1, 1], { playable: true, hp: 5000, ...sheet }), far],
    [wait(1), sky("storm"), wait(30), ...steps, endRound()],
    { rolls: { ada: [luck] }, paint },
  ).ada.hp;
}

test("each 30 minutes of storm, Luck of 1 draws lightning; with metal, 10 does, for double", () => {
  expect([stormOn({}, 1), stormOn({}, 2), stormOn(METAL, 10), stormOn(METAL, 11)]).toEqual([4000, 5000, 3000, 5000]);
});

test("a clock that is asked to stop for lightning leaves time to run, and heads the log with the time that passed", () => {
  const rules = new Rules(seatedTable([ada([1, 1], { playable: true, hp: 5000, scores: { luck: -100 } }), far]));
  rules.must("gm", { type: "end-fight" });
  rules.must("gm", { type: "set-weather", sky: "storm" });
  const start = rules.scene.clock;
  rules.must("gm", { type: "advance", minutes: 480, untilDanger: true });
  expect([rules.scene.clock - start, rules.table.creatures.ada.hp]).toEqual([30 * 60, 5000]);
  expect(rules.log("gm")).toMatch(/30 minutes later.*Lightning gathers.*The clock stops/s);
  rules.must("gm", { type: "advance", minutes: 10, untilDanger: true });
  expect(rules.scene.clock - start).toBe(40 * 60);
  expect(rules.table.creatures.ada.hp).toBeLessThan(5000);
});

test.each([
  { type: "rest", kind: "full", creatures: ["ada", "bo"] },
  { type: "advance", minutes: 480, untilDanger: true },
])("time stops when a character comes to death's door, so that they can be saved: $type", (intent) => {
  const party = { playable: true, side: "party" };
  const rules = new Rules(seatedTable([ada([1, 1], party), bo([5, 1], { ...party, sp: 0 })]));
  rules.must("gm", { type: "end-fight" });
  const rockfall = { ...PLAIN_HAZARD, name: "Rockfall", damage: 400, die: 1, when: "every", round: 100, times: 1 };
  rules.must("gm", { type: "put-hazard", hazard: { ...rockfall, shape: { squares: [[1, 1]] } } });
  const start = rules.scene.clock;
  rules.must("gm", intent);
  const { ada: struck, bo: friend } = rules.table.creatures;
  expect([rules.scene.clock - start, has(struck, "deaths-door"), has(struck, "dead")]).toEqual([600, true, false]);
  expect([friend.sp, rules.log("side:party")]).toEqual([0, expect.stringContaining("ada needs tending")]);
});

test("the clock stops at death's door for any creature that a player holds, though it was gashed already", () => {
  const rules = new Rules(seatedTable([ada([1, 1], { playable: false }), far], ["ada"]));
  rules.must("gm", { type: "end-fight" });
  rules.edit("ada", { playable: false, conditions: [{ name: "gashed", amount: 20 }] });
  rules.must("gm", { type: "advance", minutes: 60, untilDanger: true });
  expect(["deaths-door", "dead"].map((name) => has(rules.table.creatures.ada, name))).toEqual([true, false]);
});

function underRockfall(sheet, players = ["ada"]) {
  const rules = new Rules(seatedTable([ada([1, 1], { playable: true, side: "party" }), bo([15, 1], sheet)], players));
  rules.must("gm", { type: "end-fight" });
  const rockfall = { ...PLAIN_HAZARD, name: "Rockfall", damage: 400, die: 1, when: "every", round: 100, times: 1 };
  rules.must("gm", { type: "put-hazard", hazard: { ...rockfall, shape: { squares: [[15, 1]] } } });
  return rules;
}

test.each([
  ["an ally that the GM runs", { side: "party", playable: false }, true],
  ["a rival's character", { side: "rivals", playable: true }, true],
  ["a hidden character", { side: "party", playable: true, hidden: true }, true],
  ["a hidden ally that the GM runs", { side: "party", playable: false, hidden: true }, false],
  ["an enemy", { side: "enemies", playable: false }, false],
])("a rest is broken off for a casualty just when another would then be refused: %s", (_, sheet, matters) => {
  const rules = underRockfall(sheet);
  const rest = { type: "rest", kind: "full", creatures: ["ada"] };
  rules.must("gm", rest);
  expect(rules.log("gm").includes("broken off")).toBe(matters);
  expect(rules.send("gm", rest)).toEqual(matters ? expect.stringContaining("bo would not last") : undefined);
});

test("a clock that has stopped for a dying character stops again at each wound lost, and at death", () => {
  const rules = underRockfall({ playable: true });
  const wounds = [];
  while (!has(rules.table.creatures.bo, "dead")) {
    rules.must("gm", { type: "advance", minutes: 480, untilDanger: true });
    wounds.push(rules.table.creatures.bo.wounds);
  }
  expect(wounds.length).toBeGreaterThan(2);
  expect(wounds).toEqual(wounds.map((_, index) => wounds[0] - index));
  expect(rules.log("gm")).toMatch("bo has died, so the clock stops");
});

test("lightning gives one round to get 10 m away, and spares those under cover", () => {
  expect([stormOn({}, 1, [act("ada", "move", [10, 1])]), stormOn({}, 1, [act("ada", "move", [11, 1])])]).toEqual([
    4000, 5000,
  ]);
  expect(stormOn({}, 1, [], [{ area: [1, 1, 1, 1], covered: true }])).toBe(5000);
});

test("running under cover during the round's warning avoids the lightning", () => {
  expect(stormOn({}, 1, [act("ada", "move", [3, 1])], [{ area: [3, 1, 3, 1], covered: true }])).toBe(5000);
});

test("lightning that has gathered goes with the storm", () => {
  expect(stormOn({}, 1, [sky("sun")])).toBe(5000);
});

test("lightning's warning is for its quarry alone, whose id no other side is sent", () => {
  const creatures = [ada([1, 1], { playable: true, scores: { luck: -100 } }), bo([3, 1], { playable: false }), far];
  const rules = new Rules(seatedTable(creatures, ["ada", "orc"]));
  rules.must("gm", { type: "end-fight" });
  rules.must("gm", { type: "set-weather", sky: "storm" });
  rules.must("gm", { type: "advance", minutes: 30, untilDanger: true });
  const view = rules.view(`side:${rules.table.creatures.ada.side}`);
  const warningsFor = (id) => surroundingWarnings(view, view.creatures[id], [view.creatures[id].at]);
  expect([warningsFor("ada"), warningsFor("bo")]).toEqual([[expect.stringContaining("Lightning")], []]);
  const strangers = activeScene(rules.view(`side:${rules.table.creatures.orc.side}`)).hazards;
  expect(strangers).toMatchObject([{ name: "Lightning", quarry: "" }]);
  // Its area would show where she is.
  rules.edit("ada", { hidden: true });
  expect(activeScene(rules.view(`side:${rules.table.creatures.orc.side}`)).hazards).toEqual([]);
});

test("snow is a step colder, freezes water into fragile ice, and lies deep after 8 hours", () => {
  const snowFor = (minutes, steps = []) =>
    fight([ada([1, 1]), far], [sky("snow"), wait(minutes), ...steps], {
      paint: [{ area: [2, 1, 2, 1], surface: "liquid", depth: 3 }],
    });
  expect([ground(snowFor(479), [5, 5]), ground(snowFor(480), [5, 5])]).toMatchObject([
    { terrain: "smooth", temperature: -1 },
    { terrain: "difficult" },
  ]);
  expect(ground(snowFor(1), [2, 1])).toMatchObject({ surface: "solid", terrain: "fragile" });
  expect(snowFor(1, [act("ada", "move", [2, 1])]).log).toMatch("ada is under the surface");
});

test("rain makes open ground slippery only if the GM says so", () => {
  expect([undefined, true].map((slick) => ground(fight([ada([1, 1])], [sky("rain", slick)]), [5, 5]).terrain)).toEqual([
    "smooth",
    "slippery",
  ]);
});

test("a biome sets ground and sky, and wears at the gear that it harms, outside a pack", () => {
  const items = [
    { name: "Radio", stuff: "electronics", slot: "belt" },
    { name: "Spare", stuff: "electronics" },
    { name: "Pan", stuff: "metal", slot: "belt" },
  ];
  const rules = new Rules(seatedTable([ada([1, 1], { items, weapon: null })]));
  for (const intent of [
    { type: "end-fight" },
    { type: "set-biome", biome: "swamp" },
    { type: "advance", minutes: 180 },
  ])
    rules.send("gm", intent);
  expect([
    rules.scene.weather.sky,
    squareAt(rules.scene, [1, 1]).terrain,
    rules.table.creatures.ada.items.map(({ hp }) => hp),
  ]).toEqual(["rain", "difficult", [85, 100, 100]]);
});

test("advancing the clock comes to the same as ending every round, in the same order", () => {
  const creatures = [
    ada([1, 1], { playable: true }),
    bo([6, 1]),
    orc([9, 1], { hp: 9000 }),
    { id: "cy", at: [12, 1], conditions: ["deaths-door"] },
  ];
  const paint = [
    { area: [6, 1, 6, 1], air: "helium" },
    { area: [9, 1, 9, 1], temperature: 3 },
  ];
  const drip = {
    gm: "hazard",
    hazard: { name: "Drip", when: "every", round: 70, times: 0, damage: 5, shape: { area: [1, 1, 1, 1] } },
  };
  const [jumped, stepped] = [wait(45), endRound(450)].map((step) =>
    fight(creatures, [wait(1), sky("storm"), drip, step], { paint }),
  );
  const story = ({ lines }) => lines.filter((line) => !/seconds pass|later$/.test(line));
  expect([jumped.sheets, jumped.table.scenes.scene.clock, story(jumped)]).toEqual([
    stepped.sheets,
    stepped.table.scenes.scene.clock,
    story(stepped),
  ]);
});

function inStormySwamp(safe) {
  const items = [{ name: "Radio", stuff: "electronics", slot: "belt", hp: 5, maxHp: 5 }];
  const rules = new Rules(seatedTable([ada([1, 1], { side: "party", playable: true, items, weapon: null })], ["ada"]));
  for (const intent of [
    { type: "end-fight" },
    { type: "set-biome", biome: "swamp" },
    { type: "set-weather", sky: "storm" },
    { type: "set-camp", safe },
  ])
    rules.must("gm", intent);
  return rules;
}

const REST = { kind: "full", creatures: ["ada"] };

test("a rest that is only proposed puts nobody under a settlement's roof", () => {
  const rules = inStormySwamp(true);
  rules.must("gm", { type: "propose-rest", rest: REST });
  rules.must("gm", { type: "advance", minutes: 60 });
  expect(rules.log("side:party")).toMatch("Lightning gathers");
});

test("a rest in a settlement escapes lightning that has already gathered", () => {
  const rules = inStormySwamp(true);
  for (let tries = 0; tries < 50 && rules.scene.hazards.length === 0; tries++)
    rules.must("gm", { type: "advance", minutes: 30 });
  expect(rules.scene.hazards).toMatchObject([{ quarry: "ada" }]);
  rules.must("gm", { type: "rest", ...REST });
  expect(rules.log("side:party")).not.toMatch(/Lightning!|broken off/);
});

test.each([
  [true, 5, false],
  [false, 0, true],
])("resting with settlement %s, gear is left %d HP, and lightning gathers: %s", (safe, hp, gathers) => {
  const rules = inStormySwamp(safe);
  rules.must("gm", { type: "rest", ...REST });
  const log = rules.log("side:party");
  expect([rules.table.creatures.ada.items[0].hp, /Lightning gathers/.test(log)]).toEqual([hp, gathers]);
  expect([log.includes("ada's Radio breaks."), rules.scene.rest]).toEqual([!safe, null]);
});
