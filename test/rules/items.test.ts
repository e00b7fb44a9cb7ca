import { expect, test } from "vitest";
import { foresee, withKnownItem } from "../../shared/actions/foresee.ts";
import { planOrder, useOf } from "../../shared/actions/plan.ts";
import { previewOrder } from "../../shared/actions/preview.ts";
import { act, ada, bo, endRound, fight, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const far = orc([18, 10]);
const library = {
  items: [{ name: "Lamp" }],
  recipes: [{ name: "Lamp", materials: { rigids: 25, fibres: 9 }, dc: 60, tool: "Pliers" }],
};
const names = ({ items }) => items.map(({ name }) => name);
const alone = (sheet, steps, face = 50, rest = {}) =>
  fight([ada([1, 1], sheet), far], steps, { library, rolls: { ada: [face] }, ...rest });

test("Craft needs the materials and the tool, and uses the materials up only if it works", () => {
  const craft = [act("ada", "craft", null, { choice: "lamp" })];
  const materials = { rigids: 26, fibres: 9 };
  expect(alone({ materials }, craft).refusals).toEqual(["Lamp needs a Pliers."]);
  expect(alone({ materials, items: [{ name: "Pliers" }] }, craft, 59).ada).toMatchObject({ tp: 0, materials });
  const made = alone({ materials, items: [{ name: "Pliers" }] }, craft, 60).ada;
  expect([names(made), made.materials]).toEqual([["weapon", "Pliers", "Lamp"], { rigids: 1 }]);
});

test("Repair is DC 100 in a fight, and automatic outside one", () => {
  const sheet = { items: [{ name: "Lamp", hp: 0 }] };
  expect([99, 100].map((face) => alone(sheet, [act("ada", "repair")], face).ada.items[1].hp)).toEqual([0, 100]);
  const rules = new Rules(seatedTable([ada([1, 1], sheet)]));
  rules.send("gm", { type: "end-fight" });
  rules.declare("gm", "ada", { action: "repair" });
  expect(rules.table.creatures.ada.items[1].hp).toBe(100);
});

test("Salvage gives a tenth of each material and at least one unit, and destroys the item either way", () => {
  const salvage = (name, face) => alone({ items: [{ name }] }, [act("ada", "salvage", null, { item: name })], face).ada;
  expect([salvage("Lamp", 60).materials, salvage("Firebomb", 60).materials]).toEqual([{ rigids: 2 }, { chemicals: 1 }]);
  expect([salvage("Lamp", 59).materials, names(salvage("Lamp", 59))]).toEqual([{}, ["weapon"]]);
});

test("Forage empties an adjacent node on a success, and Process turns its special into its group", () => {
  const nodes = [
    {
      name: "Vein",
      at: [2, 2],
      dc: 40,
      yields: { rigids: 4 },
      special: "Copper",
      specialDie: 8,
      specialGroup: "electronics",
    },
  ];
  const dig = act("ada", "forage", null, { choice: "copper" });
  expect(alone({}, [dig, endRound(), dig, act("ada", "process")], 40, { nodes })).toMatchObject({
    refused: [2],
    ada: { materials: { electronics: 8 } },
  });
  expect(alone({}, [dig, endRound(), dig], 39, { nodes })).toMatchObject({
    refused: [],
    ada: { materials: { copper: 8 } },
  });
});

test("drawing a two-hander stows what both hands held", () => {
  const items = [
    { name: "Buckler", slot: "off-hand" },
    { name: "Pike", weapon: { twoHanded: true } },
  ];
  const { ada: swapped } = alone({ items }, [act("ada", "swap-items", null, { item: "pike" })]);
  expect([swapped.tp, swapped.items.map(({ slot }) => slot)]).toEqual([4, ["belt", "belt", "main-hand"]]);
});

test("an item is used from the hand, and used up", () => {
  const sheet = { hp: 100, maxHp: 300, items: [{ name: "Patch", quantity: 2, use: { healing: 80 } }] };
  const steps = [act("ada", "use-item"), act("ada", "swap-items", null, { item: "Patch", extra: { do: "use-item" } })];
  expect(alone(sheet, steps)).toMatchObject({ refused: [0], ada: { hp: 180, tp: 3.5, items: [{}, { quantity: 1 }] } });
});

test("a thrown item reaches its own range, else Throw's, and catches everyone in its radius", () => {
  const throwing = (use, to) =>
    fight(
      [ada([1, 1], { items: [{ name: "Bomb", slot: "off-hand", use }] }), orc([6, 1]), bo([8, 1])],
      [act("ada", "use-item", to)],
    );
  expect(throwing({ range: 6, radius: 1, damage: 40 }, [7, 1])).toMatchObject({
    ada: { hp: 300 },
    orc: { hp: 260 },
    bo: { hp: 260 },
  });
  expect(throwing({ radius: 1, damage: 40 }, [3, 1]).refusals).toEqual(["That is 2 m away; it reaches 1 m."]);
});

test("items can be given, dropped, and looted from the helpless alone", () => {
  const creatures = [
    ada([1, 1], { items: [{ name: "Key" }] }),
    bo([2, 1]),
    orc([3, 1], { conditions: ["dead"], items: [{ name: "Map" }] }),
  ];
  const steps = [
    act("ada", "give", "bo", { item: "Key" }),
    act("ada", "loot", "bo"),
    act("bo", "loot", "orc", { piece: "Map" }),
    act("bo", "drop", null, { item: "weapon" }),
  ];
  const result = fight(creatures, steps);
  expect([result.refused, names(result.ada), names(result.bo)]).toEqual([[1], ["weapon"], ["Key", "Map"]]);
});

test("an extra can use the item that its main action picks up", () => {
  const rules = new Rules(
    seatedTable([ada([2, 2], { weapon: {} }), orc([3, 2], { answers: { exposure: "pass", defence: "absorb" } })]),
  );
  rules.declare("gm", "ada", { action: "drop", item: "weapon" });
  const { table } = rules;
  const main = { action: "swap-items", item: Object.keys(rules.scene.loot)[0] };
  const use = useOf(table, table.creatures.ada, main);
  const foreseen = foresee(use, planOrder(use));
  const chosen = { action: "attack", target: "orc", item: foreseen.creatures.ada.items[0].id };
  const extra = withKnownItem(chosen, table.creatures.ada, foreseen.creatures.ada);
  rules.must("gm", { type: "declare", actor: "ada", order: { ...main, extra } });
  expect(rules.log("gm")).toMatch("As an extra, ada attacks orc (weapon)");
});

test("a broken tool takes 50 off a Craft", () => {
  const chanceWith = (hp) => {
    const rules = new Rules(seatedTable([ada([2, 2], { items: [{ name: "Saw", hp }], materials: { rigids: 1 } })]));
    const recipes = [{ name: "Rations", quantity: 1, dc: 21, materials: { rigids: 1 }, tool: "Saw" }];
    const table = { ...rules.table, library: { ...rules.table.library, recipes } };
    return previewOrder(useOf(table, table.creatures.ada, { action: "craft", choice: "Rations" })).value.roll.chance;
  };
  expect([100, 0].map(chanceWith)).toEqual([80, 30]);
});
