import { squareOf } from "../board/space.ts";
import { pathOf } from "../board/steps.ts";
import { tpPrice, tpShortfall } from "../combat/time-points.ts";
import { incapacity } from "../creature/conditions.ts";
import { creatureNamed } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { GRAVITY, gravityForbids } from "../environment/gravity.ts";
import type { Creature } from "../model/creature.ts";
import type { Declaration, Order } from "../model/flow.ts";
import { sceneOf, type Table } from "../model/table.ts";
import { withoutHidden } from "../view/knowledge.ts";
import type { Action, Plan, Use } from "./action.ts";
import { actionNamed } from "./catalogue.ts";

export function useOf(table: Table, actor: Creature, order: Order): Use {
  return { table, scene: sceneOf(table, actor), actor, order };
}

/** Refuses an action that this creature cannot take where it stands, whatever the target and the price. */
export function checkPossible(action: Action, use: Use): void {
  const { table, scene, actor } = use;
  const state = incapacity(actor);
  if (state) refuse(`${actor.name} is ${state}.`);
  if (scene.fight && !actor.inFight) refuse(`${actor.name} is not in this fight. The GM can bring them in.`);
  const { gravity } = squareOf(table, actor);
  if (gravityForbids(gravity, action.id, actor.traits)) refuse(`${action.name} is impossible in ${gravity} gravity.`);
  action.ready?.(use);
}

export function checkAffordable(actor: Creature, { tp, sp, multiplier }: Plan): void {
  const shortfall = tpShortfall(actor, tp);
  if (shortfall) refuse(multiplier > 1 ? `Gravity makes it ×${multiplier}. ${shortfall}` : shortfall);
  if (actor.sp < sp) refuse(`Needs ${sp} SP; ${actor.name} has ${actor.sp}.`);
}

/** The cost before any target is chosen, which for movement is the least that it can be. */
export function basePlan(action: Action, use: Use, pathMultiplier = 1): Plan {
  const { table, scene, actor } = use;
  const here = GRAVITY[squareOf(table, actor).gravity].multiplier;
  const multiplier = action.group === "Movement" ? Math.max(here, pathMultiplier) : 1;
  const listed = typeof action.tp === "number" ? action.tp : action.tp.of(use);
  const provokes = typeof action.provokes === "boolean" ? action.provokes : action.provokes.of(use);
  return {
    tp: tpPrice(table, actor, listed * multiplier),
    sp: action.sp ?? 0,
    multiplier,
    provokes: provokes && scene.fight !== null,
    path: [],
    metres: 0,
  };
}

/** What an order would cost, or the reason that it is impossible. Whether it can be paid for is asked apart. */
export function planOrder(use: Use): Plan {
  const action = actionNamed(use.order.action);
  checkPossible(action, use);
  action.check?.(use);
  if (!action.walk) return basePlan(action, use);
  const route = action.walk.route(use);
  return { ...basePlan(action, use, route.multiplier), path: pathOf(route), metres: route.metres };
}

/** A player's order is planned on what that player knows, so that neither path nor refusal gives a secret away. */
export function planDeclaration(table: Table, { actor, order, byGm }: Declaration): Plan {
  const known = byGm ? table : withoutHidden(table);
  const use = useOf(known, creatureNamed(known, actor), order);
  const plan = planOrder(use);
  checkAffordable(use.actor, plan);
  return plan;
}
