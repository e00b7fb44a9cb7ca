import { expect, test } from "vitest";
import { useOf } from "../../shared/actions/plan.ts";
import { previewOrder } from "../../shared/actions/preview.ts";
import { act, ada, fight, GUN, orc } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";

function preview(creatures, order, rest) {
  const table = seatedTable(creatures, [], rest);
  return previewOrder(useOf(table, table.creatures.ada, order)).value;
}

test("the chance to hit is the share of d100 faces that really hit", () => {
  const creatures = [ada([1, 1], { weapon: GUN, scores: { senses: 12 } }), orc([6, 1], { stance: "prone" })];
  const faces = Array.from({ length: 100 }, (_, index) => index + 1);
  const hits = faces.filter(
    (face) => fight(creatures, [act("ada", "attack", "orc")], { rolls: { ada: [face] } }).orc.hp < 300,
  );
  expect(preview(creatures, { action: "attack", target: "orc" }).attack.odds.hit).toBe(hits.length);
});

test("a previewed path avoids a swing when it can, and names the enemy when it cannot", () => {
  const creatures = [ada([0, 1]), orc([3, 2])];
  const order = { action: "move", to: [6, 1] };
  expect(preview(creatures, order).provoked).toEqual([]);
  expect(preview(creatures, order, { walls: [[0, 1, 20, 1]] }).provoked).toMatchObject([{ id: "orc" }]);
});
