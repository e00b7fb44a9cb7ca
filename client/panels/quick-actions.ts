import { computed } from "@preact/signals";
import type { Action, Plan, Variant } from "../../shared/actions/action.ts";
import { ACTIONS } from "../../shared/actions/catalogue.ts";
import { useOf } from "../../shared/actions/plan.ts";
import { availability } from "../../shared/actions/preview.ts";
import type { Attempt } from "../../shared/engine/refusal.ts";
import type { Creature } from "../../shared/model/creature.ts";
import type { Order } from "../../shared/model/flow.ts";
import { selected } from "../table/screen.ts";
import { view } from "../table/session.ts";

/** One button: an action, or one way of taking it. */
export interface Choice {
  readonly action: Action;
  readonly label: string;
  readonly icon: string;
  readonly order: Order;
  readonly plan: Attempt<Plan>;
}

export function choicesFor(actor: Creature, action: Action): Choice[] {
  const plain = { action: action.id };
  const variants = action.variants?.(useOf(view.value, actor, plain)) ?? [{ label: action.name, order: {} }];
  return variants.map(({ label, icon = action.icon, order: details }: Variant) => {
    const order = { ...plain, ...details };
    return { action, label, icon, order, plan: availability(useOf(view.value, actor, order)) };
  });
}

/** What the bar shows, and the number keys choose. */
export const quickActions = computed((): Choice[] => {
  const actor = selected.value;
  if (!actor) return [];
  const choices = ACTIONS.flatMap((action) => choicesFor(actor, action));
  return choices.map((choice) => (choice.action.strike ? choice : { ...choice, label: choice.action.name }));
});
