import { expect, test } from "vitest";
import { act, ada, endRound, fight, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const hit = act("ada", "attack", "orc");
const duel = (sheet, steps) => fight([ada([1, 1]), orc([2, 1], { hp: 100, ...sheet })], steps);

test.each([
  [-30, 3],
  [14, 3],
  [15, 4],
  [30, 5],
])("Vitality %d gives %d wounds", (vitality, wounds) => {
  expect(duel({ scores: { vitality } }, []).orc.wounds).toBe(wounds);
});

test("the hit that brings death's door takes no wound; each later one does, and the last kills", () => {
  expect(duel({}, [hit]).orc).toMatchObject({ hp: 0, wounds: 3, conditions: ["deaths-door"] });
  expect(duel({}, [hit, hit, hit]).orc.wounds).toBe(1);
  expect(duel({}, [hit, hit, hit, hit]).orc).toMatchObject({ wounds: 0, conditions: ["dead"] });
});

test("a creature at death's door is unconscious from the round's end, and loses a wound each minute", () => {
  expect(duel({}, [hit, endRound(), act("orc", "attack", "ada")]).refusals).toEqual(["orc is unconscious."]);
  expect(duel({}, [hit, endRound(9)]).orc.wounds).toBe(3);
  expect(duel({}, [hit, endRound(10)]).orc.wounds).toBe(2);
  expect(duel({}, [hit, endRound(30)]).orc.conditions).toEqual(["dead"]);
});

test("a GM who gives the dead HP brings them back, and one who takes all HP brings death's door", () => {
  const rules = new Rules(seatedTable([ada([1, 1]), orc([2, 1], { conditions: ["dead"], wounds: 0 })]));
  rules.edit("orc", { hp: 10 });
  rules.edit("ada", { hp: 0 });
  expect(rules.table.creatures.orc).toMatchObject({ hp: 10, wounds: 3, conditions: [] });
  expect(rules.table.creatures.ada.conditions).toMatchObject([{ name: "deaths-door" }]);
});
