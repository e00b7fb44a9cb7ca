import { expect, test } from "vitest";
import { has } from "../../shared/creature/conditions.ts";
import { activeScene } from "../../shared/model/table.ts";
import { act, ada, answer, bo, EVERYWHERE, endRound, fight, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const grab = act("ada", "grapple", "orc");
const pair = (adaSheet = {}, orcSheet = {}) => [ada([5, 1], { level: 50, ...adaSheet }), orc([6, 1], orcSheet)];

test("a Grapple needs the hit, then Bodyguard against the target's", () => {
  const held = (rolls) =>
    fight(pair({}, { skills: { bodyguard: 40 } }), [grab, answer("orc", "pass"), answer("orc", "dodge")], { rolls }).orc
      .conditions;
  expect([held({ ada: [90, 40] }), held({ ada: [90, 39] }), held({ ada: [10, 99] })]).toEqual([["grappled"], [], []]);
});

test("with contested saves, the owner of a DC adds a d100", () => {
  const held = (face) =>
    fight(pair(), [grab], { settings: { saveDc: "contested" }, rolls: { orc: [face] } }).orc.conditions;
  expect([held(50), held(51)]).toEqual([["grappled"], []]);
});

test("the grappled attack at −50, and cannot even go prone", () => {
  expect(fight(pair(), [grab, act("orc", "attack", "ada"), act("orc", "prone")])).toMatchObject({
    refused: [2],
    ada: { hp: 300 },
  });
});

test("a grappler drags its captive, at half speed", () => {
  const result = fight(pair(), [grab, act("ada", "move", [1, 1]), act("ada", "move", [2, 1])]);
  expect(result).toMatchObject({ refused: [1], ada: { at: [2, 1] }, orc: { at: [3, 1], conditions: ["grappled"] } });
});

test("Throw reaches 1 m and 1 more for each 5 Muscle, stops at walls, and ends the hold", () => {
  const strong = pair({ scores: { muscle: 14 } });
  expect(fight(strong, [grab, act("ada", "throw", [10, 1]), act("ada", "throw", [9, 1])])).toMatchObject({
    refused: [1],
    ada: { sp: 150 },
    orc: { at: [9, 1], conditions: [] },
  });
  expect(fight(strong, [grab, act("ada", "throw", [9, 1])], { walls: [[8, 0, 8, 5]] }).orc).toMatchObject({
    at: [7, 1],
    hp: 186,
  });
});

test("in zero gravity, a creature thrown into a wall takes fall damage for its flight", () => {
  const rest = { walls: [[11, 0, 11, 5]], paint: [{ area: EVERYWHERE, gravity: "zero" }] };
  expect(fight(pair({ scores: { muscle: 25 } }), [grab, act("ada", "throw", [12, 1])], rest).orc.hp).toBe(
    300 - 125 - 100,
  );
});

test("a Human Shield takes the attack and may Block, but not Dodge", () => {
  const steps = [
    grab,
    act("bo", "attack", "ada"),
    answer("ada", "human-shield"),
    answer("orc", "dodge"),
    answer("orc", "block"),
  ];
  expect(fight([...pair(), bo([4, 1])], steps)).toMatchObject({
    refused: [3],
    ada: { hp: 300, tp: 7 },
    orc: { hp: 150 },
  });
});

test("a hold ends by a free release, by Escape, or when the grappler drops", () => {
  expect(fight(pair(), [grab, act("ada", "release")])).toMatchObject({
    actions: 1,
    ada: { tp: 8 },
    orc: { conditions: [] },
  });
  const struggle = (face) =>
    fight(pair({ skills: { bodyguard: 30 } }), [grab, act("orc", "escape")], { rolls: { orc: [face] } }).orc.conditions;
  expect([struggle(30), struggle(29)]).toEqual([[], ["grappled"]]);
  expect(
    fight([...pair({ hp: 50 }), bo([4, 1])], [grab, act("bo", "attack", "ada"), endRound()]).orc.conditions,
  ).toEqual([]);
});

test("a hidden grappler's id is in nothing that its captive's player is sent", () => {
  const rules = new Rules(
    seatedTable(
      [
        ada([1, 1], { side: "party", answers: { defence: "absorb", exposure: "pass" } }),
        { id: "zq7", at: [2, 1], hidden: true },
      ],
      ["ada"],
    ),
  );
  rules.declare("gm", "zq7", { action: "grapple", target: "ada" });
  expect(rules.view("side:party").creatures.ada.conditions).toEqual([{ name: "grappled" }]);
  expect(rules.known("side:party")).not.toMatch("zq7");
});

function grabbedBy(sheet) {
  const rules = new Rules(
    seatedTable([ada([5, 1], { side: "party" }), orc([6, 1], { level: 50, ...sheet })], ["ada"], {
      settings: { fairShare: false },
    }),
  );
  rules.must("gm", { type: "declare", actor: "orc", order: { action: "grapple", target: "ada" } });
  if (rules.scene.prompts[0].kind === "exposure") rules.answer("ada", "ada", "pass");
  return activeScene(rules.view("side:party")).prompts;
}

test("a defender is told that the blow is a Grapple, unless they cannot see who strikes", () => {
  expect(grabbedBy({})).toMatchObject([{ kind: "defence", about: "orc", manoeuvre: "grapple" }]);
  expect(grabbedBy({ hidden: true })).toMatchObject([{ kind: "defence", about: null }]);
  expect(grabbedBy({ hidden: true })[0]).not.toHaveProperty("manoeuvre");
});

test("the log says who is dragged, and does not name a hidden grappler", () => {
  const logWith = (hidden) => {
    const captive = ada([5, 1], { side: "party", answers: { exposure: "pass" } });
    const rules = new Rules(seatedTable([captive, orc([6, 1], { hidden })], ["ada"]));
    const table = structuredClone(rules.table);
    table.creatures.ada.conditions = [{ name: "grappled", source: "orc" }];
    rules.table = table;
    rules.must("gm", { type: "declare", actor: "orc", order: { action: "move", to: [8, 1] } });
    return rules.log("side:party").trim();
  };
  expect(logWith(false)).toMatch("ada is dragged along by orc.");
  expect(logWith(true)).toBe("ada is dragged along by something unseen.");
});

test.each([
  ["jump", 0],
  ["climb", 3],
])("a %s does not lift a captive, and so does not drop it", (action, height) => {
  const creatures = [ada([2, 2], { scores: { agility: 30, muscle: 90 }, level: 30 }), orc([1, 2])];
  const hold = [act("ada", "grapple", "orc")];
  const paint = [{ area: [3, 0, 9, 9], height }];
  const [held, after] = [hold, [...hold, act("ada", action, [3, 2])]].map((steps) =>
    fight(creatures, steps, { paint }),
  );
  expect([after.ada.at, after.orc.at, after.orc.hp]).toEqual([[3, 2], [2, 2], held.orc.hp]);
});

test("a buried captive is freed by being dragged, or thrown", () => {
  const creatures = [ada([2, 2], { scores: { muscle: 90 } }), orc([1, 2], { conditions: ["buried"] })];
  const isBuriedAfter = (steps) => has(fight(creatures, [act("ada", "grapple", "orc"), ...steps]).sheets.orc, "buried");
  const ways = [[], [act("ada", "move", [4, 2])], [act("ada", "throw", [1, 5])]];
  expect(ways.map(isBuriedAfter)).toEqual([true, false, false]);
});
