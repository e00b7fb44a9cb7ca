import { narrowed, reachableSquares } from "../board/route.ts";
import { squaresIn } from "../board/shapes.ts";
import { squareOf } from "../board/space.ts";
import { onMap } from "../board/squares.ts";
import { firstStride } from "../board/steps.ts";
import { attackTerms, type Clash, clashOf } from "../combat/clash.ts";
import { defenceOffers } from "../combat/defence.ts";
import { ableToStrike } from "../combat/exposure.ts";
import type { Flight } from "../combat/fling.ts";
import { type Odds, oddsOf } from "../combat/odds.ts";
import { provokedAlong, threatsTo } from "../combat/threat.ts";
import { tpEachRound } from "../creature/stats.ts";
import { type Check, chanceToPass } from "../engine/checks.ts";
import { type Attempt, attempt, whyNot } from "../engine/refusal.ts";
import { type Arrival, surroundingWarnings } from "../environment/warnings.ts";
import { clamp, lookUp, type Point } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Offer, Order } from "../model/flow.ts";
import type { Term } from "../model/log.ts";
import type { Action, Plan, Use } from "./action.ts";
import { type Blast, blastOf } from "./blast.ts";
import { actionNamed } from "./catalogue.ts";
import { afterCollapse, afterTurningTo } from "./foresee.ts";
import { dragWarnings } from "./movement/dragging.ts";
import { foreseeWalk } from "./movement/footfalls.ts";
import { earlyEndWarning } from "./movement/move-frame.ts";
import { waryWalk } from "./movement/wariness.ts";
import { knockbackOf, knockbackWarnings } from "./offensive/knockback.ts";
import { aimOf, basePlan, checkAffordable, checkPossible, planOrder } from "./plan.ts";
import { safePath } from "./safe-path.ts";
import { fateInAll, shieldWarnings, sideEffects } from "./side-effects.ts";

/** The consequences of an order, for showing before the click. */
export interface Preview {
  /** The order to send. It spells the path out, so that what was shown is what is walked. */
  readonly order: Order;
  readonly plan: Plan;
  /** As much of the plan's path as would be crossed, since a fall or a danger ahead can end a walk. */
  readonly path: readonly Point[];
  /** Where someone else would be thrown, or knocked by a hit. */
  readonly flight?: Flight;
  readonly unaffordable: string | undefined;
  /** Enemies who would get a swing, and can pay for it. */
  readonly provoked: readonly Creature[];
  readonly roll?: { readonly check: Check; readonly chance: number };
  readonly blast?: Blast;
  readonly caught: readonly Creature[];
  readonly warnings: readonly string[];
  /** Those of the warnings that are no part of what the action is for. */
  readonly dangers: readonly string[];
  readonly attack?: { readonly odds: Odds; readonly modifiers: readonly Term[]; readonly defences: readonly Offer[] };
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
  const onTheWay =
    (action.walk?.provokes ?? action.provokes === true) ? provokedAlong(table, actor, plan.path, !action.walk) : [];
  return ableToStrike(table, [...new Set([...atStart, ...onTheWay])]);
}

/** Anything but a walk is done from whatever a collapse has left of its floor. Undefined if it then cannot be. */
function onceBegun(action: Action, use: Use): Use | undefined {
  const begun = action.walk ? use : afterCollapse(use);
  return begun !== use && whyNot(() => planOrder(begun)) ? undefined : begun;
}

/** A climber that hangs, or a leap that ends in zero gravity, may never touch the ground that it ends over. */
function arrivalAloft(action: Action, use: Use): Arrival[] {
  const { table, actor } = use;
  const end = action.leapsTo?.(use) ?? action.climbsTo?.(use);
  if (!end) return [];
  const { gravity } = squareOf(table, actor, end.at);
  return [{ table, drop: end.altitude, floats: gravity === "zero" || !action.leapsTo }];
}

/** What an action crosses, and what comes of that. */
function previewCourse(action: Action, use: Use, begun: Use, plan: Plan): Pick<Preview, "path" | "dangers"> {
  const walk = action.walk && foreseeWalk(use, plan);
  const path = walk?.isCutShort ? plan.path.slice(0, walk.steps.length + 1) : plan.path;
  // What is not a walk passes over the squares between its ends.
  const trodden = walk ? path : [...path.slice(0, 1), ...path.slice(1).slice(-1)];
  const dangers = [
    ...surroundingWarnings(use.table, use.actor, trodden, walk?.steps ?? arrivalAloft(action, begun)),
    ...(walk?.isCutShort ? [earlyEndWarning(path.length - 1)] : []),
    ...dragWarnings(use, path, walk !== undefined),
  ];
  return { path, dangers };
}

