import { narrowed, type Search, shortestWalk } from "../board/route.ts";
import { firstStride, isAllExplored, pathOf, type Stride } from "../board/steps.ts";
import { leftBehind, provokedAlong, threatsTo } from "../combat/threat.ts";
import { turnsOnIce } from "../environment/footing.ts";
import { endangers } from "../environment/hazard-effects.ts";
import { dangersAt } from "../environment/warnings.ts";
import { type Point, samePoint } from "../model/basics.ts";
import { LIMITS } from "../model/limits.ts";
import type { Action, Plan, Use } from "./action.ts";

/** How many metres more than twice its steps a walk may take to spare a Balance check. */
const DRY_DETOUR = 4;

/**
 * Where no safe way exists, the search covers all the ground that it may, at each hover. So it may look at a middling
 * map's worth of squares, and more for each step of a long walk.
 */
const PATIENCE = { squares: 4096, eachStep: 50 };

function withoutSlips(search: Search, use: Use, plan: Plan): Search {
  const keepsFooting = ({ at, previous }: Stride): boolean =>
    !previous?.previous || !turnsOnIce(use.scene, use.actor.size, [previous.previous.at, previous.at, at], 1);
  // A walk stops short of a hazard's warning, so a way round the ice must not lead into a new one.
  const avoided = use.scene.hazards.filter(
    (hazard) => !plan.path.some((at) => endangers(use.scene, hazard, use.actor, at)),
  );
  const isClear = (stride: Stride): boolean =>
    keepsFooting(stride) && !avoided.some((hazard) => endangers(use.scene, hazard, use.actor, stride.at));
  return { ...narrowed(search, isClear), budget: Math.min(search.budget, 2 * plan.path.length + DRY_DETOUR) };
}

/**
 * A path to the same square, for no more TP, that gives no avoidable swing, enters no danger and if it can, takes no
 * Balance check. Undefined if the plan is that already, or there is none.
 */
export function safePath(action: Action, use: Use, plan: Plan): Point[] | undefined {
  const { table, scene, actor, order } = use;
  const { to } = order;
  if (!action.walk?.provokes || !to) return undefined;
  const unavoidable = threatsTo(table, actor);
  const provokesNobodyNew = ({ previous, at }: Stride): boolean =>
    leftBehind(table, actor, previous?.at ?? at, at).every((enemy) => unavoidable.includes(enemy));
  const endured = dangersAt(table, actor, actor.at);
  const isNew = (danger: string): boolean => !endured.includes(danger);
  // In a fight a warned area can be crossed before it is due. An explorer stops short of one.
  const warned = (scene.fight ? [] : scene.hazards).filter(
    (hazard) =>
      hazard.warning &&
      hazard.dueAt !== null &&
      !endangers(scene, hazard, actor, actor.at) &&
      !endangers(scene, hazard, actor, to),
  );
  const isSafeGround = (at: Point): boolean =>
    samePoint(at, to) ||
    (!dangersAt(table, actor, at).some(isNew) && !warned.some((hazard) => endangers(scene, hazard, actor, at)));
  const givesNoSwing = provokedAlong(table, actor, plan.path).every((enemy) => unavoidable.includes(enemy));
  const isSafe = givesNoSwing && plan.path.slice(1).every(isSafeGround);
  const slips =
    actor.stance !== "prone" && plan.path.some((_, index) => turnsOnIce(scene, actor.size, plan.path, index));
  if (isSafe && !slips) return undefined;

  const anyWalk = action.walk.search(use);
  // With alternating diagonals each square is looked at twice.
  const squares = PATIENCE.squares * (anyWalk.walker.alternateDiagonals ? 2 : 1);
  const patience = Math.min(LIMITS.searchedSquares, squares + PATIENCE.eachStep * plan.path.length);
  const search = narrowed(
    { ...anyWalk, patience },
    (stride) =>
      stride.multiplier <= plan.multiplier &&
      stride.drops === 0 &&
      // Unexplored ground only looks safe.
      (plan.guessFrom !== undefined || isAllExplored(scene, stride.at, actor.size)) &&
      isSafeGround(stride.at) &&
      provokesNobodyNew(stride),
  );
  const walk = (within: Search): Stride | undefined =>
    shortestWalk(within, firstStride(table, actor), [...(order.via ?? []), to]);
  const steady = actor.stance === "prone" ? undefined : walk(withoutSlips(search, use, plan));
  const route = steady ?? (isSafe ? undefined : walk(search));
  return route && pathOf(route);
}
