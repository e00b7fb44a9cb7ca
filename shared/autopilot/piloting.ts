import { mayStillAct } from "../combat/rounds.ts";
import type { Id } from "../model/basics.ts";
import { memoised } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { NO_PILOT } from "../model/creature.ts";
import type { Table } from "../model/table.ts";
import { playerOf } from "../model/table.ts";

/** The GM has told the autopilot to play it, and it has not stopped at an Undo. */
export function actsByItself({ pilot }: Creature): boolean {
  return pilot.mode === "acts" && !pilot.halted;
}

/** Whether the autopilot plays this creature now: by the GM's wish, or as cover for a player who is away. */
export function isPiloted(table: Table, creature: Creature, away: ReadonlySet<Id>): boolean {
  if (actsByItself(creature)) return true;
  const player = !creature.pilot.halted && table.settings.coverAbsent && playerOf(table, creature);
  return player ? away.has(player.id) : false;
}

/** A person who takes a creature over is not bound by a pass that it made for want of an enemy. */
export function takeFromAutopilot(creature: Creature): void {
  if (creature.pilot.idle) creature.passed = false;
  creature.pilot = { ...NO_PILOT, style: creature.pilot.style };
}

export function leaveToAutopilot(creature: Creature): void {
  creature.pilot = { ...NO_PILOT, mode: "acts" };
}

export function isAdvised({ pilot }: Creature): boolean {
  return pilot.mode === "suggests" || pilot.halted;
}

/** A table with no GM is one visitor's fight against the autopilot. */
export function isSolo({ seats }: Table): boolean {
  return !Object.values(seats).some(({ role }) => role === "gm");
}

/** Those who may still act, the one that has waited longest first. */
export function inTurnOrder(creatures: readonly Creature[]): Creature[] {
  return creatures
    .filter(mayStillAct)
    .sort((a, b) => a.actionsThisRound - b.actionsThisRound || a.lastActed - b.lastActed);
}

/** A creature as those see it who may read its sheet but not its autopilot. */
export const withoutPilot = memoised(
  (creature: Creature): Creature => (creature.pilot === NO_PILOT ? creature : { ...creature, pilot: NO_PILOT }),
);
