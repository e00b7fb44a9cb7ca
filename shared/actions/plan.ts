import { knownToCreature } from "../autopilot/knowledge.ts";
import { squareOf } from "../board/space.ts";
import { firstGuess, pathOf } from "../board/steps.ts";
import { tpPrice, tpShortfall } from "../combat/time-points.ts";
import { has, incapacity } from "../creature/conditions.ts";
import { tpEachRound } from "../creature/stats.ts";
import { creatureNamed } from "../engine/game.ts";
import { refuse, whyNot } from "../engine/refusal.ts";
import { isStranded } from "../environment/footing.ts";
import { GRAVITY, gravityForbids } from "../environment/gravity.ts";
import { lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Declaration, Occasion, Order, SingleOrder } from "../model/flow.ts";
import { sceneOf, type Table } from "../model/table.ts";
import { type Action, type Aim, type Course, type Plan, type Use, valueFor } from "./action.ts";
import { actionNamed } from "./catalogue.ts";

export const EXTRA_TP = 0.5;
const LIGHT_EXTRA_TP = 2;
const HACKED_TP = 1;

export function useOf(table: Table, actor: Creature, order: Order, occasion?: Occasion): Use {
  return { table, scene: sceneOf(table, actor), actor, order, occasion };
}

export function aimOf(use: Use): Aim {
  return valueFor(actionNamed(use.order.action).aimsAt, use);
}

function checkFreeToMove({ id }: Action, table: Table, actor: Creature): void {
  if (has(actor, "buried")) refuse(`${actor.name} is buried, and must Escape first.`);
  if (isStranded(table, actor))
    refuse(`${actor.name} is stranded, and needs thrust, or something within 1 m to push off from.`);
  if (has(actor, "grappled")) refuse(`${actor.name} is grappled, and must Escape first.`);
  if (actor.fall) refuse(`${actor.name} is falling.`);
  if (has(actor, "climbing") && id !== "climb" && id !== "jump")
    refuse(`${actor.name} is climbing, and can only Climb or Jump.`);
}

/** Refuses an action that this creature cannot take where it stands, whatever the target and the price. */
export function checkPossible(action: Action, use: Use): void {
  const { table, scene, actor } = use;
  const state = incapacity(actor);
  if (state) refuse(`${actor.name} is ${state}.`);
  if (scene.fight && !actor.inFight) refuse(`${actor.name} is not in this fight. The GM can bring them in.`);
  const { gravity } = squareOf(table, actor);
  if (gravityForbids(gravity, action.id, actor)) refuse(`${action.name} is impossible in ${gravity} gravity.`);
  if (actor.lacks.includes(action.id)) refuse(`${actor.name} has no body for ${action.name}.`);
  if (action.group === "Movement") checkFreeToMove(action, table, actor);
  action.ready?.(use);
}

export function checkAffordable(actor: Creature, { tp, sp, mp, multiplier, isLong }: Plan): void {
  const shortfall = tpShortfall(actor, isLong ? 0.5 : tp);
  if (shortfall) refuse(multiplier > 1 ? `Gravity makes it ×${multiplier}. ${shortfall}` : shortfall);
  if (actor.sp < sp) refuse(`Needs ${sp} SP; ${actor.name} has ${actor.sp}.`);
  if (actor.mp < mp) refuse(`Needs ${mp} MP; ${actor.name} has ${actor.mp}.`);
}

/** Refuses an action that may not be taken inside another in this way. */
function checkOccasion(
  { table, actor, order, occasion }: Use,
  action: Action,
  listedTp: number,
  multiplier: number,
): void {
  if (occasion === "hacked" && listedTp > HACKED_TP)
    refuse(`A hacked target takes only an action of up to ${HACKED_TP} TP.`);
  if (occasion !== "extra") return;
  if (order.aim) refuse("Aim is itself a dual-wield extra, so an extra cannot be aimed.");
  if (listedTp * multiplier > tpEachRound(actor)) refuse(`${action.name} is a long action, and cannot be an extra.`);
  if (table.settings.dualWield === "light" && listedTp > LIGHT_EXTRA_TP) {
    refuse(`At this table an extra is an action of ${LIGHT_EXTRA_TP} TP or less.`);
  }
}

