import { computed, signal } from "@preact/signals";
import type { Use } from "../../shared/actions/action.ts";
import { foresee } from "../../shared/actions/foresee.ts";
import { planOrder, useOf } from "../../shared/actions/plan.ts";
import { attempt } from "../../shared/engine/refusal.ts";
import { lookUp } from "../../shared/model/basics.ts";
import type { AttackStyle, Order } from "../../shared/model/flow.ts";
import { composing, leadsParty, selected } from "./screen.ts";
import { isGm, scene, view } from "./session.ts";

/** How this screen's attacks are made, until it is changed. */
export const attackStyle = signal<AttackStyle>({});

/**
 * Who the next order is for, and on what table. While an order's second half is being chosen, that is the actor as the
 * first half would leave it, or the creature being hacked.
 */
export const acting = computed((): Omit<Use, "order"> | undefined => {
  const actor = selected.value;
  const held = composing.value;
  if (!actor) return undefined;
  const use = { ...useOf(view.value, actor, held?.main ?? { action: "move" }), byPlayer: !isGm.value };
  if (!held) return use;
  if (held.part === "command") {
    const target = lookUp(view.value.creatures, held.main.target);
    return target && { ...use, actor: target, occasion: "hacked" };
  }
  const table = attempt(() => foresee(use, planOrder(use)));
  const after = table.ok ? lookUp(table.value.creatures, actor.id) : undefined;
  return table.ok && after ? useOf(table.value, after, held.main, "extra") : { ...use, occasion: "extra" };
});

/** Whether an order is sent as the whole party's move. */
export function movesParty({ action, extra }: Order): boolean {
  return leadsParty.value && !scene.value.fight && ["move", "crawl"].includes(action) && !extra;
}

export function styled(order: Order): Order {
  const { aim, nonlethal, rider } = attackStyle.value;
  if (order.action !== "attack") return order;
  const mayAim = composing.value === null;
  return { ...order, ...(aim && mayAim && { aim }), ...(nonlethal && { nonlethal }), ...(rider && { rider }) };
}
