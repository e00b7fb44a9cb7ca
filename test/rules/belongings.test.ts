import { expect, test } from "vitest";
import { actionNamed } from "../../shared/actions/catalogue.ts";
import { useOf } from "../../shared/actions/plan.ts";
import { ARMOURS, WEAPONS } from "../../shared/content/gear.ts";
import { carried } from "../../shared/creature/stats.ts";
import { veil } from "../../shared/view/veil.ts";
import { act, ada, bo, endRound, fight, orc } from "../support/fight.ts";
import { inSystem } from "../support/voyaging.ts";

const carrying = (...items) => ({
  weapon: null,
  items: items.map(([design, slot, quantity = 1]) => ({ ...design, slot, quantity })),
});
const kit = ({ items }) => items.map(({ quantity, name, slot }) => `${quantity} ${name}: ${slot}`).sort();

test("picking up armour offers to leave on what is worn, and a swap names what it puts away", () => {
  const cast = [ada([1, 1], carrying([ARMOURS.plate, "worn"])), bo([2, 1], carrying([ARMOURS.jacket, "belt"]))];
  const dropping = act("bo", "drop", null, { item: "Flight jacket" });
  const { table } = fight(cast, [dropping]);
  const ways = actionNamed("swap-items").variants(useOf(table, table.creatures.ada, { action: "swap-items" }));
  expect(ways.slice(0, 2).map(({ label, order }) => [label, order.slot])).toEqual([
    ["Pick up Flight jacket", "belt"],
    ["Pick up and wear Flight jacket", "worn"],
  ]);
  expect(fight(cast, [dropping, act("ada", "swap-items", null, { item: "Flight jacket" })]).lines).toContain(
    "ada picks up the Flight jacket, in place of the Boarding plate.",
  );
});

test("knives are drawn one to a hand, and hatchets by the stack", () => {
  const draw = (item, slot) => act("ada", "swap-items", null, { item, slot });
  const knives = fight(
    [ada([1, 1], carrying([WEAPONS.knife, "belt", 3]))],
    [draw("Combat knife", "main-hand"), draw("Combat knife", "off-hand")],
  );
  expect(kit(knives.ada)).toEqual(["1 Combat knife: belt", "1 Combat knife: main-hand", "1 Combat knife: off-hand"]);
  const hatchets = fight(
    [ada([1, 1], carrying([WEAPONS.hatchet, "belt", 3]))],
    [draw("Throwing hatchet", "main-hand")],
  );
  expect(kit(hatchets.ada)).toEqual(["3 Throwing hatchet: main-hand"]);
});

test("a weapon that is part of the body is not given, dropped, disarmed or looted", () => {
  const beast = (sheet) => orc([2, 1], { ...carrying([WEAPONS.talons, "main-hand"]), ...sheet });
  const talons = { item: "Talons" };
  const steps = [act("orc", "give", "ada", talons), act("orc", "drop", null, talons), act("ada", "disarm", "orc")];
  expect(fight([ada([1, 1]), beast()], steps).refused).toEqual([0, 1, 2]);
  expect(fight([ada([1, 1]), beast({ conditions: ["dead"] })], [act("ada", "loot", "orc")]).refusals).toEqual([
    "orc has nothing to take.",
  ]);
});

test("materials weigh a kilogram a unit, and can be given or thrown away", () => {
  const result = fight(
    [ada([1, 1], { weapon: null, materials: { rigids: 30, fibres: 5 } }), bo([2, 1], { materials: { rigids: 2 } })],
    [
      act("ada", "give", "bo", { choice: "Rigids", quantity: 10 }),
      act("ada", "drop", null, { choice: "fibres" }),
      act("ada", "give", "bo", { choice: "fibres" }),
    ],
  );
  expect([result.ada.materials, result.bo.materials]).toEqual([{ rigids: 20 }, { rigids: 12 }]);
  expect([carried(result.sheets.ada), result.refusals]).toEqual([20, ["ada has no fibres."]]);
});

