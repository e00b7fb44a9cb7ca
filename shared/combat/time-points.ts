import type { Game } from "../engine/game.ts";
import type { Creature } from "../model/creature.ts";
import { sceneOf, type Table } from "../model/table.ts";

/** Outside a fight nothing costs TP. */
export function tpPrice(table: Table, creature: Creature, tp: number): number {
  return sceneOf(table, creature).fight ? tp : 0;
}

export function tpShortfall(creature: Creature, tp: number): string | undefined {
  return creature.tp < tp ? `Needs ${tp} TP; ${creature.name} has ${creature.tp}.` : undefined;
}

export function spendTp(_game: Game, creature: Creature, tp: number): void {
  creature.tp -= tp;
}

export function costText(tp: number, sp = 0, mp = 0): string {
  return [tp && `${tp} TP`, sp && `${sp} SP`, mp && `${mp} MP`].filter(Boolean).join(", ");
}

/** The `cost` of a log entry, left out when there is none. */
export function costed(tp: number, sp = 0, mp = 0): { cost?: string } {
  const cost = costText(tp, sp, mp);
  return cost ? { cost } : {};
}