/** The cost before any target is chosen, which for movement is the least that it can be. */
export function basePlan(action: Action, use: Use, pathMultiplier = 1): Plan {
  const { table, scene, actor } = use;
  const here = GRAVITY[squareOf(table, actor).gravity].multiplier;
  const multiplier = action.group === "Movement" ? Math.max(here, pathMultiplier) : 1;
  const listed = valueFor(action.tp, use);
  checkOccasion(use, action, listed, multiplier);
  const tp = tpPrice(table, actor, (use.occasion === "extra" ? EXTRA_TP : listed) * multiplier);
  return {
    tp,
    sp: valueFor(action.sp ?? 0, use),
    mp: action.mp?.of(use) ?? 0,
    // A GM can give a creature more TP than its maximum.
    isLong: tp > Math.max(tpEachRound(actor), actor.tp),
    multiplier,
    provokes: valueFor(action.provokes, use) && scene.fight !== null,
    path: [],
    metres: 0,
  };
}

function courseOf(action: Action, use: Use): Course | undefined {
  if (!action.walk) return action.course?.(use);
  const route = action.walk.route(use);
  return { path: pathOf(route), metres: route.metres, multiplier: route.multiplier };
}

/** What an order would cost, or the reason that it is impossible. Whether it can be paid for is asked apart. */
export function planOrder(use: Use): Plan {
  const action = actionNamed(use.order.action);
  checkPossible(action, use);
  if (use.order.aim && action.id !== "attack") refuse("Only Attack can be aimed.");
  if (use.order.command && action.id !== "hack") refuse("Only Hack takes a command.");
  if (use.order.command) actionNamed(use.order.command.action);
  action.check?.(use);
  const course = courseOf(action, use);
  const plan = basePlan(action, use, course?.multiplier);
  if (!course) return plan;
  const guessFrom = action.walk && firstGuess(use.scene, course.path, use.actor.size);
  return { ...plan, path: course.path, metres: course.metres, ...(guessFrom !== undefined && { guessFrom }) };
}

/** Whether an order that was accepted can still be carried out on this table. A walk finds out step by step. */
export function canBeDone(action: Action, use: Use): boolean {
  return !whyNot(() => {
    checkPossible(action, use);
    action.check?.(use);
    if (!action.walk) action.course?.(use);
  });
}

/** Why this order cannot carry a dual-wield extra, if it cannot. */
export function whyNoExtra(order: Order, plan: Plan): string | undefined {
  const { name, uncounted } = actionNamed(order.action);
  if (order.aim) return "An aimed attack has already used its dual-wield extra.";
  return uncounted || plan.isLong ? `${name} cannot carry a dual-wield extra.` : undefined;
}

/**
 * An extra may become possible only through the action that carries it, so it is planned in full when its turn comes.
 * What can be told now is whether it is allowed at all, and whether both can be paid for.
 */
function checkExtra(use: Use, plan: Plan, extra: SingleOrder): void {
  const problem = whyNoExtra(use.order, plan);
  if (problem) refuse(problem);
  const action = actionNamed(extra.action);
  // It is paid for in the gravity that the main action leaves it in.
  const actor = { ...use.actor, at: plan.path.at(-1) ?? use.actor.at };
  const extraUse: Use = { ...use, actor, order: extra, occasion: "extra" };
  const knowable = typeof action.tp === "number" || !whyNot(() => action.ready?.(extraUse));
  const { tp, sp, mp } = knowable
    ? basePlan(action, extraUse)
    : { tp: tpPrice(use.table, use.actor, EXTRA_TP), sp: 0, mp: 0 };
  checkAffordable(use.actor, { ...plan, tp: plan.tp + tp, sp: plan.sp + sp, mp: plan.mp + mp });
}

/** A player's order is planned on what that player knows, so that neither path nor refusal gives a secret away. */
export function planDeclaration(table: Table, { actor, order, byGm, byPilot }: Declaration, occasion?: Occasion): Plan {
  const declarer = creatureNamed(table, actor);
  // A hacked creature is commanded by someone else, who knows what their own side does.
  const knower = occasion === "hacked" ? lookUp(table.creatures, sceneOf(table, declarer).stack[0]?.actor) : declarer;
  const known = byGm ? table : knownToCreature(table, knower ?? declarer);
  const use = useOf(known, creatureNamed(known, actor), order, occasion);
  const plan = planOrder(use);
  checkAffordable(use.actor, plan);
  if (order.extra) checkExtra(use, plan, order.extra);
  // A person learns from an order that is lost to a secret. An autopilot would pay for it again and again.
  if (byPilot && known !== table && !canBeDone(actionNamed(order.action), useOf(table, declarer, order)))
    refuse("It would not work.");
  return plan;
}
