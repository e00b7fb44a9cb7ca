import { narrowed, reachableSquares, shortestWalk } from "../board/route.ts";
import { firstStride, pathOf, type Stride } from "../board/steps.ts";
import { clashOf } from "../combat/clash.ts";
import { defenceOffers } from "../combat/defence.ts";
import { strikeOffer } from "../combat/exposure.ts";
import { type Odds, oddsOf } from "../combat/odds.ts";
import { leftBehind, provokedAlong, threatsTo } from "../combat/threat.ts";
import { type Attempt, attempt, whyNot } from "../engine/refusal.ts";
import type { Point } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Offer, Order } from "../model/flow.ts";
import type { Action, Plan, Use } from "./action.ts";
import { actionNamed } from "./catalogue.ts";
import { basePlan, checkAffordable, checkPossible, planOrder } from "./plan.ts";

/** The consequences of an order, for showing before the click. */
export interface Preview {
  /** The order to send. It spells the path out, so that what was shown is what is walked. */
  readonly order: Order;
  readonly plan: Plan;
  readonly unaffordable: string | undefined;
  /** Enemies who would get a swing, and can pay for it. */
  readonly provoked: readonly Creature[];
  readonly attack?: { readonly odds: Odds; readonly defences: readonly Offer[] };
}

/** An action's cost on its button, or why the button is disabled. */
export function availability(use: Use): Attempt<Plan> {
  return attempt(() => {
    const action = actionNamed(use.order.action);
    checkPossible(action, use);
    const plan = basePlan(action, use);
    checkAffordable(use.actor, plan);
    return plan;
  });
}

function provokedBy(action: Action, { table, actor }: Use, plan: Plan): Creature[] {
  const atStart = plan.provokes ? threatsTo(table, actor) : [];
  const onTheWay = action.walk?.provokes ? provokedAlong(table, actor, plan.path) : [];
  return [...new Set([...atStart, ...onTheWay])].filter((enemy) => !strikeOffer(table, enemy).barred);
}

/** A path to the same square, for no more TP, that gives no avoidable swing; undefined if there is none. */
function safePath(action: Action, use: Use, plan: Plan): Point[] | undefined {
  const { table, actor, order } = use;
  if (!action.walk?.provokes || !order.to) return undefined;
  const unavoidable = threatsTo(table, actor);
  const provokesNobodyNew = ({ previous, at }: Stride): boolean =>
    leftBehind(table, actor, previous?.at ?? at, at).every((enemy) => unavoidable.includes(enemy));
  if (provokedAlong(table, actor, plan.path).every((enemy) => unavoidable.includes(enemy))) return undefined;
  const search = narrowed(
    action.walk.search(use),
    (stride) => stride.multiplier <= plan.multiplier && stride.drops === 0 && provokesNobodyNew(stride),
  );
  const route = shortestWalk(search, firstStride(table, actor), [...(order.via ?? []), order.to]);
  return route && pathOf(route);
}

export function previewOrder(asked: Use): Attempt<Preview> {
  return attempt(() => {
    const action = actionNamed(asked.order.action);
    const direct = planOrder(asked);
    const safer = safePath(action, asked, direct);
    const order = action.walk ? { ...asked.order, via: (safer ?? direct.path).slice(1, -1) } : asked.order;
    const use = { ...asked, order };
    const plan = safer ? planOrder(use) : direct;
    const clash = action.strike && clashOf(use.table, action.strike(use));
    return {
      order,
      plan,
      unaffordable: whyNot(() => checkAffordable(use.actor, plan)),
      provoked: provokedBy(action, use, plan),
      attack: clash && { odds: oddsOf(clash), defences: defenceOffers(clash) },
    };
  });
}

/** The squares that a walking action can reach or pass through, and pay for. Outside a fight that is everywhere, so none are marked. */
export function squaresInReach(use: Use): Point[] {
  const { table, scene, actor } = use;
  const { walk } = actionNamed(use.order.action);
  const base = availability(use);
  if (!walk || !scene.fight || !base.ok) return [];
  const listedTp = base.value.tp / base.value.multiplier;
  const search = narrowed(walk.search(use), (stride) => listedTp * stride.multiplier <= actor.tp);
  return reachableSquares(search, firstStride(table, actor));
}
