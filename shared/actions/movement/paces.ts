import { endCondition } from "../../combat/bonds.ts";
import { threatsTo } from "../../combat/threat.ts";
import { exactSpeedOf, speedOf } from "../../creature/stats.ts";
import { refuse } from "../../engine/refusal.ts";
import { phrase } from "../../model/log.ts";
import type { Action } from "../action.ts";
import { move } from "./move.ts";
import { startMove } from "./move-frame.ts";
import { refuseIfProne, walkOf } from "./walking.ts";

// Move's variations.

export const doubleTime: Action = {
  ...move,
  id: "double-time",
  name: "Double Time",
  icon: "sprint",
  summary: "Move for half the TP. It ends your concentration.",
  onBar: undefined,
  quiet: false,
  tp: 0.5,
  sp: 10,
  provokes: true,
  announce: ({ actor }, { path }) => phrase`${actor} sprints ${path.length - 1} m.`,
  resolve(game, { actor }, frame) {
    endCondition(game, actor, "concentrating");
    return startMove(actor, frame, true);
  },
};

export const disengage: Action = {
  ...move,
  id: "disengage",
  name: "Disengage",
  icon: "dodging",
  summary: "While threatened, move up to half your speed, rounded up, without provoking.",
  provokes: false,
  ready(use) {
    refuseIfProne(use);
    // A refusal must not tell a sneak that it has gone unnoticed.
    if (threatsTo(use.table, { ...use.actor, sneak: null }).length === 0) refuse(`Nobody threatens ${use.actor.name}.`);
  },
  walk: walkOf(({ table, actor }) => Math.ceil(exactSpeedOf(table, actor) / 2), false),
  announce: ({ actor }, { path }) => phrase`${actor} disengages ${path.length - 1} m.`,
  resolve: (_game, { actor }, frame) => startMove(actor, frame, false),
};

export const crawl: Action = {
  ...move,
  id: "crawl",
  name: "Crawl",
  icon: "half-body-crawling",
  summary: "Move up to your speed while prone.",
  tp: 2,
  provokes: true,
  ready({ actor }) {
    if (actor.stance !== "prone") refuse(`${actor.name} is not prone.`);
  },
  walk: walkOf(({ table, actor }) => speedOf(table, actor), true),
  announce: ({ actor }, { path }) => phrase`${actor} crawls ${path.length - 1} m.`,
};
