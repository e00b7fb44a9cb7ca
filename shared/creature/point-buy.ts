import { type Creature, POINT_BUYS } from "../model/creature.ts";
import { SCORES, type Score } from "../model/scores.ts";
import { signed, titled } from "../model/words.ts";

/** The score as bought, whatever the air is doing to it. */
const score = (creature: Creature, name: Score): number => creature.scores[name] ?? 0;

export const LOWEST_BOUGHT = -20;
export const HIGHEST_BOUGHT = 25;

/** Lowering a score frees points. Undefined for a creature that is not buying its scores. */
export function pointsLeft(creature: Creature): number | undefined {
  if (creature.pointBuy === null) return undefined;
  return SCORES.reduce((left: number, name) => left - score(creature, name), POINT_BUYS[creature.pointBuy]);
}

export function pointBuyProblem(creature: Creature): string | undefined {
  const left = pointsLeft(creature);
  if (left === undefined) return undefined;
  const outside = SCORES.find(
    (name) => score(creature, name) < LOWEST_BOUGHT || score(creature, name) > HIGHEST_BOUGHT,
  );
  if (outside)
    return `With point buy, ${titled(outside)} must be from ${signed(LOWEST_BOUGHT)} to ${signed(HIGHEST_BOUGHT)}.`;
  return left < 0 ? `That is ${-left} more than the point buy allows. Lower another score first.` : undefined;
}

/** Someone whom the GM has left over the budget works back to it a score at a time. */
export function worksTowardBudget(before: Creature, after: Creature): boolean {
  const changed = SCORES.filter((name) => score(after, name) !== score(before, name));
  const isLowered = (name: Score): boolean =>
    score(after, name) < score(before, name) && score(after, name) >= LOWEST_BOUGHT;
  return after.pointBuy === before.pointBuy && changed.every(isLowered);
}
