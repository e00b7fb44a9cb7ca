import { looseItems } from "../../creature/gear.ts";
import {
  addMaterials,
  checkRoomForItem,
  labelAmong,
  materialsText,
  ownItem,
  putOnGround,
  stackText,
  stow,
  takeFrom,
  unitsOf,
} from "../../creature/inventory.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Creature } from "../../model/creature.ts";
import type { Item } from "../../model/item.ts";
import type { Materials } from "../../model/library.ts";
import { LIMITS } from "../../model/limits.ts";
import { phrase } from "../../model/log.ts";
import type { Action, Use, Variant } from "../action.ts";
import { otherWithin, targetOf } from "../targets.ts";

function chosen({ actor, order }: Use): Item {
  const item = ownItem(actor, order.item);
  return item.natural ? refuse(`The ${item.name} cannot leave ${actor.name}.`) : item;
}

/** As much of a material as is asked for, or all that its owner has. */
export function shareOf(owner: Creature, name: string, quantity: number | undefined): Materials {
  const material = name.toLowerCase();
  const held = unitsOf(owner, material) || refuse(`${owner.name} has no ${name}.`);
  return { [material]: Math.min(held, quantity ?? held) };
}

export function allOfMaterial(choice: string, units: number): Variant {
  return { label: materialsText({ [choice]: units }), order: { choice } };
}

/** Half and one, as far as they differ from each other and from all of it. */
function partsOf(quantity: number): number[] {
  return [...new Set([Math.min(LIMITS.stack, Math.floor(quantity / 2)), 1])].filter(
    (part) => part > 0 && part < quantity,
  );
}

function portions({ actor }: Use): Variant[] {
  const items = looseItems(actor).flatMap((item) => {
    const [{ id, quantity: all }, name] = [item, labelAmong(actor.items, item)];
    const parts = partsOf(all).map((quantity) => ({ label: `${quantity} × ${name}`, order: { item: id, quantity } }));
    return [{ label: all > 1 ? `All ${all} × ${name}` : name, order: { item: id } }, ...parts];
  });
  const materials = Object.entries(actor.materials).flatMap(([choice, all]) => [
    allOfMaterial(choice, all),
    ...partsOf(all).map((quantity) => ({ label: materialsText({ [choice]: quantity }), order: { choice, quantity } })),
  ]);
  return [...items, ...materials];
}

/** The material that an order hands over, if it names one in place of an item. */
function chosenMaterial({ actor, order: { item, choice, quantity } }: Use): Materials | undefined {
  return item === undefined && choice !== undefined ? shareOf(actor, choice, quantity) : undefined;
}

/** What an order to give or to drop parts with. */
export function portionText(use: Use): string {
  const materials = chosenMaterial(use);
  return materials ? materialsText(materials) : stackText(chosen(use), use.order.quantity);
}

export function checkRoomForMaterials(creature: Creature, materials: Materials): void {
  const fits = Object.entries(materials).every(([name, units]) => unitsOf(creature, name) + units <= LIMITS.number);
  if (!fits || Object.keys({ ...creature.materials, ...materials }).length > LIMITS.materials)
    refuse(`${creature.name} cannot carry any more materials.`);
}

const OURS = { group: "Utility", ours: true } as const;

export const give: Action = {
  ...OURS,
  id: "give",
  name: "Give",
  icon: "hand-bag",
  summary: "Hand an item or a material to a neighbour.",
  tp: 1,
  provokes: true,
  aimsAt: "creature",
  variants: portions,
  ready: (use) => void portionText(use),
  check(use) {
    const [receiver, materials] = [otherWithin(use, 1), chosenMaterial(use)];
    if (materials) checkRoomForMaterials(receiver, materials);
    else checkRoomForItem(receiver);
  },
  announce: (use) => phrase`${use.actor} gives ${targetOf(use)} ${portionText(use)}.`,
  resolve(game, use) {
    const materials = chosenMaterial(use);
    if (materials) {
      addMaterials(use.actor, materials, -1);
      addMaterials(targetOf(use), materials);
    } else stow(game, targetOf(use), takeFrom(use.actor, chosen(use), use.order.quantity), "belt");
    return undefined;
  },
};

export const drop: Action = {
  ...OURS,
  id: "drop",
  name: "Drop",
  icon: "card-discard",
  summary: "Let an item fall in your square, or throw a material away.",
  tp: 0,
  provokes: false,
  uncounted: true,
  aimsAt: "nothing",
  variants: portions,
  ready(use) {
    if (!chosenMaterial(use) && chosen(use) && Object.keys(use.scene.loot).length >= LIMITS.things)
      refuse("There is too much on the ground already.");
  },
  warnings: (use) => (chosenMaterial(use) ? ["A material cannot be picked up again."] : []),
  announce: (use) => phrase`${use.actor} drops ${portionText(use)}.`,
  resolve(game, use) {
    const materials = chosenMaterial(use);
    if (materials) addMaterials(use.actor, materials, -1);
    else putOnGround(game, use.actor, takeFrom(use.actor, chosen(use), use.order.quantity), use.actor.at);
    return undefined;
  },
};