test("materials can be looted, and another side sees them only on a body that it could search", () => {
  const hoarder = (sheet) => orc([2, 1], { weapon: null, materials: { rigids: 8, fibres: 2 }, ...sheet });
  const steps = [act("ada", "loot", "orc", { choice: "Fibres" }), act("ada", "loot", "orc")];
  const result = fight([ada([1, 1]), hoarder({ conditions: ["dead"] }), bo([5, 5])], steps);
  expect([result.ada.materials, result.orc.materials]).toEqual([{ fibres: 2, rigids: 8 }, {}]);
  expect(result.lines).toContain("ada takes 2 fibres from orc.");
  const seen = (sheet) => veil(fight([hoarder(sheet)], []).sheets.orc).materials;
  expect([seen({}), seen({ conditions: ["dead"] })]).toEqual([{}, { rigids: 8, fibres: 2 }]);
});

test("what was foraged on one world can be processed on any other", () => {
  expect(fight([ada([1, 1], { materials: { wood: 5 } })], [act("ada", "process")]).ada.materials).toEqual({
    rigids: 5,
  });
});

test("Heal closes a gash even when it restores nothing", () => {
  const result = fight([ada([1, 1]), bo([2, 1], { conditions: ["gashed"] })], [act("ada", "heal", "bo"), endRound(9)]);
  expect([result.lines.includes("bo regains 0 HP."), result.bo.conditions]).toEqual([true, []]);
});

test("a jump to another system brings the deck's cargo and passengers", () => {
  const { rules, send, add, id } = inSystem();
  send("voyage", "Barley");
  rules.must("gm", { type: "add-creature", at: [1, 1], sheet: { name: "Prisoner", side: "enemies" } }, id);
  rules.must("ada", { type: "declare", actor: "ada", order: { action: "drop", item: "weapon" } });
  const vigil = add({ ready: "vigil" });
  expect(vigil.send("voyage", "Redoubt")).toBeUndefined();
  const { scenes, creatures } = rules.table;
  expect([id, vigil.id].map((deck) => Object.keys(scenes[deck].loot).length)).toEqual([0, 1]);
  expect(Object.values(creatures).map(({ scene }) => scene)).toEqual([vigil.id, vigil.id]);
});

test("a voyage is refused if a prisoner aboard would bleed out on the way", () => {
  const { rules, send, id } = inSystem();
  const prisoner = { name: "Prisoner", side: "enemies", conditions: [{ name: "gashed", amount: 5 }] };
  rules.must("gm", { type: "add-creature", at: [1, 1], sheet: prisoner }, id);
  expect(send("voyage", "Barley")).toBe("Prisoner would not come through the voyage safely. See to them first.");
});

test("a drawn hatchet joins those in hand, and of a pile of knives only one is picked up into it", () => {
  const hatchets = ada([1, 1], carrying([WEAPONS.hatchet, "main-hand", 3], [WEAPONS.hatchet, "belt"]));
  const drawn = fight([hatchets], [act("ada", "swap-items", null, { item: "Throwing hatchet" })]);
  expect(kit(drawn.ada)).toEqual(["4 Throwing hatchet: main-hand"]);
  const knives = { item: "Combat knife" };
  const picked = fight(
    [ada([1, 1], carrying([WEAPONS.knife, "belt", 3]))],
    [act("ada", "drop", null, knives), act("ada", "swap-items", null, knives)],
  );
  expect(kit(picked.ada)).toEqual(["1 Combat knife: main-hand", "2 Combat knife: belt"]);
});

test("an attack that names a weapon means the one in hand, not a spare", () => {
  const cast = [ada([1, 1], carrying([WEAPONS.knife, "belt"], [WEAPONS.knife, "main-hand"])), orc([2, 1])];
  expect(fight(cast, [act("ada", "attack", "orc", { item: "Combat knife" })]).refusals).toEqual([]);
});

test("what is drawn onto a stack can still be named by the extra that throws it", () => {
  const thrower = ada([1, 1], carrying([WEAPONS.hatchet, "main-hand"], [WEAPONS.hatchet, "belt", 2]));
  const cast = [thrower, orc([5, 1], { answers: { defence: "absorb" } })];
  const item = fight(cast, []).sheets.ada.items[1].id;
  const result = fight(cast, [act("ada", "swap-items", null, { item, extra: { do: "attack", target: "orc", item } })]);
  expect(kit(result.ada)).toEqual(["2 Throwing hatchet: main-hand"]);
});
