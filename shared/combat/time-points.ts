import { has } from "../creature/conditions.ts";
import type { Game } from "../engine/game.ts";
import type { Creature } from "../model/creature.ts";
import { sceneOf, type Table } from "../model/table.ts";
import { throughArmour } from "./damage.ts";
import { hurtBy } from "./harm.ts";

/** Outside a fight nothing costs TP. */
export function tpPrice(table: Table, creature: Creature, tp: number): number {
  return sceneOf(table, creature).fight ? tp : 0;
}

export function tpShortfall(creature: Creature, tp: number): string | undefined {
  return creature.tp < tp ? `Needs ${tp} TP; ${creature.name} has ${creature.tp}.` : undefined;
}

const BLEEDING_A_TP = 10;

export function spendTp(game: Game, creature: Creature, tp: number): void {
  creature.tp -= tp;
  if (tp === 0 || !has(creature, "bleeding")) return;
  hurtBy(game, creature, throughArmour(creature, ["bleeding", tp * BLEEDING_A_TP], "passive DT only"), {
    lingering: true,
  });
}

export function costText(tp: number, sp = 0, mp = 0): string {
  return [tp && `${tp} TP`, sp && `${sp} SP`, mp && `${mp} MP`].filter(Boolean).join(", ");
}

/** The `cost` of a log entry, left out when there is none. */
export function costed(tp: number, sp = 0, mp = 0): { cost?: string } {
  const cost = costText(tp, sp, mp);
  return cost ? { cost } : {};
}
