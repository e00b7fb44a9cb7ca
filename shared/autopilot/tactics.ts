import { squaresApart } from "../board/shapes.ts";
import { clearLine, distance, groundDistance, neighboursOf, occupantAt } from "../board/space.ts";
import { rangeOf, threatsTo } from "../combat/threat.ts";
import { has } from "../creature/conditions.ts";
import { mainArm } from "../creature/gear.ts";
import { speedOf } from "../creature/stats.ts";
import type { Point } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Order } from "../model/flow.ts";
import type { Table } from "../model/table.ts";
import { namesOf } from "../model/words.ts";
import { drawForRange, readyArms, rearm } from "./arms.ts";
import { bestBlow, throwOrRelease, withBlowOnArrival, worthwhileBolts } from "./blows.ts";
import { dangerOfStaying } from "./danger.ts";
import { headFor } from "./heading.ts";
import type { Idea, Situation } from "./situation.ts";
import { ifPossible, situationOf } from "./situation.ts";

type Tactic = (situation: Situation) => Idea | undefined;

/** How near to its square a group ordered there has to get. */
const GATHERING_METRES = 2;
const FURTHEST_ESCAPE = 20;

function gapFrom({ me }: Situation, at: Point, others: readonly Creature[]): number {
  let least = Infinity;
  for (const other of others) least = Math.min(least, groundDistance({ at, size: me.size, altitude: 0 }, other));
  return least;
}

/** The enemy that the GM has named, while it is up and in sight, and otherwise all of them. */
function marksOf({ me, foes }: Situation): readonly Creature[] {
  const { directive } = me.pilot;
  const named = foes.filter(({ id }) => directive?.kind === "attack" && id === directive.target);
  return named.length > 0 ? named : foes;
}

function isPosted({ me }: Situation): boolean {
  return me.pilot.directive !== null && me.pilot.directive.kind !== "attack";
}

const breakFree: Tactic = (situation) => {
  const isHeldFast = has(situation.me, "grappled") || has(situation.me, "buried");
  return isHeldFast ? ifPossible(situation, { action: "escape" }, "it is held") : undefined;
};

/** Any hit while rising puts it down again, so under an enemy's blade it fights from the ground if it can. */
const getUp: Tactic = (situation) => {
  if (situation.me.stance !== "prone") return undefined;
  const blow = situation.threats.length > 0 ? bestBlow(situation, situation.foes) : undefined;
  return blow ?? ifPossible(situation, { action: "stand-up" }, "it is prone");
};

const leaveDanger: Tactic = (situation) => {
  if (dangerOfStaying(situation, situation.me.at) === 0) return undefined;
  const goal = {
    isAt: (at: Point) => dangerOfStaying(situation, at) === 0,
    stepsFrom: () => 0,
    within: FURTHEST_ESCAPE,
  };
  return headFor({ ...situation, spare: situation.me.tp }, goal, "this is no place to stay");
};

function goTo(situation: Situation, to: Point, why: string): Idea | undefined {
  const { table, me } = situation;
  const slack = occupantAt(table, me, to) || dangerOfStaying(situation, to) > 0 ? GATHERING_METRES : 0;
  if (squaresApart(me.at, to) <= slack) return undefined;
  const stepsFrom = (at: Point): number => Math.max(0, squaresApart(at, to) - slack);
  return headFor(situation, { isAt: (at) => stepsFrom(at) === 0, stepsFrom, orNearest: true }, why);
}

const march: Tactic = (situation) => {
  const { directive } = situation.me.pilot;
  return directive?.kind === "move" ? goTo(situation, directive.to, "it was ordered there") : undefined;
};

function getAway(situation: Situation, metres: number, why: string): Idea | undefined {
  const { table, me, foes } = situation;
  const stepsFrom = (at: Point): number => Math.max(0, metres - gapFrom(situation, at, foes));
  if (stepsFrom(me.at) === 0) return undefined;
  const isAt = (at: Point): boolean => stepsFrom(at) === 0 && threatsTo(table, me, at).length === 0;
  return headFor(situation, { isAt, stepsFrom, within: speedOf(table, me), orNearest: metres > 3 }, why);
}

const flee: Tactic = (situation) => {
  const { table, me, temper } = situation;
  const isBroken = me.hp > 0 && me.hp < me.maxHp * temper.fleesUnder && !me.pilot.directive;
  return isBroken ? getAway(situation, speedOf(table, me) * 2, "it has had enough") : undefined;
};

