import { AIMED_TO_HIT, clashOf, readyArm } from "../../combat/clash.ts";
import { AIMED_PERCENT } from "../../combat/damage.ts";
import { type Arm, findItem, heldArms, isHeld, mainArm, UNARMED } from "../../creature/gear.ts";
import { refuse } from "../../engine/refusal.ts";
import { attackWith, type Strike } from "../../model/flow.ts";
import { phrase } from "../../model/log.ts";
import { signed } from "../../model/words.ts";
import type { Action, Use, Variant } from "../action.ts";
import { targetOf } from "../targets.ts";

/** What an order's `item` says to strike with a bare hand. */
export const BARE_HAND = "unarmed";

function chosenItem({ actor, order }: Use): Strike["item"] {
  if (order.item === undefined) return mainArm(actor).item?.id ?? null;
  if (order.item === BARE_HAND) return null;
  // A spare on the belt may have the same name.
  const item = findItem(actor.items.filter(isHeld), order.item) ?? findItem(actor.items, order.item);
  return item?.id ?? order.item;
}

export function chosenArm(use: Use): Arm {
  return readyArm(use.actor, chosenItem(use));
}

export const ARM_ICONS = {
  unarmed: "punch",
  melee: "crossed-swords",
  ranged: "pistol-gun",
  thrown: "thrown-knife",
} as const;

export function armVariants({ actor }: Use): Variant[] {
  return [...heldArms(actor), UNARMED].map(({ name, item, kind }) => ({
    label: name,
    icon: ARM_ICONS[item ? kind : "unarmed"],
    order: { item: item?.id ?? BARE_HAND },
  }));
}

export function strikeOf(use: Use, item = chosenItem(use)): Strike {
  const { target = refuse("Choose a target."), aim, nonlethal, rider } = use.order;
  return {
    actor: use.actor.id,
    target,
    item,
    exposed: false,
    ...(aim && { aim }),
    ...(nonlethal && { nonlethal }),
    ...(rider && { rider }),
  };
}

export const AIM_TP = 0.5;

export function describeAim(aim: keyof typeof AIMED_TO_HIT): string {
  return `${signed(AIMED_TO_HIT[aim])} to hit and ×${AIMED_PERCENT[aim] / 100} damage`;
}
const VERBS = { melee: "attacks", ranged: "shoots at", thrown: "throws at" } as const;

export const attack: Action = {
  id: "attack",
  name: "Attack",
  group: "Offensive",
  icon: "crossed-swords",
  summary: `Strike, shoot or throw with a weapon in hand, or use a bare hand. Aim adds ${AIM_TP} TP and provokes: high is ${describeAim("upper")}, low is ${describeAim("lower")}.`,
  onBar: "always",
  tp: { text: "The weapon's", of: (use) => chosenArm(use).tp + (use.order.aim ? AIM_TP : 0) },
  provokes: { text: "If ranged or aimed", of: (use) => chosenArm(use).kind !== "melee" || use.order.aim !== undefined },
  aimsAt: "enemy",
  variants: armVariants,
  ready: chosenArm,
  check: (use) => clashOf(use.table, strikeOf(use)),
  strike: (use) => strikeOf(use),
  announce(use) {
    const { aim, nonlethal } = use.order;
    const arm = chosenArm(use);
    const how = [arm.name, aim && `aimed ${aim === "upper" ? "high" : "low"}`, nonlethal && "nonlethal"].filter(
      Boolean,
    );
    return phrase`${use.actor} ${VERBS[arm.kind]} ${targetOf(use)} (${how.join(", ")}).`;
  },
  resolve: (_game, use) => attackWith(strikeOf(use)),
};
