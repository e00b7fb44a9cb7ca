import { expect, test } from "vitest";
import { useOf } from "../../shared/actions/plan.ts";
import { previewOrder } from "../../shared/actions/preview.ts";
import { squareAt } from "../../shared/board/squares.ts";
import { isStranded } from "../../shared/environment/footing.ts";
import { act, ada, EVERYWHERE, endRound, fight, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const far = orc([18, 10]);
const EAST = [3, 0, 9, 9];
const WAYS_DOWN = [
  ["a step off a ledge", [act("ada", "move", [3, 2])], -3],
  ["a step off a ledge that takes two rounds to land", [act("ada", "move", [3, 2]), endRound()], -11],
  ["a Jump", [act("ada", "jump", [3, 2])], 0],
  ["a Dive to lower ground", [act("ada", "dive", [4, 2])], -1],
  ["a Climb down", [act("ada", "climb", [3, 2])], -3],
];
const onto = (layers, steps, sheet) => fight([ada([2, 2], sheet), far], steps, { paint: [{ area: EAST, ...layers }] });

test.each(WAYS_DOWN)("dangerous ground hurts whoever lands on it by %s", (_, steps, height) => {
  expect(onto({ terrain: "dangerous", height }, steps).ada.hp).toBe(250);
});

test.each(WAYS_DOWN)("fragile ground gives way under whoever lands on it by %s", (_, steps, height) => {
  const { table, ada: faller } = onto({ terrain: "fragile", height }, steps);
  expect(squareAt(table.scenes.scene, faller.at)).toMatchObject({ terrain: "smooth", height: height - 4 });
});

test.each(WAYS_DOWN)("there is time to take a breath before entering deep water by %s", (_, steps, height) => {
  expect(onto({ surface: "liquid", depth: 3, height }, steps).sheets.ada.breath).toBe(10);
});

test.each(["climb", "jump"])("a %s from dangerous ground onto more of it hurts once", (action) => {
  const paint = [
    { area: EVERYWHERE, terrain: "dangerous" },
    { area: EAST, height: 1 },
  ];
  expect(fight([ada([2, 2]), far], [act("ada", action, [3, 2])], { paint }).ada.hp).toBe(250);
});

test("being knocked onto dangerous ground is no action there, and does not set it off", () => {
  const creatures = [ada([1, 2], { weapon: { knockback: 2 } }), orc([2, 2], { answers: { defence: "absorb" } })];
  const { orc: victim, log } = fight(creatures, [act("ada", "attack", "orc")], {
    paint: [{ area: EAST, terrain: "dangerous" }],
  });
  expect([victim.at, log.includes("dangerous")]).toEqual([[4, 2], false]);
});

test.each(["dangerous", "fragile"])("a large creature does not touch %s ground that it overhangs", (terrain) => {
  const { table, ada: giant } = onto({ terrain, height: -10 }, [act("ada", "crouch")], { size: 2 });
  expect([giant.hp, squareAt(table.scenes.scene, [3, 2]).terrain]).toEqual([300, terrain]);
});

test("a floor that a zone makes fragile drops once, by the zone's own hollow", () => {
  const rules = new Rules(seatedTable([ada([2, 2], { hp: 2000 }), far]));
  const zone = { name: "Rot", shape: { area: EVERYWHERE }, layers: { terrain: "fragile", hollow: 2 } };
  rules.must("gm", { type: "put-zone", zone: { ...zone, on: true, hidden: false } });
  for (const action of ["prone", "stand-up"]) rules.declare("gm", "ada", { action });
  expect(rules.log("gm").match(/gives way/g)).toHaveLength(1);
  expect([squareAt(rules.scene, [2, 2]), squareAt(rules.scene, [3, 2])]).toMatchObject([
    { terrain: "smooth", height: -2 },
    { terrain: "fragile", height: 0 },
  ]);
});

const SHALLOWS = { paint: [{ area: EVERYWHERE, surface: "liquid", depth: 1 }] };

test("lying down in shallow water is warned of, and gives time to take a breath", () => {
  const table = seatedTable([ada([2, 2]), far], [], SHALLOWS);
  const use = { table, scene: table.scenes.scene, actor: table.creatures.ada, order: { action: "prone" } };
  expect(previewOrder(use).value.warnings).toEqual(["No air: 10 rounds of breath."]);
  expect(fight([ada([2, 2]), far], [act("ada", "prone")], SHALLOWS).sheets.ada.breath).toBe(10);
});

test.each([
  ["the stunned", { conditions: ["stunned"] }, false],
  ["a prone swimmer", { stance: "prone", traits: ["swimmer"] }, false],
  ["an unconscious swimmer", { conditions: ["unconscious"], traits: ["swimmer"] }, true],
])("shallow water covers the helpless, and nobody else who can stand or swim: %s", (_, sheet, isCovered) => {
  expect(fight([ada([2, 2], sheet), far], [endRound()], SHALLOWS).sheets.ada.breath !== null).toBe(isCovered);
});

test("a large creature adrift can push off from ground beside any part of it", () => {
  const strandedBeside = (pillar) => {
    const paint = [
      { area: EVERYWHERE, gravity: "zero" },
      { area: [...pillar, ...pillar], height: 9 },
    ];
    const table = seatedTable([ada([2, 2], { size: 3 }), far], [], { paint });
    return isStranded(table, { ...table.creatures.ada, altitude: 5 });
  };
  expect([strandedBeside([5, 4]), strandedBeside([6, 4])]).toEqual([false, true]);
});

test("a large climber holds on to a face beside any part of it", () => {
  const paint = [{ area: [4, 3, 4, 3], height: 12 }];
  const { sheets } = fight([ada([2, 2], { size: 2 }), far], [act("ada", "climb", [3, 2])], { paint });
  expect([sheets.ada.altitude, sheets.ada.hp]).toEqual([6, 300]);
});

test.each([{ hollow: 7 }, { height: -6 }])(
  "a fragile zone that is raised drops by the hollow or to the ground: %o",
  (layers) => {
    const rules = new Rules(seatedTable([ada([2, 2]), far], [], { paint: [{ area: EVERYWHERE, ...layers }] }));
    const zone = { name: "Bridge", shape: { area: EVERYWHERE }, layers: { terrain: "fragile", height: 1 } };
    rules.must("gm", { type: "put-zone", zone: { ...zone, on: true, hidden: false } });
    rules.declare("gm", "ada", { action: "prone" });
    expect(rules.log("gm")).toMatch("ada falls 7 m");
  },
);

test("a Dive's preview warns of where it lands, and not of what it clears", () => {
  const table = seatedTable([ada([2, 2]), far], [], { paint: [{ area: [4, 2, 4, 2], terrain: "dangerous" }] });
  const warningsTo = (to) => previewOrder(useOf(table, table.creatures.ada, { action: "dive", to })).value.warnings;
  expect([warningsTo([5, 2]), warningsTo([4, 2])]).toEqual([[], ["Dangerous ground: 50 damage."]]);
});

test("a tackler has time to take a breath before going down in shallow water", () => {
  expect(fight([ada([2, 2]), orc([3, 2])], [act("ada", "tackle", "orc")], SHALLOWS).sheets.ada.breath).toBe(10);
});

test("a move that would overload only in the gravity that it enters goes as far as was shown", () => {
  const laden = { items: [{ name: "Anvil", weight: 60 }] };
  expect(onto({ gravity: "high" }, [act("ada", "move", [8, 2])], laden).ada.at).toEqual([8, 2]);
});
