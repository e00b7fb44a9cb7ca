import { has } from "../creature/conditions.ts";
import type { Game } from "../engine/game.ts";
import type { Creature } from "../model/creature.ts";
import { sceneOf, type Table } from "../model/table.ts";
import { type Damage, throughArmour } from "./damage.ts";
import { hurtBy } from "./harm.ts";

/** Outside a fight nothing costs TP. */
export function tpPrice(table: Table, creature: Creature, tp: number): number {
  return sceneOf(table, creature).fight ? tp : 0;
}

export function tpShortfall(creature: Creature, tp: number): string | undefined {
  return creature.tp < tp ? `Needs ${tp} TP; ${creature.name} has ${creature.tp}.` : undefined;
}

const BLEEDING_A_TP = 10;

/** What spending so many TP costs in blood, if anything. */
export function bleedingDamage(creature: Creature, tp: number): Damage | undefined {
  if (tp === 0 || !has(creature, "bleeding")) return undefined;
  return throughArmour(creature, ["bleeding", tp * BLEEDING_A_TP], "passive DT only");
}

export function spendTp(game: Game, creature: Creature, tp: number): void {
  creature.tp -= tp;
  const bled = bleedingDamage(creature, tp);
  if (bled) hurtBy(game, creature, bled, { lingering: true });
}

export function costText(tp: number, sp = 0, mp = 0): string {
  return [tp && `${tp} TP`, sp && `${sp} SP`, mp && `${mp} MP`].filter(Boolean).join(", ");
}

/** The `cost` of a log entry, left out when there is none. */
export function costed(tp: number, sp = 0, mp = 0): { cost?: string } {
  const cost = costText(tp, sp, mp);
  return cost ? { cost } : {};
}
