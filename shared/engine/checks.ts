import { score } from "../creature/stats.ts";
import type { Creature } from "../model/creature.ts";
import { nonZero, type Sum, sumOf, type Term } from "../model/log.ts";
import { type Ability, isSkill, SKILLS } from "../model/scores.ts";
import { titled } from "../model/words.ts";
import type { Game } from "./game.ts";

export interface Check {
  readonly passed: boolean;
  /** The roll, then the DC. */
  readonly sums: readonly [Sum, Sum];
}

/** A skill is its score plus its own bonus. */
export function abilityTerms(creature: Creature, ability: Ability): Term[] {
  if (!isSkill(ability)) return nonZero([[titled(ability), score(creature, ability)]]);
  return nonZero([...abilityTerms(creature, SKILLS[ability]), [titled(ability), creature.skills[ability] ?? 0]]);
}

export function fixedDc(roller: Creature, dc: number): Sum {
  return { of: roller.id, label: "DC", terms: [], total: dc };
}

/** d100 + modifiers, succeeding at or above the DC. */
export function rollCheck(game: Game, roller: Creature, label: string, terms: readonly Term[], dc: Sum): Check {
  const roll = sumOf(roller, label, [["d100", game.dice.roll(100, roller.id)], ...terms]);
  return { passed: roll.total >= dc.total, sums: [roll, dc] };
}
