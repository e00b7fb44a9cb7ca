import { newGame } from "../engine/game.ts";
import { settle, WITHIN_THE_ROUND } from "../engine/stack.ts";
import type { Id } from "../model/basics.ts";
import { CONDITIONS } from "../model/conditions.ts";
import type { Creature } from "../model/creature.ts";
import type { HazardPlan } from "../model/surroundings.ts";
import { activeScene, creaturesIn, everyoneAt, type Table } from "../model/table.ts";
import { keepFalling } from "./falling.ts";
import { fire } from "./hazards.ts";

export interface Casualty {
  readonly creature: Creature;
  /** HP lost with the kindest dice, and with the cruellest. */
  readonly damage: readonly [least: number, most: number];
  /** What else the cruellest would leave it with. */
  readonly worst: readonly string[];
}

/** Fires it for real, on a copy. A kind d100 is a save, and a kind damage die is a low one. */
function afterFiring(table: Table, plan: HazardPlan, quarry: Id | null, kind: boolean): Table {
  let ids = 0;
  const dice = { roll: (sides: number) => ((sides === 100) === kind ? sides : 1), newId: () => `forecast-${++ids}` };
  const hazard = { ...plan, id: "forecast", dueAt: null, fired: 0, inside: [], quarry };
  const game = newGame(table, { dice, away: new Set() });
  const scene = activeScene(game.table);
  fire(game, scene, hazard);
  settle(game, scene, WITHIN_THE_ROUND);
  // A long fall does its harm only in a later round, and it is this hazard's doing all the same.
  for (const creature of creaturesIn(game.table, scene))
    while (creature.fall && !table.creatures[creature.id]?.fall) keepFalling(game, creature);
  return game.table;
}

/** Who a hazard would hit and how hard, falls and lost air included. Lightning has a `quarry`. */
export function casualtiesOf(table: Table, plan: HazardPlan, quarry: Id | null = null): Casualty[] {
  const [kind, cruel] = [afterFiring(table, plan, quarry, true), afterFiring(table, plan, quarry, false)];
  return everyoneAt(table).flatMap((creature) => {
    const [best = creature, worst = creature] = [kind.creatures[creature.id], cruel.creatures[creature.id]];
    const gained = worst.conditions.filter(({ name }) => !creature.conditions.some((old) => old.name === name));
    const effects = [
      ...gained.map(({ name }) => CONDITIONS[name].label.toLowerCase()),
      ...(worst.at !== creature.at ? ["moved"] : []),
      ...(worst.breath !== null && creature.breath === null ? ["no air"] : []),
      ...(worst.wounds < creature.wounds ? [`${creature.wounds - worst.wounds} wounds lost`] : []),
    ];
    const losses = [creature.hp - best.hp, creature.hp - worst.hp];
    const damage = [Math.min(...losses), Math.max(...losses)] as const;
    return damage[1] > 0 || effects.length > 0 ? [{ creature, damage, worst: effects }] : [];
  });
}
