import { clearLine, distance } from "../../board/space.ts";
import { changeItem, crowds, findItem, isHeld } from "../../creature/gear.ts";
import {
  changeOne,
  checkRoomForItem,
  isUsedSingly,
  labelAmong,
  stackFor,
  stackText,
  stow,
  takeFrom,
} from "../../creature/inventory.ts";
import type { Game } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { lookUp, without } from "../../model/basics.ts";
import type { Creature } from "../../model/creature.ts";
import type { Item, Slot } from "../../model/item.ts";
import { LIMITS } from "../../model/limits.ts";
import { phrase } from "../../model/log.ts";
import { listed } from "../../model/words.ts";
import type { Action, Use, Variant } from "../action.ts";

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

interface Swap {
  readonly item: Item;
  readonly slot: Slot;
  readonly fromGround: boolean;
}

function swapOf(use: Use): Swap {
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

/** What would have to go to the belt to make way. */
function displacedBy(actor: Creature, item: Item, slot: Slot): Item[] {
  return actor.items.filter((other) => other !== item && crowds(other, { ...item, slot }));
}

/** The same in words, if there is any. More of a bundle that is already in hand displaces nothing. */
function makingWay(actor: Creature, { item, slot }: Pick<Swap, "item" | "slot">): string | undefined {
  const displaced = stackFor(actor, item, slot) ? [] : displacedBy(actor, item, slot);
  return displaced.length > 0 ? listed(displaced.map(({ name }) => `the ${name}`)) : undefined;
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
    label: `${verb} ${use.actor.items.includes(item) ? labelAmong(use.actor.items, item) : item.name}`,
    order: { item: item.id, slot },
  });
  const carried = use.actor.items.flatMap((item) => {
    const slots: Slot[] = [
      naturalSlot(item),
      ...(item.weapon && !item.weapon.twoHanded && !isHeld(item) ? (["off-hand"] as const) : []),
    ];
    return slots.filter((slot) => slot !== item.slot).map((slot) => to(item, slot));
  });
  const found = onGroundNearby(use).flatMap((item) => {
    const slot = naturalSlot(item);
    if (!makingWay(use.actor, { item, slot })) return [to(item, slot, "Pick up")];
    return [to(item, "belt", "Pick up"), to(item, slot, `Pick up and ${SLOT_VERBS[slot].toLowerCase()}`)];
  });
  return [...found, ...carried];
}

function picksUpHarmlessly({ scene, actor, order: { item, slot = "belt" } }: Use): boolean {
  const lying = lookUp(scene.loot, item);
  return lying !== undefined && !makingWay(actor, { item: lying.item, slot });
}

function pickUp(game: Game, actor: Creature, item: Item, slot: Slot): void {
  const hasRoomToSplit = actor.items.length + 2 <= LIMITS.items;
  const spares = hasRoomToSplit && isUsedSingly({ ...item, slot }) ? item.quantity - 1 : 0;
  stow(game, actor, { ...item, quantity: item.quantity - spares }, slot);
  if (spares > 0) stow(game, actor, { ...item, quantity: spares }, "belt");
}

/** The item keeps its id, so that an extra declared with this swap can name it. */
function moveTo(game: Game, actor: Creature, item: Item, slot: Slot): void {
  const stack = stackFor(actor, item, slot);
  if (stack) {
    changeItem(actor, item.id, { slot, quantity: item.quantity + takeFrom(actor, stack).quantity });
    return;
  }
  for (const rival of displacedBy(actor, item, slot)) changeItem(actor, rival.id, { slot: "belt" });
  if (isUsedSingly({ ...item, slot })) changeOne(game, actor, item, { slot });
  else changeItem(actor, item.id, { slot });
}

export const swapItems: Action = {
  id: "swap-items",
  name: "Swap Items",
  group: "Utility",
  icon: "switch-weapon",
  summary:
    "Draw, wear or equip an item, put one away, or pick up one from the ground. Whatever was in the way goes to your belt.",
  onBar: picksUpHarmlessly,
  namesWaysOnBar: true,
  tp: 1,
  provokes: true,
  aimsAt: "nothing",
  variants: swapVariants,
  ready: swapOf,
  warnings(use) {
    const displaced = makingWay(use.actor, swapOf(use));
    return displaced ? [`Puts away ${displaced}.`] : [];
  },
  announce(use) {
    const { item, slot, fromGround } = swapOf(use);
    const displaced = makingWay(use.actor, { item, slot });
    const verb = fromGround ? "picks up" : slot === "belt" || slot === "pack" ? "puts away" : "readies";
    const what = fromGround ? stackText(item) : `the ${item.name}`;
    return phrase`${use.actor} ${verb} ${what}${displaced ? `, in place of ${displaced}` : ""}.`;
  },
  resolve(game, use) {
    const { actor, scene } = use;
    const { item, slot, fromGround } = swapOf(use);
    if (fromGround) {
      scene.loot = without(scene.loot, [item.id]);
      pickUp(game, actor, item, slot);
    } else moveTo(game, actor, item, slot);
    return undefined;
  },
};
