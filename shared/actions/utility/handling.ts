import { groundDistance } from "../../board/space.ts";
import { has, isHelpless } from "../../creature/conditions.ts";
import { looseItems } from "../../creature/gear.ts";
import {
  addMaterials,
  checkRoomForItem,
  materialsText,
  ownItem,
  putOnGround,
  stow,
  takeFrom,
  unitsOf,
} from "../../creature/inventory.ts";
import { refuse, whyNot } from "../../engine/refusal.ts";
import type { Creature } from "../../model/creature.ts";
import type { Item } from "../../model/item.ts";
import type { Materials } from "../../model/library.ts";
import { LIMITS } from "../../model/limits.ts";
import { phrase } from "../../model/log.ts";
import { creaturesIn } from "../../model/table.ts";
import type { Action, Use, Variant } from "../action.ts";
import { checkWithin, otherWithin, pieceAmong, targetOf } from "../targets.ts";

function chosen({ actor, order }: Use): Item {
  const item = ownItem(actor, order.item);
  return item.natural ? refuse(`The ${item.name} cannot leave ${actor.name}.`) : item;
}

function portions({ actor }: Use): Variant[] {
  const items = looseItems(actor).flatMap(({ id, name, quantity }) => [
    { label: quantity > 1 ? `All ${quantity} ${name}` : name, order: { item: id } },
    ...(quantity > 1 ? [{ label: `1 × ${name}`, order: { item: id, quantity: 1 } }] : []),
  ]);
  const materials = Object.entries(actor.materials).map(([material, units]) => ({
    label: materialsText({ [material]: units }),
    order: { choice: material },
  }));
  return [...items, ...materials];
}

/** The material that an order hands over, if it names one in place of an item. */
function chosenMaterial({ actor, order: { item, choice, quantity } }: Use): Materials | undefined {
  if (item !== undefined || choice === undefined) return undefined;
  const material = choice.toLowerCase();
  const held = unitsOf(actor, material) || refuse(`${actor.name} has no ${choice}.`);
  return { [material]: Math.min(held, quantity ?? held) };
}

/** What an order to give or to drop parts with. */
export function portionText(use: Use): string {
  const materials = chosenMaterial(use);
  if (materials) return materialsText(materials);
  const { name, quantity } = chosen(use);
  return quantity > 1 ? `${Math.min(quantity, use.order.quantity ?? quantity)} × ${name}` : `the ${name}`;
}

function checkRoomForMaterials(creature: Creature, materials: Materials): void {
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

function spoils(use: Use): Item {
  const fallen = checkWithin(use, targetOf(use), 1);
  if (!isHelpless(fallen) && !has(fallen, "dead")) refuse(`${fallen.name} is neither helpless nor dead.`);
  checkRoomForItem(use.actor);
  return pieceAmong(use, looseItems(fallen), `${fallen.name} has nothing like that.`);
}

function hasSpoilsAtHand(use: Use): boolean {
  const canBeLooted = ({ id }: Creature): boolean =>
    !whyNot(() => spoils({ ...use, order: { ...use.order, target: id } }));
  const isStranger = (other: Creature): boolean =>
    other.side !== use.actor.side && groundDistance(use.actor, other) <= 1;
  return !use.scene.fight && creaturesIn(use.table, use.scene).filter(isStranger).some(canBeLooted);
}

export const loot: Action = {
  ...OURS,
  id: "loot",
  name: "Loot",
  icon: "swap-bag",
  summary: "Take an item from a helpless or dead neighbour.",
  onBar: hasSpoilsAtHand,
  tp: 1,
  provokes: true,
  aimsAt: "creature",
  pieces: (use) => looseItems(targetOf(use)),
  check: spoils,
  announce: (use) => phrase`${use.actor} takes the ${spoils(use).name} from ${targetOf(use)}.`,
  resolve(game, use) {
    stow(game, use.actor, takeFrom(targetOf(use), spoils(use)), "pack");
    return undefined;
  },
};