interface Attempted {
  readonly use: Use;
  /** As `onceBegun` gives it. */
  readonly begun: Use | undefined;
  readonly plan: Plan;
  readonly clash: Clash | undefined;
}

/** How far an order gets, and all that there is to say of it. */
function consequencesOf(
  action: Action,
  { use, begun, plan, clash }: Attempted,
): Pick<Preview, "path" | "warnings" | "dangers"> {
  const wary = action.walk && waryWalk(use, plan);
  const taken = { ...plan, path: begun ? (wary?.path ?? plan.path) : plan.path.slice(0, 1) };
  const { path, dangers: onTheWay } = previewCourse(action, use, begun ?? use, taken);
  const notes = [
    ...((begun && action.warnings?.(begun, taken)) ?? []),
    ...(clash ? knockbackWarnings(use, clash) : []),
  ];
  const mishaps = begun
    ? (action.dangers?.(begun) ?? [])
    : [`The collapse comes first, and the ${action.name} would be lost.`];
  const harms = [...onTheWay, ...mishaps, ...sideEffects(action, use, plan), ...(clash ? shieldWarnings(clash) : [])];
  const dangers = [...harms, ...fateInAll(action, use, plan, [...notes, ...harms]), ...(wary?.warnings ?? [])];
  return { path, warnings: [...notes, ...dangers], dangers };
}

export function previewOrder(asked: Use): Attempt<Preview> {
  return attempt(() => {
    const action = actionNamed(asked.order.action);
    const direct = planOrder(asked);
    const safer = safePath(action, asked, direct);
    const order = action.walk ? { ...asked.order, path: safer ?? direct.path } : asked.order;
    const use = { ...asked, order };
    const plan = safer ? planOrder(use) : direct;
    const strike = action.strike?.(use);
    const clash =
      strike && clashOf(afterTurningTo(use.table, use.actor, lookUp(use.table.creatures, strike.target)), strike);
    const check = action.roll?.(use);
    const begun = onceBegun(action, use);
    const { path, warnings, dangers } = consequencesOf(action, { use, begun, plan, clash });
    return {
      order,
      plan,
      path,
      flight: clash ? knockbackOf(use, clash) : begun && action.flings?.(begun),
      unaffordable: whyNot(() => checkAffordable(use.actor, plan)),
      provoked: provokedBy(action, use, { ...plan, path }),
      roll: begun && check && { check, chance: chanceToPass(use.table, check) },
      blast: blastOf(action, use),
      caught: (begun && action.catches?.(begun)) ?? [],
      warnings,
      dangers,
      attack: begun && clash && { odds: oddsOf(clash), modifiers: attackTerms(clash), defences: defenceOffers(clash) },
    };
  });
}

/** The `to` of an order that is pointed at a square. A large creature is sent just far enough to cover it. */
export function destinationFor(use: Use, [x, y]: Point): Point {
  const carried = attempt(() => actionNamed(use.order.action).carries?.(use));
  if (!carried.ok || !carried.value) return [x, y];
  const { at, size } = carried.value;
  return [clamp(at[0], x - size + 1, x), clamp(at[1], y - size + 1, y)];
}

/** Beyond this, marking every possible square would cost more than it tells. */
const FURTHEST_MARKED = 15;

function squaresInRange(use: Use, range: number): Point[] {
  const [x, y] = use.actor.at;
  const reach = Math.min(range, FURTHEST_MARKED) + use.actor.size;
  const around = squaresIn([x - reach, y - reach, x + reach, y + reach]).filter((at) => onMap(use.scene, at));
  const pointedAt = (at: Point): Use => ({ ...use, order: { ...use.order, to: destinationFor(use, at) } });
  return around.filter((at) => !whyNot(() => checkAffordable(use.actor, planOrder(pointedAt(at)))));
}

/** The squares that an action can be aimed at, or walk through, and pay for. A walk outside a fight has no limit to mark. */
export function squaresInReach(use: Use): Point[] {
  const { table, scene, actor } = use;
  const action = actionNamed(use.order.action);
  const base = availability(use);
  if (!base.ok || aimOf(use) !== "square") return [];
  if (!action.walk) return squaresInRange(use, action.range?.(use) ?? 1);
  if (!scene.fight) return [];
  const listedTp = base.value.tp / base.value.multiplier;
  const canPay = (tp: number): boolean => tp <= actor.tp || tp > tpEachRound(actor);
  const search = narrowed(action.walk.search(use), (stride) => canPay(listedTp * stride.multiplier));
  return reachableSquares(search, firstStride(table, actor));
}
