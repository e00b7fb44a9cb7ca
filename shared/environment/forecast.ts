import { applyAll } from "../engine/apply.ts";
import { decideWith } from "../engine/decide.ts";
import { CONDITIONS } from "../model/conditions.ts";
import type { Creature } from "../model/creature.ts";
import type { HazardPlan } from "../model/surroundings.ts";
import { activeScene, everyoneAt, type Table } from "../model/table.ts";
import { fire } from "./hazards.ts";

export interface Casualty {
  readonly creature: Creature;
  /** HP lost with the kindest dice, and with the cruellest. */
  readonly damage: readonly [least: number, most: number];
  /** What else the cruellest would leave it with. */
  readonly worst: readonly string[];
}

/** Fires it for real, on a copy. A kind d100 is a save, and a kind damage die is a low one. */
function afterFiring(table: Table, plan: HazardPlan, kind: boolean): Table {
  let ids = 0;
  const dice = { roll: (sides: number) => ((sides === 100) === kind ? sides : 1), newId: () => `forecast-${++ids}` };
  const hazard = { ...plan, id: "forecast", dueAt: null, fired: 0, inside: [], quarry: null };
  const decision = decideWith(table, { dice, away: new Set() }, (game) => fire(game, activeScene(game.table), hazard));
  return decision.ok ? applyAll(table, decision.value.events) : table;
}

/** Who a hazard would hit and how hard, falls and lost air included. */
export function casualtiesOf(table: Table, plan: HazardPlan): Casualty[] {
  const [kind, cruel] = [afterFiring(table, plan, true), afterFiring(table, plan, false)];
  return everyoneAt(table).flatMap((creature) => {
    const [best = creature, worst = creature] = [kind.creatures[creature.id], cruel.creatures[creature.id]];
    const gained = worst.conditions.filter(({ name }) => !creature.conditions.some((old) => old.name === name));
    const effects = [
      ...gained.map(({ name }) => CONDITIONS[name].label.toLowerCase()),
      ...(worst.at !== creature.at ? ["moved"] : []),
      ...(worst.fall && !creature.fall ? ["falling"] : []),
      ...(worst.breath !== null && creature.breath === null ? ["no air"] : []),
      ...(worst.wounds < creature.wounds ? [`${creature.wounds - worst.wounds} wounds lost`] : []),
    ];
    const losses = [creature.hp - best.hp, creature.hp - worst.hp];
    const damage = [Math.min(...losses), Math.max(...losses)] as const;
    return damage[1] > 0 || effects.length > 0 ? [{ creature, damage, worst: effects }] : [];
  });
}
