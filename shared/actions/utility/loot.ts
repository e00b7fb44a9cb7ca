import { groundDistance } from "../../board/space.ts";
import { isOpenToSearch } from "../../creature/conditions.ts";
import { looseItems } from "../../creature/gear.ts";
import {
  addMaterials,
  checkRoomForItem,
  materialsText,
  stackFor,
  stackText,
  stow,
  takeFrom,
} from "../../creature/inventory.ts";
import { refuse, whyNot } from "../../engine/refusal.ts";
import type { Creature } from "../../model/creature.ts";
import type { Item } from "../../model/item.ts";
import type { Materials } from "../../model/library.ts";
import { phrase } from "../../model/log.ts";
import { creaturesIn } from "../../model/table.ts";
import type { Action, Use, Variant } from "../action.ts";
import { asPieces, checkWithin, pieceAmong, targetOf } from "../targets.ts";
import { allOfMaterial, checkRoomForMaterials, shareOf } from "./handling.ts";

type Spoils = { readonly item: Item } | { readonly materials: Materials };

function materialChoices({ materials }: Creature): Variant[] {
  return Object.entries(materials).map(([material, units]) => allOfMaterial(material, units));
}

/** An order that names nothing takes the first item, or else the first material. */
function materialWanted({ order }: Use, fallen: Creature): string | undefined {
  if (order.piece !== undefined) return undefined;
  return order.choice ?? (looseItems(fallen).length === 0 ? Object.keys(fallen.materials)[0] : undefined);
}

function spoils(use: Use): Spoils {
  const fallen = checkWithin(use, targetOf(use), 1);
  if (!isOpenToSearch(fallen)) refuse(`${fallen.name} is neither helpless nor dead.`);
  const material = materialWanted(use, fallen);
  if (material === undefined) {
    checkRoomForItem(use.actor);
    const lack = use.order.piece === undefined ? "nothing to take" : "nothing like that";
    return { item: pieceAmong(use, looseItems(fallen), `${fallen.name} has ${lack}.`) };
  }
  const materials = shareOf(fallen, material, use.order.quantity);
  checkRoomForMaterials(use.actor, materials);
  return { materials };
}

function spoilsText(taken: Spoils): string {
  return "materials" in taken ? materialsText(taken.materials) : stackText(taken.item);
}

function hasSpoilsAtHand(use: Use): boolean {
  const canBeLooted = ({ id }: Creature): boolean =>
    !whyNot(() => spoils({ ...use, order: { ...use.order, target: id } }));
  const isStranger = (other: Creature): boolean =>
    other.side !== use.actor.side && groundDistance(use.actor, other) <= 1;
  return !use.scene.fight && creaturesIn(use.table, use.scene).filter(isStranger).some(canBeLooted);
}

export const loot: Action = {
  id: "loot",
  name: "Loot",
  group: "Utility",
  icon: "swap-bag",
  summary: "Take an item or a material from a helpless or dead neighbour.",
  ours: true,
  onBar: hasSpoilsAtHand,
  tp: 1,
  provokes: true,
  aimsAt: "creature",
  pieces: (use) => [...asPieces(looseItems(targetOf(use))), ...materialChoices(targetOf(use))],
  check: spoils,
  announce: (use) => phrase`${use.actor} takes ${spoilsText(spoils(use))} from ${targetOf(use)}.`,
  resolve(game, use) {
    const [taken, fallen] = [spoils(use), targetOf(use)];
    if ("materials" in taken) {
      addMaterials(fallen, taken.materials, -1);
      addMaterials(use.actor, taken.materials);
    } else {
      const slot = stackFor(use.actor, taken.item, "belt") ? "belt" : "pack";
      stow(game, use.actor, takeFrom(fallen, taken.item), slot);
    }
    return undefined;
  },
};
