import { occupantAt } from "../../board/space.ts";
import { creatureNamed } from "../../engine/game.ts";
import { dangersAt } from "../../environment/warnings.ts";
import type { Point } from "../../model/basics.ts";
import type { Plan, Use } from "../action.ts";
import { foreseeStop } from "../foresee.ts";
import { foreseeWalk } from "./footfalls.ts";
import { dangerWatch } from "./lookout.ts";
import { earlyEndWarning } from "./move-frame.ts";

export interface WaryWalk {
  readonly path: readonly Point[];
  readonly warnings: readonly string[];
}

function meetsDanger(use: Use, plan: Plan): boolean {
  const { table, actor } = use;
  if (dangersAt(table, actor, actor.at).length > 0) return true;
  const walker = { ...actor };
  const dangerAt = dangerWatch(table, walker);
  for (const { at, drop } of foreseeWalk(use, plan).steps) {
    if (drop > 0 || dangerAt(at)) return true;
    walker.at = at;
  }
  return false;
}

/** Outside a fight a player's walk stops short of danger, and after any harm. Undefined if it would go the whole way. */
export function waryWalk(use: Use, plan: Plan): WaryWalk | undefined {
  const { actor, byPlayer } = use;
  // Playing it out is too slow for every hover.
  if (!byPlayer || actor.inFight || !meetsDanger(use, plan)) return undefined;
  const known = plan.path.slice(0, plan.guessFrom);
  const stop = foreseeStop(use, plan);
  if (!stop || stop.steps >= known.length - 1) return undefined;
  const { table, steps } = stop;
  const walker = creatureNamed(table, actor.id);
  // One who is stopped while passing an ally backs off to a free square.
  const next = known.slice(steps + 1).find((at) => !occupantAt(table, walker, at));
  const ahead = next && dangerWatch(table, walker)(next);
  return {
    path: known.slice(0, steps + 1),
    warnings: [earlyEndWarning(steps), ...(ahead ? [`Beyond that: ${ahead}`] : [])],
  };
}