/** How far off it can do real harm from. */
function strikingRange(situation: Situation): number {
  const { table, me } = situation;
  const bolts = worthwhileBolts(situation);
  return Math.max(...readyArms(me).map((arm) => rangeOf(table, me, arm)), ...bolts.map(({ effect }) => effect.range));
}

/** The round has few actions to share, so it never gives up its blow to step back: both must fit in its TP. */
const backOff: Tactic = (situation) => {
  const { me, temper, threats, spare } = situation;
  if (threats.length === 0 || isPosted(situation) || me.hp === 0) return undefined;
  const range = strikingRange(situation);
  const isTime =
    temper.backsOff === "at-once"
      ? range > 2 && me.actionsThisRound === 0 && me.actionsThisFight % 2 === 0 && spare >= 1 + mainArm(me).tp
      : temper.backsOff === "after-striking" && me.actionsThisRound > 0 && spare < 1 + mainArm(me).tp;
  return isTime ? getAway(situation, 3, `${namesOf(threats)} could strike it`) : undefined;
};

const strike: Tactic = (situation) => bestBlow(situation, marksOf(situation));

const helpUp: Tactic = (situation) => {
  const { table, me, foes, threats } = situation;
  if (foes.length === 0 && has(me, "deaths-door")) return ifPossible(situation, { action: "stabilise" }, "it is dying");
  const isDying = (other: Creature): boolean =>
    other.side === me.side && has(other, "deaths-door") && groundDistance(me, other) <= 1;
  const friend = threats.length === 0 ? neighboursOf(table, me).find(isDying) : undefined;
  return friend && ifPossible(situation, { action: "stabilise", target: friend.id }, `${friend.name} is dying`);
};

const closeIn: Tactic = (situation) => {
  const { scene, me, temper } = situation;
  const marks = marksOf(situation);
  if (marks.length === 0 || isPosted(situation)) return undefined;
  if (me.hp < me.maxHp * temper.fleesUnder && !me.pilot.directive) return undefined;
  const range = strikingRange(situation);
  const reaches = (at: Point, altitude = 0): boolean => {
    const body = { at, size: me.size, altitude };
    return marks.some((foe) => distance(scene, body, foe) <= range && clearLine(scene, body, foe));
  };
  if (reaches(me.at, me.altitude)) return undefined;
  const within = me.pilot.directive ? Infinity : temper.leash;
  const stepsFrom = (at: Point): number => Math.max(0, gapFrom(situation, at, marks) - range);
  const isAt = (at: Point): boolean => stepsFrom(at) === 0 && reaches(at);
  const why = marks.length === 1 ? `${marks[0]?.name} is out of reach` : "nobody is within reach";
  const approach = headFor(situation, { isAt, stepsFrom, within, orNearest: within === Infinity }, why);
  return approach && withBlowOnArrival(situation, approach, marks);
};

/** A poor blow is better than none, and so is one at somebody other than the GM's mark. */
const lashOut: Tactic = (situation) => bestBlow(situation, situation.foes, true);

/**
 * A climber is already in the lower square, so every other tactic takes it to have arrived. Later in a round it may
 * only be short of the TP to go on up.
 */
const climbDown: Tactic = (situation) =>
  has(situation.me, "climbing") && situation.me.actionsThisRound === 0
    ? ifPossible(situation, { action: "climb", to: situation.me.at }, "it is hanging from a cliff")
    : undefined;

/** In order of urgency. The first that has something to offer is taken. */
const TACTICS = [
  breakFree,
  throwOrRelease,
  getUp,
  leaveDanger,
  march,
  flee,
  backOff,
  rearm,
  strike,
  helpUp,
  closeIn,
  lashOut,
  drawForRange,
];

/** What a creature should do next, or undefined to pass. `lastSeen` is where its side last saw an enemy. */
export function nextIdea(known: Table, me: Creature, lastSeen?: Point, refused?: readonly Order[]): Idea | undefined {
  const situation = situationOf(known, me, refused);
  // Doing anything else would lose what it has paid so far.
  if (me.longAction || situation.spare <= 0) return undefined;
  for (const tactic of TACTICS) {
    const idea = tactic(situation);
    if (idea) return idea;
  }
  const { foes, temper } = situation;
  const hunts = foes.length === 0 && temper.leash === Infinity && temper.fleesUnder === 0 && !isPosted(situation);
  const hunt = hunts && lastSeen ? goTo(situation, lastSeen, "an enemy was last seen there") : undefined;
  return hunt ?? climbDown(situation);
}
