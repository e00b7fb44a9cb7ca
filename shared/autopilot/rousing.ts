import { setPassed } from "../combat/rounds.ts";
import { type Creature, withIdle } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import { creaturesIn, type Table } from "../model/table.ts";
import { knownToCreature } from "./knowledge.ts";
import { isDown, opponentsOnItsPlane } from "./outcome.ts";

function knowsOfEnemy(table: Table, creature: Creature): boolean {
  return opponentsOnItsPlane(knownToCreature(table, creature), creature).some((enemy) => !isDown(enemy));
}

/** The autopilot has just passed for this creature. */
export function noteIfIdle(table: Table, creature: Creature): void {
  if (!knowsOfEnemy(table, creature)) creature.pilot = withIdle(creature.pilot, true);
}

/** A pass for want of an enemy is withdrawn once there is one, or opening a door would win a free round. */
export function rouseTheIdle(table: Table, scene: Scene): void {
  if (!scene.fight) return;
  const sighted = new Map<string, boolean>();
  for (const creature of creaturesIn(table, scene)) {
    if (!creature.pilot.idle) continue;
    // A side shares its sight, but one that is hidden is the GM's, and may know more than its side's players.
    const knower = JSON.stringify([creature.hidden, creature.side, creature.plane]);
    const hasSighted = sighted.get(knower) ?? knowsOfEnemy(table, creature);
    sighted.set(knower, hasSighted);
    if (hasSighted) setPassed(creature, false);
  }
}
