import { groundUnder, levelOf } from "../../board/space.ts";
import { floatsOver, STEP_HEIGHT } from "../../board/steps.ts";
import { FIRST_ROUND_METRES, fallDamage } from "../../environment/falling.ts";
import { foreseeTread } from "../../environment/footing.ts";
import type { Arrival } from "../../environment/warnings.ts";
import type { Point } from "../../model/basics.ts";
import type { Square } from "../../model/square.ts";
import { sceneOf } from "../../model/table.ts";
import type { Plan, Use } from "../action.ts";

/** One step of a walk, as far as it can be told beforehand. */
export interface Footfall extends Arrival {
  readonly at: Point;
}

export interface ForeseenWalk {
  /** The steps over known ground. */
  readonly steps: readonly Footfall[];
  /** A fall ends it at the last of those, short of where it was bound. */
  readonly isCutShort: boolean;
}

/** A fall ends a walk if it hurts, or is still going on. */
function endsWalk({ scene, actor }: Use, ground: Square, metres: number, deliberate: boolean): boolean {
  if (ground.gravity === "zero") return false;
  return fallDamage(actor, ground, metres, deliberate).total > 0 || (!!scene.fight && metres > FIRST_ROUND_METRES);
}

export function foreseeWalk(use: Use, { path, guessFrom }: Plan): ForeseenWalk {
  const { scene, actor } = use;
  let { table } = use;
  const steps: Footfall[] = [];
  let level = levelOf(scene, actor);
  for (const at of path.slice(1, guessFrom)) {
    const ground = groundUnder(sceneOf(table, actor), at, actor.size);
    const descent = level - ground.height;
    // The plan climbs nothing, so this is the side of a hole that has just opened.
    if (descent < -STEP_HEIGHT) return { steps, isCutShort: true };
    const drop = descent > STEP_HEIGHT ? descent : 0;
    const floats = floatsOver(ground, descent);
    steps.push({ at, table, drop, floats });
    if (floats) continue;
    const tread = foreseeTread(table, actor, at);
    if (endsWalk(use, ground, drop, true) || endsWalk(use, tread.ground, tread.sunk, false))
      return { steps, isCutShort: steps.length < path.length - 1 };
    level = tread.ground.gravity === "zero" ? ground.height : tread.ground.height;
    table = tread.table;
  }
  return { steps, isCutShort: false };
}
