import { speedOf } from "../../creature/stats.ts";
import { phrase } from "../../model/log.ts";
import type { Action } from "../action.ts";
import { ledgeWarnings } from "./fall-warnings.ts";
import { startMove } from "./move-frame.ts";
import { refuseIfProne, walkOf } from "./walking.ts";

export const move: Action = {
  id: "move",
  name: "Move",
  group: "Movement",
  icon: "walking-boot",
  summary: "Walk up to your speed, through allies but not enemies.",
  tp: 1,
  provokes: { text: "On leaving an enemy's reach", of: () => false },
  aimsAt: "square",
  quiet: true,
  onBar: "when-ready",
  ready: refuseIfProne,
  warnings: ledgeWarnings,
  walk: walkOf(({ table, actor }) => speedOf(table, actor), true),
  announce: ({ actor }, { path }) => phrase`${actor} moves ${path.length - 1} m.`,
  resolve: (_game, { actor }, frame) => startMove(actor, frame, true),
};
