import { squaresApart } from "../../board/shapes.ts";
import { levelOf } from "../../board/space.ts";
import { flightOf } from "../../combat/fling.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Point, samePoint } from "../../model/basics.ts";
import { phrase } from "../../model/log.ts";
import type { Action, Use } from "../action.ts";
import { courseThrough } from "./courses.ts";
import { fallWarning } from "./fall-warnings.ts";
import { startMove } from "./move-frame.ts";
import { refuseIfProne } from "./walking.ts";

const DIVE_METRES = 3;

function endOfDive({ table, actor, order }: Use): { at: Point; altitude: number } {
  const { end, altitude } = flightOf(table, actor, order.to ?? actor.at);
  return { at: end, altitude };
}

export const dive: Action = {
  id: "dive",
  name: "Dive",
  group: "Movement",
  icon: "jump-across",
  summary: `Leap up to ${DIVE_METRES} m in a line, over creatures, gaps, low obstacles and bad ground.`,
  tp: 1,
  sp: 25,
  provokes: true,
  aimsAt: "square",
  carries: ({ actor }) => actor,
  ready: refuseIfProne,
  range: () => DIVE_METRES,
  course(use) {
    const { table, actor, order } = use;
    const to = order.to ?? refuse("Choose a square.");
    const metres = squaresApart(actor.at, to);
    if (metres === 0 || metres > DIVE_METRES) refuse(`A Dive covers 1 to ${DIVE_METRES} m.`);
    const { path, end, hitsWall } = flightOf(table, actor, to);
    if (!samePoint(end, to)) refuse(hitsWall ? "A wall is in the way." : "There is no room to land there.");
    return courseThrough(use, path, metres);
  },
  leapsTo: endOfDive,
  warnings: (use) => fallWarning(use, use.actor, endOfDive(use).at, endOfDive(use).altitude, true),
  announce: ({ actor }, { metres }) => phrase`${actor} dives ${metres} m.`,
  resolve: (_game, { scene, actor }, frame) => startMove(actor, frame, true, levelOf(scene, actor)),
};
