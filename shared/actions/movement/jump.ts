import { groundUnder, levelOf, squareOf } from "../../board/space.ts";
import { has } from "../../creature/conditions.ts";
import { stepsOf } from "../../creature/stats.ts";
import { refuse } from "../../engine/refusal.ts";
import { hasFaceToHold, startFall } from "../../environment/falling.ts";
import { touchDown } from "../../environment/landing.ts";
import { type Point, samePoint } from "../../model/basics.ts";
import { phrase } from "../../model/log.ts";
import type { Action, Use } from "../action.ts";
import { tellOfHanging } from "./climb.ts";
import { arrive, checkUnoccupied, courseThrough, squareAtHand } from "./courses.ts";
import { fallWarning } from "./fall-warnings.ts";
import { refuseIfProne } from "./walking.ts";

function jumpHeight({ table, actor }: Use): number {
  const metres = (has(actor, "climbing") ? 2 : 1) + stepsOf(actor, "agility", 15);
  return squareOf(table, actor).gravity === "low" ? metres * 2 : metres;
}

/** Where a jump peaks. One onto a ledge ends on it. */
function peakOf(use: Use): { at: Point; altitude: number } {
  const { scene, actor } = use;
  const at = squareAtHand(use);
  const rise = groundUnder(scene, at, actor.size).height - levelOf(scene, actor);
  if (rise > jumpHeight(use)) refuse(`That ledge is ${rise} m up; ${actor.name} jumps ${jumpHeight(use)} m.`);
  const altitude = rise > 0 ? 0 : jumpHeight(use) - rise;
  if (!samePoint(at, actor.at)) checkUnoccupied(use, at, 0);
  // With no gravity it stays at the peak.
  if (squareOf(use.table, actor, at).gravity === "zero") checkUnoccupied(use, at, altitude);
  return { at, altitude };
}

/** A climber who jumps straight up catches the face again, if it goes that high. */
function catchesHold(use: Use): boolean {
  const { actor, table } = use;
  const peak = peakOf(use);
  return has(actor, "climbing") && samePoint(peak.at, actor.at) && hasFaceToHold(table, { ...actor, ...peak });
}

export const jump: Action = {
  id: "jump",
  name: "Jump",
  group: "Movement",
  icon: "leapfrog",
  summary: "Jump 1 m (2 m while climbing), and 1 m more for each 15 Agility: straight up, or onto a square beside you.",
  tp: 1,
  sp: 10,
  provokes: true,
  aimsAt: "square",
  carries: ({ actor }) => actor,
  onBar: ({ actor }) => has(actor, "climbing"),
  ready: refuseIfProne,
  course: (use) => courseThrough(use, [use.actor.at, peakOf(use).at], jumpHeight(use)),
  leapsTo: peakOf,
  warnings: (use) => (catchesHold(use) ? [] : fallWarning(use, use.actor, peakOf(use).at, peakOf(use).altitude, true)),
  announce: ({ actor }, { metres }) => phrase`${actor} jumps ${metres} m.`,
  resolve(game, use, { scraped }) {
    const { at, altitude } = peakOf(use);
    const holdsOn = catchesHold(use);
    arrive(game, use, at, altitude);
    if (holdsOn) tellOfHanging(game, use.actor);
    else startFall(game, use.actor, true);
    touchDown(game, use.actor, scraped);
    return undefined;
  },
};
