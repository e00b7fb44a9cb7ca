import { expect, test } from "vitest";
import { squareOf } from "../../shared/board/space.ts";
import { inSystem, publicly } from "../support/voyaging.ts";

function onRoad(legs, air = "breathable") {
  const { rules } = inSystem();
  const route = { gravity: "normal", air, legs, revealed: false };
  rules.must("gm", { type: "add-trek", name: "Road", route });
  const id = Object.keys(rules.table.scenes).at(-1);
  return { rules, route, send: (intent) => rules.send("gm", intent, id) };
}

test("a leg's biome and weather set its time, map and encounters, and the legs ahead stay secret", () => {
  const { rules, route, send } = onRoad([
    { biome: "forest", sky: "storm", km: 18 },
    { biome: "swamp", sky: "sun", km: 4 },
  ]);
  const start = rules.scene.clock;
  send({ type: "march" });
  // 18 km at 4 km an hour × 0.6 × 0.5.
  expect(rules.scene.clock - start).toBe(15 * 3600);
  expect(rules.scene).toMatchObject({ biome: "forest", weather: { sky: "storm" } });
  expect(rules.scene.encounters.map(({ text }) => text).join()).toMatch(/Trappers.*thunder/);
  expect(rules.log("gm")).toMatch(/tired by the long march.*Encounter, \d+ on d21/s);
  expect(publicly(rules)).not.toMatch(/swamp|Trappers/);
  expect(send({ type: "set-trek", route: { ...route, legs: route.legs.slice(1) } })).toMatch("cannot be changed");
  expect(send({ type: "march", leg: 1 })).toBe("Leg 1 is not the next one.");
  send({ type: "march", leg: 2 });
  expect(rules.log("gm").match(/brings the group/g)).toHaveLength(1);
  expect(rules.scene.biome).toBe("swamp");
  expect(send({ type: "march" })).toMatch("The journey is over");
});

test("with two GMs, the log says which of them set the party marching", () => {
  const { rules, send } = onRoad(Array(2).fill({ biome: "grassland", sky: "none", km: 1 }));
  send({ type: "march" });
  rules.must(null, { type: "add-seat", id: "second", name: "Kim", role: "gm" });
  const before = rules.heard.length;
  rules.must("second", { type: "march" }, rules.scene.id);
  expect(rules.heard[before].entry).toMatchObject({ kind: "action", gm: "Kim" });
});

test("the hazards of the road are its biome's and its weather's, and hurt those who fail", () => {
  const { rules, send } = onRoad(Array(12).fill({ biome: "mountains", sky: "storm", km: 1 }));
  rules.edit("ada", { maxHp: 5000, hp: 5000 });
  for (let leg = 0; leg < 12; leg++) send({ type: "march" });
  for (const line of ["A rockfall!", "A lightning strike close by!", "is caught by it"])
    expect(rules.log("side:party")).toMatch(line);
  expect(rules.table.creatures.ada.hp).toBeLessThan(5000);
});

test("a march that the air or the cold would make fatal is refused, until the party is protected", () => {
  expect(onRoad([{ biome: "glacier", sky: "sun", km: 5 }]).send({ type: "march" })).toMatch(
    "would not survive the extreme cold",
  );
  const { rules, send } = onRoad([{ biome: "desert", sky: "sun", km: 5 }], "helium");
  expect(send({ type: "march" })).toMatch("would not survive the helium");
  rules.edit("ada", { traits: ["sealed-suit"] });
  expect(send({ type: "march" })).toBeUndefined();
});

test("a leg is refused while a rival player's character is on the map that it leaves behind", () => {
  const leg = { biome: "grassland", sky: "none", km: 1 };
  const { rules, send } = onRoad([leg, leg]);
  send({ type: "march" });
  send({ type: "add-creature", at: [20, 15], sheet: { name: "Spy", side: "rivals" } });
  rules.must(null, { type: "add-seat", id: "spy", name: "Kim", role: "player" });
  rules.must("gm", { type: "assign", creature: Object.keys(rules.table.creatures).at(-1), seat: "spy" });
  expect(send({ type: "march" })).toMatch("Spy is not with the party");
});

test("a player's character that is hidden is not thrown away with a leg's map, or with a scene", () => {
  const leg = { biome: "grassland", sky: "none", km: 1 };
  const { rules, send } = onRoad([leg, leg]);
  send({ type: "march" });
  const road = rules.scene.id;
  rules.edit("ada", { hidden: true });
  expect(send({ type: "march" })).toMatch("ada is not with the party");
  rules.must("gm", { type: "bring", creatures: [], group: true }, "scene");
  expect(rules.send("gm", { type: "remove-scene", scene: road })).toMatch("ada is in that scene");
});

test("a voyage, a march or a jump forward that would be a character's death is refused", () => {
  const alight = { hp: 20, conditions: [{ name: "burning", rounds: 9, amount: 4 }] };
  const ship = inSystem();
  const road = onRoad([{ biome: "grassland", sky: "none", km: 1 }]);
  for (const { rules } of [ship, road]) rules.edit("ada", alight);
  ship.rules.must("gm", { type: "add-creature", at: [5, 5], sheet: { name: "Traveller" } });
  const jump = { type: "jump-forward", creatures: [Object.keys(ship.rules.table.creatures).at(-1)], hours: 1 };
  for (const refusal of [ship.send("voyage", "Kiln"), road.send({ type: "march" }), ship.rules.send("gm", jump)])
    expect(refusal).toMatch("ada would not come through");
});

test("a route's climate takes the place of each biome's own", () => {
  const { rules, route, send } = onRoad([{ biome: "grassland", sky: "none", km: 4 }]);
  send({ type: "set-trek", route: { ...route, temperature: 3 } });
  expect(send({ type: "march" })).toMatch("would not survive the extreme heat");
  send({ type: "set-trek", route: { ...route, temperature: -1 } });
  expect(send({ type: "march" })).toBeUndefined();
  expect(squareOf(rules.table, rules.table.creatures.ada).temperature).toBe(-1);
});

test("a player who is left ashore reads where the group has gone", () => {
  const { rules, send, id } = inSystem();
  rules.must("gm", { type: "add-creature", at: [3, 3], sheet: { name: "Vex", side: "party" } });
  send("land", "Barley", { site: "wilderness", bring: true });
  const vex = Object.values(rules.table.creatures).find(({ name }) => name === "Vex");
  rules.must("gm", { type: "bring", creatures: [vex.id], at: [2, 2], group: true }, id);
  expect(rules.log("side:party")).toMatch(/Vex arrives in Hearth system\.$/);
});
