import { levelOf, squareOf } from "../../board/space.ts";
import { floatsOver, STEP_HEIGHT } from "../../board/steps.ts";
import { FIRST_ROUND_METRES, fallDamage } from "../../environment/falling.ts";
import { fallsWith, foreseeStart, foreseeTread, type Tread } from "../../environment/footing.ts";
import type { Arrival } from "../../environment/warnings.ts";
import type { Point } from "../../model/basics.ts";
import type { Square } from "../../model/square.ts";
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

function isStillFalling({ scene }: Use, metres: number): boolean {
  return scene.fight !== null && metres > FIRST_ROUND_METRES;
}

/** A fall ends a walk if it hurts, or is still going on. */
function endsWalk(use: Use, ground: Square, metres: number, deliberate: boolean): boolean {
  if (ground.gravity === "zero") return false;
  return fallDamage(use.actor, ground, metres, deliberate).total > 0 || isStillFalling(use, metres);
}

/** A collapse that hurts knocks a walker prone, which is no hindrance to a crawler. */
function floors(use: Use, { ground, sunk }: Tread): boolean {
  return use.actor.stance !== "prone" && endsWalk(use, ground, sunk, false);
}

export function foreseeWalk(use: Use, { path, guessFrom }: Plan): ForeseenWalk {
  const { scene, actor } = use;
  const steps: Footfall[] = [];
  const stopped = (): ForeseenWalk => ({ steps, isCutShort: steps.length < path.length - 1 });
  const start = foreseeStart(use.table, actor);
  if (floors(use, start) || (fallsWith(start) && isStillFalling(use, start.sunk))) return stopped();
  let { table } = start;
  let level = levelOf(scene, actor) - (fallsWith(start) ? start.sunk : 0);
  for (const at of path.slice(1, guessFrom)) {
    const ground = squareOf(table, actor, at);
    const descent = level - ground.height;
    // The plan climbs nothing, so this is the side of a hole that has just opened.
    if (descent < -STEP_HEIGHT) return stopped();
    const drop = descent > STEP_HEIGHT ? descent : 0;
    const floats = floatsOver(ground, descent);
    steps.push({ at, table, drop, floats });
    if (floats) continue;
    const tread = foreseeTread(table, actor, at);
    const sunk = fallsWith(tread) ? tread.sunk : 0;
    if (endsWalk(use, ground, drop, true) || sunk > STEP_HEIGHT || floors(use, tread)) return stopped();
    level = ground.height - sunk;
    table = tread.table;
  }
  return { steps, isCutShort: false };
}
