import { has } from "../../shared/creature/conditions.ts";
import { samePoint } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";

const UNDER_THE_LIVING = -1;
const ABOVE_ITS_LEVEL = 0.01;

/** Tokens are drawn from the lowest of these to the highest. `actor` is whoever's action is being resolved. */
export function heightInStack(creature: Creature, actor: Creature | undefined): number {
  if (has(creature, "dead")) return UNDER_THE_LIVING;
  return creature.altitude + (creature === actor ? ABOVE_ITS_LEVEL : 0);
}

/** A walk can be held up by a prompt on a square that it was only passing through, and two names would then overprint. */
export function isCoveredBy(creature: Creature, actor: Creature | undefined): boolean {
  if (actor === undefined || actor === creature) return false;
  return samePoint(actor.at, creature.at) && actor.size === creature.size && actor.altitude === creature.altitude;
}
