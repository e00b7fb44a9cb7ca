import { clearLine, distance } from "../../board/space.ts";
import { has, isHelpless } from "../../creature/conditions.ts";
import { changeItem, crowds, findItem, isHeld } from "../../creature/gear.ts";
import { checkRoomForItem, ownItem, putOnGround, stow, takeFrom } from "../../creature/inventory.ts";
import { refuse } from "../../engine/refusal.ts";
import { without } from "../../model/basics.ts";
import type { Item, Slot } from "../../model/item.ts";
import { LIMITS } from "../../model/limits.ts";
import { phrase } from "../../model/log.ts";
import type { Action, Use, Variant } from "../action.ts";
import { checkWithin, otherWithin, pieceAmong, targetOf } from "../targets.ts";

function onGroundNearby({ scene, actor }: Use): Item[] {
  const near = Object.values(scene.loot).filter(({ at, altitude = 0 }) => {
    const spot = { at, size: 1, altitude };
    return distance(scene, actor, spot) <= 1 && clearLine(scene, actor, spot);
  });
  return near.map(({ item }) => item);
}

/** Where an item goes when nobody says: out of a hand or off the body, and otherwise to where it is of use. */
function naturalSlot(item: Item): Slot {
  if (isHeld(item) || item.slot === "worn") return "belt";
  if (item.weapon) return "main-hand";
  if (item.armour) return item.armour.block > 0 ? "off-hand" : "worn";
  return item.use ? "off-hand" : item.grants ? "worn" : "pack";
}

function swapOf(use: Use): { item: Item; slot: Slot; fromGround: boolean } {
  const { actor, order } = use;
  const ground = onGroundNearby(use);
  const all = [...ground, ...actor.items.filter((each) => !isHeld(each)), ...actor.items.filter(isHeld)];
  const item =
    (order.item === undefined ? all.find((each) => each.weapon) : findItem(all, order.item)) ??
    refuse("There is no such item within reach.");
  const slot = order.slot ?? naturalSlot(item);
  const fromGround = ground.includes(item);
  if (fromGround) checkRoomForItem(actor);
  else if (slot === item.slot) refuse(`The ${item.name} is already there.`);
  return { item, slot, fromGround };
}

const SLOT_VERBS: Readonly<Record<Slot, string>> = {
  "main-hand": "Draw",
  "off-hand": "Hold",
  worn: "Wear",
  belt: "Stow",
  pack: "Pack",
};

function swapVariants(use: Use): Variant[] {
  const to = (item: Item, slot: Slot, verb = SLOT_VERBS[slot]): Variant => ({
    label: `${verb} ${item.name}`,
    order: { item: item.id, slot },
  });
  const carried = use.actor.items.flatMap((item) => {
    const slots: Slot[] = [
      naturalSlot(item),
      ...(item.weapon && !item.weapon.twoHanded && !isHeld(item) ? (["off-hand"] as const) : []),
    ];
    return slots.filter((slot) => slot !== item.slot).map((slot) => to(item, slot));
  });
  return [...onGroundNearby(use).map((item) => to(item, naturalSlot(item), "Pick up")), ...carried];
}

export const swapItems: Action = {
  id: "swap-items",
  name: "Swap Items",
  group: "Utility",
  icon: "switch-weapon",
  summary: "Take an item in hand, put one away, or pick one up. Whatever was in the way goes to your belt.",
  tp: 1,
  provokes: true,
  aimsAt: "nothing",
  variants: swapVariants,
  ready: swapOf,
  announce(use) {
    const { item, slot, fromGround } = swapOf(use);
    if (fromGround) return phrase`${use.actor} picks up the ${item.name}.`;
    return phrase`${use.actor} ${slot === "belt" || slot === "pack" ? "puts away" : "readies"} the ${item.name}.`;
  },
  resolve(game, use) {
    const { actor, scene } = use;
    const { item, slot, fromGround } = swapOf(use);
    if (fromGround) {
      scene.loot = without(scene.loot, [item.id]);
      stow(game, actor, item, slot);
      return undefined;
    }
    // The item keeps its id, so that an extra declared with this swap can name it.
    const rivals = actor.items.filter((other) => other !== item && crowds(other, { ...item, slot }));
    for (const rival of rivals) changeItem(actor, rival.id, { slot: "belt" });
    changeItem(actor, item.id, { slot });
    return undefined;
  },
};

const chosen = ({ actor, order }: Use): Item => ownItem(actor, order.item);
function portions({ actor }: Use): Variant[] {
  return actor.items.flatMap(({ id, name, quantity }) => [
    { label: quantity > 1 ? `All ${quantity} ${name}` : name, order: { item: id } },
    ...(quantity > 1 ? [{ label: `1 × ${name}`, order: { item: id, quantity: 1 } }] : []),
  ]);
}

const OURS = { group: "Utility", ours: true } as const;

export const give: Action = {
  ...OURS,
  id: "give",
  name: "Give",
  icon: "hand-bag",
  summary: "Hand an item to a neighbour.",
  tp: 1,
  provokes: true,
  aimsAt: "creature",
  variants: portions,
  ready: chosen,
  check: (use) => checkRoomForItem(otherWithin(use, 1)),
  announce: (use) => phrase`${use.actor} gives ${targetOf(use)} the ${chosen(use).name}.`,
  resolve(game, use) {
    stow(game, targetOf(use), takeFrom(use.actor, chosen(use), use.order.quantity), "belt");
    return undefined;
  },
};

export const drop: Action = {
  ...OURS,
  id: "drop",
  name: "Drop",
  icon: "card-discard",
  summary: "Let an item fall in your square.",
  tp: 0,
  provokes: false,
  uncounted: true,
  aimsAt: "nothing",
  variants: portions,
  ready(use) {
    if (chosen(use) && Object.keys(use.scene.loot).length >= LIMITS.things)
      refuse("There is too much on the ground already.");
  },
  announce: (use) => phrase`${use.actor} drops the ${chosen(use).name}.`,
  resolve(game, use) {
    putOnGround(game, use.actor, takeFrom(use.actor, chosen(use), use.order.quantity), use.actor.at);
    return undefined;
  },
};

function spoils(use: Use): Item {
  const fallen = checkWithin(use, targetOf(use), 1);
  if (!isHelpless(fallen) && !has(fallen, "dead")) refuse(`${fallen.name} is neither helpless nor dead.`);
  checkRoomForItem(use.actor);
  return pieceAmong(use, fallen.items, `${fallen.name} has nothing like that.`);
}

export const loot: Action = {
  ...OURS,
  id: "loot",
  name: "Loot",
  icon: "swap-bag",
  summary: "Take an item from a helpless or dead neighbour.",
  tp: 1,
  provokes: true,
  aimsAt: "creature",
  pieces: (use) => targetOf(use).items,
  check: spoils,
  announce: (use) => phrase`${use.actor} takes the ${spoils(use).name} from ${targetOf(use)}.`,
  resolve(game, use) {
    stow(game, use.actor, takeFrom(targetOf(use), spoils(use)), "pack");
    return undefined;
  },
};
