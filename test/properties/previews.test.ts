import fc from "fast-check";
import { expect, test } from "vitest";
import { useOf } from "../../shared/actions/plan.ts";
import { previewOrder } from "../../shared/actions/preview.ts";
import { has } from "../../shared/creature/conditions.ts";
import { ada, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const FIRST_COLUMN = 4;

const ground = fc.record({
  height: fc.constantFrom(0, 0, 0, 1, -1, -3, -11, -14),
  gravity: fc.constantFrom("normal", "normal", "low", "zero"),
  terrain: fc.constantFrom("smooth", "smooth", "smooth", "fragile", "dangerous"),
  hollow: fc.constantFrom(1, 3, 12),
});

const crossing = fc.record({
  columns: fc.array(ground, { minLength: 7, maxLength: 7 }),
  action: fc.constantFrom("move", "dive", "crawl", "climb"),
  isExploring: fc.boolean(),
  hp: fc.constantFrom(300, 120, 60),
  startsOnIt: fc.boolean(),
  size: fc.constantFrom(1, 1, 2),
  metres: fc.integer({ min: 1, max: 4 }),
});

test("in a fight or out of one, a Move, Crawl, Dive or Climb ends where its preview does, and does no harm that the preview left out", () => {
  const seen = { played: 0, cutShort: 0, hurt: 0 };
  function cross({ columns, action, size, metres, hp, startsOnIt, isExploring }) {
    const paint = columns.map((layers, x) => ({ area: [FIRST_COLUMN + x, 0, FIRST_COLUMN + x, 11], ...layers }));
    const start = startsOnIt ? FIRST_COLUMN : FIRST_COLUMN - size;
    const creatures = [ada([start, 5], { side: "party", size }), orc([18, 10])];
    const rules = new Rules(seatedTable(creatures, ["ada"], { paint, settings: { fairShare: false } }));
    if (isExploring) rules.must("gm", { type: "end-fight" });
    rules.edit("ada", { hp, stance: action === "crawl" ? "prone" : "standing" });
    const view = rules.view("side:party");
    const to = [start + (action === "climb" ? 1 : metres), 5];
    const preview = previewOrder({ ...useOf(view, view.creatures.ada, { action, to }), byPlayer: true });
    if (!preview.ok || preview.value.unaffordable || preview.value.plan.isLong) return;
    const { order, plan, path, warnings } = preview.value;

    expect(rules.declare("ada", "ada", order)).toBeUndefined();
    const said = warnings.filter((warning) => !warning.startsWith("Beyond that")).join(" ");
    expect(rules.table.creatures.ada.at).toEqual(path.at(-1));
    while (rules.table.creatures.ada.fall) rules.must("gm", { type: "end-round" });
    if (has(rules.table.creatures.ada, "dead")) expect(said).toMatch("fatal");
    else if (has(rules.table.creatures.ada, "deaths-door")) expect(said).toMatch("death's door");
    else expect(said).not.toMatch(/fatal|death's door/);
    const isHurt = rules.table.creatures.ada.hp < view.creatures.ada.hp;
    if (isHurt) expect(said).toMatch(/damage/);
    seen.played += 1;
    seen.cutShort += Number(path.length < plan.path.length);
    seen.hurt += Number(isHurt);
  }
  fc.assert(fc.property(fc.noBias(crossing), cross), { seed: 1, numRuns: 2000 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(30);
});
