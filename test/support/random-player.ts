import { ACTIONS } from "../../shared/actions/catalogue.ts";
import { aimOf, planDeclaration, useOf } from "../../shared/actions/plan.ts";
import { availability, squaresInReach } from "../../shared/actions/preview.ts";
import { safeIntent } from "../../shared/autopilot/autopilot.ts";
import { whyNot } from "../../shared/engine/refusal.ts";
/** Plays one side by picking an action at random among those that are legal, then a legal target or square for it. */
export function randomPlayer(side, dice) {
  const pick = (things) => things[dice.roll(things.length, "") - 1];

  function legalOrders(table, actor, action) {
    const use = useOf(table, actor, { action: action.id });
    if (!availability(use).ok) return [];
    const aim = aimOf(use);
    if (aim === "square") return squaresInReach(use).map((to) => ({ action: action.id, to }));
    if (aim === "nothing") return [use.order];
    // It is spared the folly of attacking its own side.
    const targets = Object.values(table.creatures).filter((other) => other.side !== side);
    return targets.map(({ id }) => ({ action: action.id, target: id }));
  }

  function randomOrder(table, actor) {
    // Null stands for passing.
    const actions = [...ACTIONS, null];
    while (actions.length > 0) {
      const [action] = actions.splice(dice.roll(actions.length, "") - 1, 1);
      if (!action) break;
      const orders = legalOrders(table, actor, action);
      while (orders.length > 0) {
        const [order] = orders.splice(dice.roll(orders.length, "") - 1, 1);
        if (!whyNot(() => planDeclaration(table, { actor: actor.id, order, byGm: false }))) return order;
      }
    }
    return undefined;
  }

  return (table, task) => {
    if (task.creature.side !== side) return undefined;
    if (task.kind === "answer") {
      const { answer } = pick(task.prompt.offers.filter(({ barred }) => !barred));
      return { type: "autopilot", intent: { type: "answer", prompts: [task.prompt.id], answer } };
    }
    const order = randomOrder(table, task.creature);
    return order
      ? { type: "autopilot", intent: { type: "declare", actor: task.creature.id, order } }
      : safeIntent(task);
  };
}
