import { squaresApart } from "../../board/shapes.ts";
import { onMap } from "../../board/squares.ts";
import { TO_GRAPPLE } from "../../combat/blows.ts";
import { isWithin } from "../../combat/bonds.ts";
import { clashOf } from "../../combat/clash.ts";
import { type Flight, flightOf, fling } from "../../combat/fling.ts";
import { afflict, captiveOf, conditionOf, has, lift } from "../../creature/conditions.ts";
import { meleeArm } from "../../creature/gear.ts";
import { throwRange } from "../../creature/stats.ts";
import { type Check, opposedBy, settleCheck } from "../../engine/checks.ts";
import { tell } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { lookUp, type Point } from "../../model/basics.ts";
import type { Creature } from "../../model/creature.ts";
import { phrase } from "../../model/log.ts";
import type { Action, Use } from "../action.ts";
import { flightWarnings } from "../movement/fall-warnings.ts";
import { otherWithin, targetOf } from "../targets.ts";
import { meleeStrike, ridingOn } from "./manoeuvres.ts";

/** For a hold that no creature has, such as a net. */
const SOURCELESS_HOLD_DC = 50;

function wrestle(roller: Creature, other: Creature): Check {
  return { roller, ability: "bodyguard", dc: opposedBy(other, "bodyguard") };
}

export const grapple: Action = {
  ...ridingOn(meleeStrike, TO_GRAPPLE),
  id: "grapple",
  name: "Grapple",
  icon: "grab",
  summary:
    "Attack a neighbour in melee. If it hits, pass Bodyguard against theirs to hold them. You drag them at half speed.",
  tp: { text: "The weapon's + 1", of: ({ actor }) => meleeArm(actor).tp + 1 },
  sp: 50,
  ready({ table, actor }) {
    const captive = captiveOf(table, actor);
    if (captive) refuse(`${actor.name} is already holding someone.`);
  },
  check(use) {
    const target = otherWithin(use, 1);
    if (has(target, "grappled")) refuse(`${target.name} is already held.`);
    clashOf(use.table, meleeStrike(use));
  },
  roll: (use) => wrestle(use.actor, targetOf(use)),
  onHit(game, { actor }, victim) {
    // A strike at its Dodge can knock the target away, and a human shield is someone's captive already.
    if (!isWithin(game.table, actor, victim, 1) || has(victim, "grappled")) {
      tell(game, { kind: "result", text: phrase`${actor} can get no hold on ${victim}.` });
      return;
    }
    if (
      settleCheck(
        game,
        wrestle(actor, victim),
        phrase`${victim} is grappled by ${actor}.`,
        phrase`${victim} slips the hold.`,
      )
    ) {
      afflict(victim, { name: "grappled", source: actor.id });
    }
  },
};

function captive({ table, actor, order }: Use): Creature {
  const held = captiveOf(table, actor) ?? refuse(`${actor.name} is not holding anyone.`);
  return (order.target ?? held.id) === held.id ? held : refuse(`${actor.name} is holding ${held.name}, not them.`);
}

function thrownTo(use: Use): Point {
  const to = use.order.to ?? refuse("Choose a square.");
  const metres = squaresApart(captive(use).at, to);
  if (!onMap(use.scene, to)) refuse("That square is off the map.");
  if (metres === 0) refuse(`${captive(use).name} is already there.`);
  if (metres > throwRange(use.table, use.actor))
    refuse(`That is ${metres} m; ${use.actor.name} can throw ${throwRange(use.table, use.actor)} m.`);
  const { path, hitsWall } = flightOf(use.table, captive(use), to);
  if (path.length === 1 && !hitsWall) refuse("There is no room to land there.");
  return to;
}

function thrownFlight(use: Use): Flight {
  return flightOf(use.table, captive(use), thrownTo(use));
}

const WHILE_HOLDING = { group: "Utility", family: "Grapple", onBar: "when-ready", ready: captive } as const;

export const throwCaptive: Action = {
  ...WHILE_HOLDING,
  id: "throw",
  name: "Throw",
  icon: "overhead",
  summary: "Hurl your captive 1 m, and 1 m more for each 5 Muscle. Walls stop it; ledges do not.",
  tp: 1,
  provokes: true,
  aimsAt: "square",
  carries: captive,
  range: (use) => throwRange(use.table, use.actor) + captive(use).size,
  check: thrownTo,
  flings: thrownFlight,
  warnings: (use) => flightWarnings(use, captive(use), thrownFlight(use)),
  announce: (use) => phrase`${use.actor} throws ${captive(use)}.`,
  resolve(game, use) {
    const [thrown, to] = [captive(use), thrownTo(use)];
    lift(thrown, "grappled");
    fling(game, thrown, to, "thrown", use.actor);
    return undefined;
  },
};

export const release: Action = {
  ...WHILE_HOLDING,
  id: "release",
  name: "Release",
  icon: "open-palm",
  summary: "Let your captive go.",
  ours: true,
  tp: 0,
  provokes: false,
  uncounted: true,
  aimsAt: "nothing",
  announce: (use) => phrase`${use.actor} lets go of ${captive(use)}.`,
  resolve(_game, use) {
    lift(captive(use), "grappled");
    return undefined;
  },
};

function escapeCheck({ table, actor }: Use): Check {
  const hold =
    conditionOf(actor, "grappled") ??
    conditionOf(actor, "buried") ??
    refuse(`${actor.name} is neither grappled nor buried.`);
  const holder = hold.name === "grappled" && lookUp(table.creatures, hold.source);
  return holder ? wrestle(actor, holder) : { roller: actor, ability: "bodyguard", dc: SOURCELESS_HOLD_DC };
}

export const escapeHold: Action = {
  id: "escape",
  name: "Escape",
  group: "Utility",
  family: "Grapple",
  icon: "breaking-chain",
  summary: "Break a grapple, with your Bodyguard against theirs; or dig yourself out, against 50.",
  ours: true,
  onBar: "when-ready",
  tp: 1,
  provokes: false,
  aimsAt: "nothing",
  ready: escapeCheck,
  roll: escapeCheck,
  announce: ({ actor }) => phrase`${actor} struggles.`,
  resolve(game, use) {
    const { actor } = use;
    if (settleCheck(game, escapeCheck(use), phrase`${actor} breaks free.`, phrase`${actor} is still held.`))
      lift(actor, has(actor, "grappled") ? "grappled" : "buried");
    return undefined;
  },
};
