import { groundUnder, levelOf, squareOf } from "../../board/space.ts";
import { afflict, has, lift } from "../../creature/conditions.ts";
import { speedOf } from "../../creature/stats.ts";
import { type Game, tell } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { hasFaceToHold } from "../../environment/falling.ts";
import { isStranded } from "../../environment/footing.ts";
import { touchDown } from "../../environment/landing.ts";
import type { Point } from "../../model/basics.ts";
import type { Creature } from "../../model/creature.ts";
import { phrase } from "../../model/log.ts";
import type { Action, Use } from "../action.ts";
import { arrive, checkUnoccupied, courseThrough, squareAtHand } from "./courses.ts";
import { refuseIfProne } from "./walking.ts";

interface Ascent {
  readonly at: Point;
  readonly altitude: number;
  /** Negative going down. */
  readonly rise: number;
}

/** A climber hangs in the lower of the two squares until it reaches the top. */
function ascentToward({ table, scene, actor }: Use, to: Point): Ascent {
  const toGo = groundUnder(scene, to, actor.size).height - levelOf(scene, actor);
  const speed = scene.fight ? speedOf(table, actor) : Infinity;
  if (toGo === 0 && actor.altitude === 0) {
    const overhang =
      actor.size > 1 ? ` To climb down, ${actor.name} must first move out as far as the edge allows.` : "";
    refuse(`There is nothing to climb there. Choose a higher or a lower square.${overhang}`);
  }
  if (speed === 0) refuse(`${actor.name} has no speed to climb with.`);
  const rise = Math.sign(toGo) * Math.min(speed, Math.abs(toGo));
  return toGo > rise
    ? { at: actor.at, altitude: actor.altitude + rise, rise }
    : { at: to, altitude: rise - toGo, rise };
}

function losesHold({ table, actor }: Use, { at, altitude }: Ascent): boolean {
  if (altitude === 0 || squareOf(table, actor, at).gravity === "zero") return false;
  return !hasFaceToHold(table, { ...actor, at, altitude });
}

/** Whoever points at the ground away from the face means to go down it, not to let go. */
function ascentOf(use: Use): Ascent {
  const asked = ascentToward(use, squareAtHand(use));
  const ascent = losesHold(use, asked) ? ascentToward(use, use.actor.at) : asked;
  if (losesHold(use, ascent)) refuse(`${use.actor.name} would have nothing to hold on to.`);
  checkUnoccupied(use, ascent.at, ascent.altitude);
  return ascent;
}

function upOrDown(rise: number): string {
  return `${Math.abs(rise)} m ${rise < 0 ? "down" : "up"}`;
}

export function tellOfHanging(game: Game, climber: Creature): void {
  tell(game, { kind: "result", text: phrase`${climber} hangs ${climber.altitude} m up.` });
}

export const climb: Action = {
  id: "climb",
  name: "Climb",
  group: "Movement",
  icon: "mountain-climbing",
  summary: "Climb up to your speed, up or down the step to a square beside you. You can hang part-way.",
  tp: 2,
  provokes: true,
  aimsAt: "square",
  carries: ({ actor }) => actor,
  quiet: true,
  onBar: ({ actor }) => has(actor, "climbing"),
  ready: refuseIfProne,
  climbsTo: ascentOf,
  course(use) {
    const { at, rise } = ascentOf(use);
    return courseThrough(use, [use.actor.at, at], Math.abs(rise));
  },
  warnings(use) {
    const { at, altitude, rise } = ascentOf(use);
    if (rise === 0) return [];
    const climbing = `${use.actor.name} would climb ${upOrDown(rise)}`;
    if (isStranded(use.table, { ...use.actor, at, altitude }))
      return [`${climbing}, and be stranded ${altitude} m up.`];
    const hanging = altitude > 0 ? `, and hang ${altitude} m above the ground` : "";
    return [`${climbing}${hanging}.`];
  },
  announce(use) {
    const { rise } = ascentOf(use);
    if (rise === 0) return phrase`${use.actor} climbs onto the ledge.`;
    return phrase`${use.actor} climbs ${upOrDown(rise)}.`;
  },
  resolve(game, use, { scraped }) {
    const { at, altitude } = ascentOf(use);
    arrive(game, use, at, altitude);
    lift(use.actor, "climbing");
    if (altitude > 0) {
      afflict(use.actor, { name: "climbing" });
      tellOfHanging(game, use.actor);
    }
    touchDown(game, use.actor, scraped);
    return undefined;
  },
};
