import { creatureNamed } from "../../engine/game.ts";
import { dangersAt } from "../../environment/warnings.ts";
import { type Point, samePoint } from "../../model/basics.ts";
import type { Plan, Use } from "../action.ts";
import { foresee } from "../foresee.ts";
import { foreseeWalk } from "./footfalls.ts";
import { dangerWatch } from "./lookout.ts";
import { howSoon } from "./move-frame.ts";

export interface WaryWalk {
  readonly path: readonly Point[];
  readonly warnings: readonly string[];
}

function meetsDanger(use: Use, plan: Plan): boolean {
  const { table, actor } = use;
  if (dangersAt(table, actor, actor.at).length > 0) return true;
  const dangerAt = dangerWatch(table, actor);
  return foreseeWalk(use, plan).steps.some(({ at, drop }) => drop > 0 || dangerAt(at));
}

/** Outside a fight a player's walk stops short of danger, and after any harm. Undefined if it would go the whole way. */
export function waryWalk(use: Use, plan: Plan): WaryWalk | undefined {
  const { actor, byPlayer } = use;
  if (!byPlayer || actor.inFight) return undefined;
  // Playing it out is too slow for every hover.
  if (!meetsDanger(use, plan)) return undefined;
  const known = plan.path.slice(0, plan.guessFrom);
  const after = foresee(use, plan);
  const walker = creatureNamed(after, actor.id);
  const reached = known.findIndex((at) => samePoint(at, walker.at));
  const next = known[reached + 1];
  if (reached < 0 || !next) return undefined;
  const ahead = dangerWatch(after, walker)(next);
  return {
    path: known.slice(0, reached + 1),
    warnings: [`The walk would end ${howSoon(reached)}.`, ...(ahead ? [`Beyond that: ${ahead}`] : [])],
  };
}
