import { expect, test } from "vitest";
import { squaresIn } from "../../shared/board/shapes.ts";
import { PLAIN_HAZARD } from "../../shared/model/surroundings.ts";
import { act, ada, answer, bo, fight, GUN, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const flee = act("ada", "move", [9, 1]);
const pair = [ada([3, 1]), orc([2, 1], { side: "foes" }), bo([2, 2], { side: "foes" })];

test("circling inside an enemy's reach does not provoke", () => {
  expect(fight([ada([3, 1]), orc([2, 1])], [act("ada", "move", [3, 2]), answer("orc", "strike")]).refused).toEqual([1]);
});

test("the strike comes before the step that leaves reach, at the reach of the enemy's weapon", () => {
  const rules = new Rules(seatedTable([ada([3, 1]), orc([2, 1], { weapon: { range: 3 } })]));
  rules.declare("gm", "ada", { action: "move", to: [9, 1] });
  expect([rules.open(), rules.table.creatures.ada.at]).toEqual([["orc"], [5, 1]]);
});

test("a long weapon threatens a short walk from further away than the walk is long", () => {
  const rules = new Rules(seatedTable([ada([8, 1]), orc([2, 1], { weapon: { range: 6 } })]));
  rules.declare("gm", "ada", { action: "move", to: [9, 1] });
  expect(rules.open()).toEqual(["orc"]);
  const passing = new Rules(seatedTable([ada([9, 1]), orc([2, 1], { weapon: { range: 6 } })]));
  passing.declare("gm", "ada", { action: "move", via: [[8, 1]], to: [9, 2] });
  expect([passing.open(), passing.table.creatures.ada.at]).toEqual([["orc"], [8, 1]]);
});

test("a wall, or being unable, stops a creature from threatening", () => {
  const steps = [flee, answer("orc", "strike")];
  expect(fight([ada([3, 1]), orc([2, 1])], steps, { walls: [[3, 0, 3, 5]] }).refused).toEqual([1]);
  expect(fight([ada([3, 1]), orc([2, 1], { conditions: ["stunned"] })], steps).refused).toEqual([1]);
});

test("a creature with only a gun threatens with an unarmed strike of 20", () => {
  expect(fight([ada([3, 1]), orc([2, 1], { weapon: GUN })], [flee, answer("orc", "strike")]).ada.hp).toBe(280);
});

test("each enemy gets one chance an action, however often its reach is left", () => {
  const weave = act("ada", "move", [4, 2], {
    via: [
      [4, 1],
      [3, 2],
    ],
  });
  expect(fight([ada([3, 1]), orc([2, 1])], [weave, answer("orc", "pass"), answer("orc", "strike")]).refused).toEqual([
    2,
  ]);
});

test("enemies are asked together, and strike in a fixed order whoever answers first", () => {
  const rules = new Rules(seatedTable(pair));
  rules.declare("gm", "ada", { action: "move", to: [9, 1] });
  expect(rules.open()).toEqual(["orc", "bo"]);
  rules.answer("gm", "bo", "strike");
  expect(rules.open()).toEqual(["orc"]);
  rules.answer("gm", "orc", "strike");
  expect(rules.scene.prompts.at(-1)).toMatchObject({ creature: "ada", about: "orc" });
});

test("a script may defend after each strike, or after both", () => {
  const [first, second, block] = [answer("orc", "strike"), answer("bo", "strike"), answer("ada", "block")];
  for (const answers of [
    [first, block, second, block],
    [first, second, block, block],
  ]) {
    expect(fight(pair, [flee, ...answers])).toMatchObject({ refused: [], ada: { hp: 200, tp: 3 } });
  }
});

test("an exposed attack cannot be dodged, and does not use the round's count", () => {
  expect(fight(pair, [flee, answer("orc", "strike"), answer("ada", "dodge")])).toMatchObject({
    refused: [2],
    actions: 1,
  });
});

test("settings make the strike free, or unblockable", () => {
  const steps = [flee, answer("orc", "strike"), answer("ada", "block")];
  expect(fight(pair, steps, { settings: { exposureStrike: "free" } }).orc.tp).toBe(5);
  expect(fight(pair, steps, { settings: { exposedBlock: false } }).refused).toEqual([2]);
});

test("a shot provokes everyone who threatens the shooter, and a shooter who dies first loses it", () => {
  const creatures = [ada([3, 1], { weapon: GUN, conditions: ["deaths-door"], wounds: 1 }), orc([2, 1]), bo([9, 1])];
  expect(fight(creatures, [act("ada", "attack", "bo"), answer("orc", "strike")])).toMatchObject({
    actions: 1,
    ada: { tp: 4 },
    bo: { hp: 300 },
  });
});

test("a Dodge exposes the dodger to others once the attack has resolved", () => {
  const steps = [act("orc", "attack", "ada"), answer("ada", "dodge"), answer("bo", "strike"), answer("ada", "block")];
  expect(fight(pair, steps, { rolls: { ada: [100] } })).toMatchObject({
    refused: [],
    ada: { hp: 250, tp: 3.5 },
    bo: { tp: 4 },
  });
});

test("standing answers need no prompt, and a standing Dodge falls back to Block", () => {
  const always = (defence, exposure) => ({ answers: { defence, exposure } });
  const result = fight([ada([3, 1], always("dodge", "ask")), orc([2, 1], always("ask", "strike"))], [flee]);
  expect(result.ada).toMatchObject({ at: [9, 1], hp: 250, tp: 3.5 });
});

test("an enemy that a trap tumbles into reach threatens the rest of the walk", () => {
  const [plate, perch] = [
    [4, 3],
    [8, 6],
  ];
  const giant = bo([6, 4], { side: "foes", size: 5 });
  const rider = orc(perch, { altitude: 5, hp: 900 });
  const rules = new Rules(
    seatedTable([ada([3, 3]), giant, rider], [], {
      paint: [
        { area: [...plate, ...plate], hollow: 1 },
        { area: [...perch, ...perch], gravity: "zero" },
      ],
    }),
  );
  const trap = {
    ...PLAIN_HAZARD,
    when: "enter",
    collapse: true,
    layers: { gravity: "normal" },
    shape: { squares: [plate, ...squaresIn([6, 4, 10, 8])] },
  };
  rules.must("gm", { type: "put-hazard", hazard: trap });
  expect(rules.table.creatures.orc.at).toEqual(perch);
  rules.declare("gm", "ada", { action: "move", via: [plate], to: [3, 2] });
  expect([rules.table.creatures.orc.at, rules.open()], rules.log("gm")).toEqual([[5, 3], ["orc"]]);
});
