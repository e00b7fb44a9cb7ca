import { clashOf, readyArm } from "../../combat/clash.ts";
import { type Arm, heldArms, mainArm, UNARMED } from "../../creature/gear.ts";
import { creatureNamed } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { NO_HIT, type Strike } from "../../model/flow.ts";
import { phrase } from "../../model/log.ts";
import type { Action, Use, Variant } from "../action.ts";

/** What an order's `item` says to strike with a bare hand. */
export const BARE_HAND = "unarmed";

function chosenItem({ actor, order }: Use): Strike["item"] {
  if (order.item === BARE_HAND) return null;
  return order.item ?? mainArm(actor).item?.id ?? null;
}

export function chosenArm(use: Use): Arm {
  return readyArm(use.actor, chosenItem(use));
}

export const ARM_ICONS = { unarmed: "punch", melee: "crossed-swords", ranged: "pistol-gun" } as const;

export function armVariants({ actor }: Use): Variant[] {
  return [...heldArms(actor), UNARMED].map(({ name, item, kind }) => ({
    label: name,
    icon: ARM_ICONS[item ? kind : "unarmed"],
    order: { item: item?.id ?? BARE_HAND },
  }));
}

export function strikeOf(use: Use): Strike {
  const target = use.order.target ?? refuse("Choose a target.");
  return { actor: use.actor.id, target, item: chosenItem(use), exposed: false };
}

export const attack: Action = {
  id: "attack",
  name: "Attack",
  group: "Offensive",
  icon: "crossed-swords",
  summary: "Strike or shoot with a weapon in hand, or with a bare hand.",
  tp: { text: "The weapon's", of: (use) => chosenArm(use).tp },
  provokes: { text: "If ranged", of: (use) => chosenArm(use).kind !== "melee" },
  aimsAt: "enemy",
  variants: armVariants,
  ready: chosenArm,
  check: (use) => clashOf(use.table, strikeOf(use)),
  strike: strikeOf,
  announce(use) {
    const target = creatureNamed(use.table, use.order.target);
    const arm = chosenArm(use);
    return phrase`${use.actor} ${arm.kind === "melee" ? "attacks" : "shoots at"} ${target} (${arm.name}).`;
  },
  resolve: (_game, use) => ({ kind: "attack", step: "ask", result: NO_HIT, ...strikeOf(use) }),
};
