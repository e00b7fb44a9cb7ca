import { tell } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { meetSurroundings } from "../../environment/surroundings.ts";
import { proneWarnings } from "../../environment/warnings.ts";
import type { Stance } from "../../model/creature.ts";
import { phrase } from "../../model/log.ts";
import type { Action } from "../action.ts";
import { refuseIfProne } from "./walking.ts";

function takingStance(
  stance: Stance,
  verb: string,
): Pick<Action, "group" | "quiet" | "aimsAt" | "ready" | "announce" | "resolve"> {
  return {
    group: "Movement",
    aimsAt: "nothing",
    quiet: true,
    ready(use) {
      if (use.actor.stance === stance) refuse(`${use.actor.name} is already ${stance}.`);
      if (stance === "crouching") refuseIfProne(use);
    },
    announce: ({ actor }) => phrase`${actor} ${verb}.`,
    resolve(game, { actor }) {
      actor.stance = stance;
      meetSurroundings(game, actor, true);
      return undefined;
    },
  };
}

export const crouch: Action = {
  ...takingStance("crouching", "crouches"),
  id: "crouch",
  name: "Crouch",
  icon: "kneeling",
  summary: "Shots at you are at −20, until you move or stand.",
  tp: 0.5,
  provokes: true,
  uncounted: true,
};

export const prone: Action = {
  ...takingStance("prone", "drops prone"),
  id: "prone",
  name: "Prone",
  icon: "falling",
  summary: "Shots at you are at −50, but melee always hits, and you move only by crawling.",
  tp: 0.5,
  provokes: false,
  uncounted: true,
  warnings: ({ table, actor }) => proneWarnings(table, actor),
};

export const standUp: Action = {
  ...takingStance("standing", "gets up"),
  id: "stand-up",
  name: "Stand Up",
  icon: "acrobatic",
  summary: "Rise from prone or a crouch. Any hit meanwhile leaves you prone.",
  onBar: "when-ready",
  tp: 1,
  provokes: true,
  resolve(game, { actor }, { outcome }) {
    actor.stance = outcome.hit ? "prone" : "standing";
    if (outcome.hit) tell(game, { kind: "result", text: phrase`${actor} is knocked back down.` });
    return undefined;
  },
};
