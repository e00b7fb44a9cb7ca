import { computed } from "@preact/signals";
import type { Action, Plan, Use, Variant } from "../../shared/actions/action.ts";
import { ACTIONS } from "../../shared/actions/catalogue.ts";
import { COMMAND_TO_FOLLOW } from "../../shared/actions/miscellaneous/hack.ts";
import { BARE_HAND } from "../../shared/actions/offensive/attack.ts";
import { checkPossible } from "../../shared/actions/plan.ts";
import { availability } from "../../shared/actions/preview.ts";
import { threatsTo } from "../../shared/combat/threat.ts";
import { heldArms } from "../../shared/creature/gear.ts";
import { type Attempt, whyNot } from "../../shared/engine/refusal.ts";
import type { Order } from "../../shared/model/flow.ts";
import { acting, styled } from "../table/composing.ts";
import { isNarrow } from "../table/screen.ts";

/** One button: an action, or one way of taking it. */
export interface Choice {
  readonly action: Action;
  readonly label: string;
  readonly icon: string;
  readonly order: Order;
  readonly plan: Attempt<Plan>;
}

export function choicesFor(context: Omit<Use, "order">, action: Action): Choice[] {
  const plain = { action: action.id };
  const variants = action.variants?.({ ...context, order: plain }) ?? [{ label: action.name, order: {} }];
  // An order has only one second half, so a Hack that is itself one cannot give a command.
  const usable = variants.filter(({ order }) => !(context.occasion && order.choice === COMMAND_TO_FOLLOW));
  return usable.map(({ label, icon = action.icon, order: details }: Variant) => {
    const order = { ...plain, ...details };
    return { action, label, icon, order, plan: availability({ ...context, order: styled(order) }) };
  });
}

/** A phone's bar has room for one weapon, and with an enemy in reach that should be one that does not provoke. */
function inOrderOfUse({ table, actor }: Omit<Use, "order">, choices: readonly Choice[]): readonly Choice[] {
  if (!isNarrow() || choices.length < 2 || threatsTo(table, actor).length === 0) return choices;
  const isSafe = ({ action, plan }: Choice): boolean => action.id === "attack" && plan.ok && !plan.value.provokes;
  return [...choices.filter(isSafe), ...choices.filter((choice) => !isSafe(choice))];
}

/** Weapons and powers, and then Move. A door or an item to use is on the bar only while one is at hand. */
function steadinessOf({ id, onBar }: Action): number {
  if (id === "move") return 1;
  return onBar === "always" && id !== "use-door" && id !== "use-item" ? 2 : 0;
}

const USUAL_FIRST = ACTIONS.toSorted((a, b) => steadinessOf(b) - steadinessOf(a));

function withFirst(actions: readonly Action[], ids: readonly string[]): Action[] {
  return actions.toSorted((a, b) => Number(ids.includes(b.id)) - Number(ids.includes(a.id)));
}

/** Topping up a gun is not worth the place of a power on a phone's short bar. */
const RELOAD_LAST = ACTIONS.toSorted((a, b) => Number(a.id === "reload") - Number(b.id === "reload"));

/** Outside a fight, a door or a find at hand is wanted before any weapon. */
const AT_HAND_FIRST = withFirst(RELOAD_LAST, ["use-door", "loot", "swap-items"]);

/** What the bar shows, and the number keys choose: the usual actions, and those that the moment calls for. */
export const quickActions = computed((): Choice[] => {
  const context = acting.value;
  if (!context) return [];
  const hasEmptyGun = heldArms(context.actor).some(({ capacity, item }) => capacity > 0 && item?.loaded === 0);
  const inAFight = hasEmptyGun ? ACTIONS : RELOAD_LAST;
  const onAPhone = withFirst(context.scene.fight ? inAFight : AT_HAND_FIRST, ["stabilise"]);
  // Where there are number keys, what comes and goes must not renumber the weapons, the powers and Move.
  return (isNarrow() ? onAPhone : USUAL_FIRST).flatMap((action) => {
    const { onBar } = action;
    const choices = onBar ? choicesFor(context, action) : [];
    if (onBar === "always")
      return inOrderOfUse(
        context,
        choices.filter(({ order }) => order.item !== BARE_HAND || choices.length === 1),
      );
    const isCalledFor = (use: Use): boolean =>
      (typeof onBar !== "function" || onBar(use)) && !whyNot(() => checkPossible(action, use));
    const ready = choices.filter(({ order }) => isCalledFor({ ...context, order }));
    return action.namesWaysOnBar ? ready : ready.map((choice) => ({ ...choice, label: action.name }));
  });
});
