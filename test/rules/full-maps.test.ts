import { expect, test } from "vitest";
import { wallBetween } from "../../shared/board/walls.ts";
import { whyNot } from "../../shared/engine/refusal.ts";
import { checkTable } from "../../shared/files/table-shape.ts";
import { LIMITS } from "../../shared/model/limits.ts";
import { PLAIN_HAZARD } from "../../shared/model/surroundings.ts";
import { activeScene } from "../../shared/model/table.ts";
import { ada, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const wall = (from, to) => ({ from, to, kind: "wall", open: false });

/** One long wall down x = 8, and short ones in a far corner, up to so many in all. */
function walled(count) {
  const table = seatedTable([ada([1, 1], { side: "party", materials: { rigids: 20 } }), orc([12, 1])], ["ada"]);
  const filler = Array.from({ length: count - 1 }, (_, index) => [`short${index}`, wall([18, 10], [19, 10])]);
  activeScene(table).walls = { long: wall([8, 0], [8, 9]), ...Object.fromEntries(filler) };
  const rules = new Rules(table);
  rules.must("gm", { type: "end-fight" });
  return rules;
}

test.each([
  ["with room for both ends leaves them standing", LIMITS.walls - 1, true],
  ["on a map at its limit brings the whole segment down", LIMITS.walls, false],
])("a breach in the middle of a wall %s", (_title, count, endsStand) => {
  const rules = walled(count);
  const hazard = { ...PLAIN_HAZARD, when: "now", breach: true, shape: { area: [7, 4, 7, 4] } };
  rules.must("gm", { type: "put-hazard", hazard });
  expect([0, 4, 8].map((y) => wallBetween(rules.scene, [7, y], [8, y]))).toEqual([endsStand, false, endsStand]);
  expect(whyNot(() => checkTable(rules.table))).toBeUndefined();
});

test("a map at its limit of walls can still be imported once a building has gone up on it", () => {
  const rules = walled(LIMITS.walls);
  rules.must("ada", { type: "build", actor: "ada", area: [2, 2, 3, 3], door: "east", kilograms: 10 });
  rules.must("gm", { type: "advance", minutes: 120 });
  expect(Object.keys(rules.scene.walls).length).toBeGreaterThan(LIMITS.walls);
  expect(whyNot(() => checkTable(rules.table))).toBeUndefined();
});

test("a map at its limit of hazards can still be imported while lightning gathers on it", () => {
  const rules = new Rules(seatedTable([ada([1, 1], { side: "party", playable: true, maxHp: 100_000 }), orc([12, 1])]));
  for (let count = 0; count < LIMITS.zones; count++)
    rules.must("gm", { type: "put-hazard", hazard: { ...PLAIN_HAZARD, shape: { area: [15, 9, 15, 9] } } });
  rules.must("gm", { type: "set-weather", sky: "storm", slick: false });
  rules.edit("ada", { scores: { luck: -100 } });
  for (let round = 0; round < 700 && rules.scene.hazards.length === LIMITS.zones; round++)
    rules.must("gm", { type: "end-round" });
  expect(rules.scene.hazards.length).toBe(LIMITS.zones + 1);
  expect(whyNot(() => checkTable(rules.table))).toBeUndefined();
});
