import { findItem, isHeld } from "../../creature/gear.ts";
import { takeFrom } from "../../creature/inventory.ts";
import { throwFactor, throwRange } from "../../creature/stats.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Effect } from "../../model/effect.ts";
import type { Item } from "../../model/item.ts";
import { phrase } from "../../model/log.ts";
import type { Action, Use } from "../action.ts";
import { type Delivery, delivering, onWhom } from "../delivering.ts";

const THROWN = "thrown";

function usable({ actor }: Use): Item[] {
  return actor.items.filter((item) => item.use && isHeld(item));
}

function itemOf(use: Use): Item & { use: Effect } {
  const item = use.order.item === undefined ? usable(use)[0] : findItem(usable(use), use.order.item);
  return item?.use ? { ...item, use: item.use } : refuse("It must be in your hand. Use Swap Items first.");
}

function isGrenade({ damage, radius, roll }: Effect): boolean {
  return damage > 0 || (radius > 0 && roll !== "none");
}

function isThrown({ order }: Use): boolean {
  return order.choice === THROWN || order.to !== undefined;
}

function deliveryOf(use: Use): Delivery {
  const { name, use: effect } = itemOf(use);
  const range = isThrown(use)
    ? effect.range * throwFactor(use.table, use.actor) || throwRange(use.table, use.actor)
    : 1;
  return { casting: { user: use.actor, name, effect, sustained: false, isItem: true }, range, atSquare: isThrown(use) };
}

const delivered = delivering(deliveryOf);

export const useItem: Action = {
  ...delivered,
  id: "use-item",
  name: "Use Item",
  group: "Miscellaneous",
  icon: "health-potion",
  summary: "Use up an item in your hand: on yourself or a neighbour, or thrown at a square.",
  onBar: "always",
  tp: 1,
  provokes: true,
  aimsAt: { text: "A creature, or a square", of: (use) => (isThrown(use) ? "square" : "creature") },
  variants: (use) =>
    usable(use).flatMap(({ id, name, use: effect }) => [
      // Nobody wants a grenade's "use" button beside its "throw".
      ...(effect && isGrenade(effect) ? [] : [{ label: `Use ${name}`, order: { item: id } }]),
      { label: `Throw ${name}`, order: { item: id, choice: THROWN } },
    ]),
  ready: itemOf,
  announce: (use) => [
    ...phrase`${use.actor} ${isThrown(use) ? "throws" : "uses"} the ${itemOf(use).name}`,
    ...onWhom(use, deliveryOf(use)),
  ],
  resolve(game, use, frame) {
    const item = itemOf(use);
    const attack = delivered.resolve(game, use, frame);
    takeFrom(use.actor, item, 1);
    return attack;
  },
};
