import { expect, test } from "vitest";
import { feltTogether } from "../../shared/board/harshness.ts";
import { squareAt } from "../../shared/board/squares.ts";
import { WEAPONS } from "../../shared/content/gear.ts";
import { PLAIN_SQUARE } from "../../shared/model/square.ts";
import { hazard } from "../../shared/protocol/surroundings.ts";
import { ada, bo, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const tableOf = (cast, paint = []) => new Rules(seatedTable(cast, [], { paint, settings: { fairShare: false } }));
const arm = (rules, plan) => rules.must("gm", { type: "put-hazard", hazard: hazard.parse({ name: "Trap", ...plan }) });
const on = (...area) => ({ shape: { area } });
const conditionsOf = (rules, id) => rules.table.creatures[id].conditions.map(({ name }) => name);

function onCliff() {
  const rules = tableOf([ada([3, 3]), orc([15, 9])], [{ area: [4, 0, 8, 11], height: 10 }]);
  rules.edit("ada", { altitude: 6, conditions: [{ name: "climbing" }] });
  expect(rules.table.creatures.ada.altitude).toBe(6);
  return rules;
}

test.each([
  [{ collapse: true }, 10],
  [{ layers: { height: 5 } }, 1],
  [{ condition: "buried" }, 6],
])("a climber hangs on, whatever a hazard does to the ground far below: %j", (plan, altitude) => {
  const rules = onCliff();
  arm(rules, { ...on(3, 3, 3, 3), when: "now", ...plan });
  expect([rules.table.creatures.ada.altitude, conditionsOf(rules, "ada")]).toEqual([altitude, ["climbing"]]);
});

test("a climber falls when its gravity turns extreme, and drowns when the water rises over it", () => {
  const [crushed, flooded] = [onCliff(), onCliff()];
  crushed.must("gm", { type: "paint", ...on(3, 3, 3, 3), layers: { gravity: "extreme" } });
  expect(crushed.log("gm")).toMatch("ada falls 6 m");
  arm(flooded, { ...on(3, 3, 3, 3), when: "now", flood: 8 });
  expect(flooded.table.creatures.ada.breath).not.toBeNull();
});

test("whoever stands on a bridge that is switched off, or over a pit that opens, falls", () => {
  const bridged = tableOf([ada([3, 3]), orc([15, 9])], [{ area: [3, 3, 3, 3], height: -4 }]);
  const zone = { name: "Bridge", ...on(3, 3, 3, 3), layers: { height: 0 }, on: true, hidden: false };
  bridged.must("gm", { type: "put-zone", zone });
  bridged.must("gm", { type: "put-zone", id: bridged.scene.zones[0].id, zone: { ...zone, on: false } });
  const pitted = tableOf([ada([3, 3]), orc([15, 9])]);
  arm(pitted, { ...on(3, 3, 3, 3), when: "now", layers: { height: -4 } });
  for (const rules of [bridged, pitted]) expect(rules.log("gm")).toMatch("ada falls 4 m");
});

test("a Dive that pauses for an exposure does not meet what it leaps over", () => {
  const rules = tableOf([ada([2, 5]), orc([3, 7])], [{ area: [3, 5, 4, 6], air: "vacuum" }]);
  rules.must("gm", { type: "declare", actor: "ada", order: { action: "dive", to: [5, 6] } });
  expect(rules.open()).toEqual(["orc"]);
  rules.answer("gm", "orc", "pass");
  expect(rules.table.creatures.ada).toMatchObject({ at: [5, 6], hp: 300 });
});

test("traps that throw a creature to each other come to a stop", () => {
  const rules = tableOf([ada([1, 1]), orc([18, 10])]);
  const ring = [on(3, 5, 5, 5), on(9, 3, 9, 5), on(9, 9, 11, 9), on(5, 9, 5, 11)];
  for (const trap of ring.toReversed()) arm(rules, { ...trap, when: "enter", times: 0, push: 4 });
  rules.must("gm", { type: "place-creature", creature: "ada", at: [5, 5] });
  expect(rules.log("gm").match(/sets off/g).length).toBeGreaterThan(2 * ring.length);
});

test("a buried creature that the GM moves is free", () => {
  const rules = tableOf([ada([3, 3], { conditions: ["buried"] }), orc([15, 9])]);
  rules.must("gm", { type: "place-creature", creature: "ada", at: [9, 3] });
  expect(conditionsOf(rules, "ada")).toEqual([]);
});

test("snow leaves a dangerous liquid alone, and flooded ice is water again", () => {
  const lava = { area: [6, 6, 6, 6], surface: "liquid", depth: 1, terrain: "dangerous" };
  const rules = tableOf([ada([1, 1]), orc([15, 9])], [lava, { area: [8, 8, 8, 8], surface: "liquid", depth: 1 }]);
  rules.must("gm", { type: "set-weather", sky: "snow", slick: false });
  expect([squareAt(rules.scene, [6, 6]).surface, squareAt(rules.scene, [8, 8]).surface]).toEqual(["liquid", "solid"]);
  arm(rules, { ...on(8, 8, 8, 8), when: "now", flood: 1 });
  expect(squareAt(rules.scene, [8, 8])).toMatchObject({ surface: "liquid", terrain: "smooth" });
});

test.each([
  [{ surface: "soft" }, {}, { surface: "solid" }],
  [{ surface: "liquid", depth: 5 }, { surface: "liquid", depth: 1 }, { depth: 1 }],
  [{ covered: true }, {}, { covered: false }],
])("a large creature feels the same whichever corner is on %j", (one, other, felt) => {
  const [a, b] = [one, other].map((layers) => ({ ...PLAIN_SQUARE, ...layers }));
  expect([feltTogether(a, b), feltTogether(b, a)]).toMatchObject([felt, felt]);
});

test("a sleeper who is knocked out does not wake when the sleep would have ended", () => {
  const rules = tableOf([ada([3, 3], { scores: { muscle: 60 } }), orc([4, 3], { hp: 5, maxHp: 300 })]);
  rules.edit("orc", { conditions: [{ name: "unconscious", rounds: 1 }] });
  rules.must("gm", { type: "declare", actor: "ada", order: { action: "attack", target: "orc", nonlethal: true } });
  rules.must("gm", { type: "end-round" });
  expect(conditionsOf(rules, "orc")).toContain("unconscious");
});

test("a condition with no source runs out by itself, and leaves another's alone", () => {
  const rules = tableOf([ada([3, 3]), orc([9, 3])]);
  rules.edit("orc", {
    conditions: [
      { name: "distracted", source: "ada" },
      { name: "distracted", rounds: 1 },
    ],
  });
  rules.must("gm", { type: "end-round" });
  expect(rules.table.creatures.orc.conditions).toEqual([{ name: "distracted", source: "ada" }]);
});

test("two guns of one kind keep a magazine each", () => {
  const items = [{ ...Object.values(WEAPONS).find(({ weapon }) => weapon.capacity > 0), slot: "belt" }];
  const rules = tableOf([ada([3, 3], { side: "party", items }), bo([4, 3], { side: "party", items })]);
  const isGun = ({ name }) => name === items[0].name;
  const order = { action: "give", target: "bo", item: rules.table.creatures.ada.items.find(isGun).id };
  rules.must("gm", { type: "declare", actor: "ada", order });
  expect(rules.table.creatures.bo.items.filter(isGun).map(({ quantity }) => quantity)).toEqual([1, 1]);
});

test("a floater keeps its level while the ground beneath it comes and goes", () => {
  const rules = tableOf([ada([3, 3]), orc([15, 9])], [{ area: [3, 3, 3, 3], gravity: "zero" }]);
  const zone = { name: "Lift", ...on(3, 3, 3, 3), layers: { height: 4 }, on: true, hidden: false };
  rules.must("gm", { type: "put-zone", zone });
  const altitudes = [false, true, false].map((isOn) => {
    rules.must("gm", { type: "put-zone", id: rules.scene.zones[0].id, zone: { ...zone, on: isOn } });
    return rules.table.creatures.ada.altitude;
  });
  expect(altitudes).toEqual([4, 0, 4]);
});

test("a trap that throws nobody goes off as often as one walk enters it", () => {
  const rules = tableOf([ada([0, 3]), orc([18, 9])]);
  const squares = [1, 3, 5, 7, 9, 11, 13].map((x) => [x, 3]);
  arm(rules, { shape: { squares }, when: "enter", times: 0, damage: 10 });
  const path = Array.from({ length: 15 }, (_, x) => [x, 3]);
  rules.edit("ada", { speed: 20 });
  rules.must("gm", { type: "declare", actor: "ada", order: { action: "move", to: [14, 3], path } });
  expect(rules.log("gm").match(/sets off/g)).toHaveLength(squares.length);
});

test("ground that rises to a floater puts it beside whoever was beneath, and leaves a higher one where it is", () => {
  const after = (altitude) => {
    const table = seatedTable([ada([3, 3]), orc([4, 3])], [], { paint: [{ area: [0, 0, 9, 9], gravity: "zero" }] });
    Object.assign(table.creatures.orc, { at: [3, 3], altitude });
    const rules = new Rules(table);
    const zone = { name: "Lift", shape: { area: [3, 3, 3, 3] }, layers: { height: 4 }, on: true, hidden: false };
    rules.must("gm", { type: "put-zone", zone });
    return rules.table.creatures.orc.at;
  };
  expect(after(2)).not.toEqual([3, 3]);
  expect(after(9)).toEqual([3, 3]);
});
