import { squareOf } from "../board/space.ts";
import { has, lift } from "../creature/conditions.ts";
import { protectionOf } from "../creature/gear.ts";
import { score } from "../creature/stats.ts";
import { clamp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { addUp, nonZero, type Phrase, type Sum, sumOf, type Term } from "../model/log.ts";
import { type Ability, isSkill, SKILLS } from "../model/scores.ts";
import type { Table } from "../model/table.ts";
import { titled } from "../model/words.ts";
import { type Game, tell } from "./game.ts";

const ASSIST_BONUS = 10;
export const D100_FACES = Array.from({ length: 100 }, (_, index) => index + 1);

/** A DC that is someone's modifier. With contested saves, its owner adds a d100. */
export interface Opposition {
  readonly owner: Creature;
  readonly terms: readonly Term[];
  readonly ability?: Ability;
}

/** A check before it is rolled. Previews and the roll itself both start from one of these. */
export interface Check {
  readonly roller: Creature;
  readonly ability: Ability;
  readonly dc: number | Opposition;
  readonly situation?: readonly Term[];
  /** It is not combat, so Assist helps with it. */
  readonly isTask?: boolean;
}

export interface Rolled {
  readonly passed: boolean;
  /** The roll, then the DC. */
  readonly sums: readonly [Sum, Sum];
}

/** A skill is its score plus its own bonus. */
export function abilityTerms(creature: Creature, ability: Ability): Term[] {
  if (!isSkill(ability)) return nonZero([[titled(ability), score(creature, ability)]]);
  return nonZero([...abilityTerms(creature, SKILLS[ability]), [titled(ability), creature.skills[ability] ?? 0]]);
}

export function opposedBy(owner: Creature, ability: Ability): Opposition {
  return { owner, terms: abilityTerms(owner, ability), ability };
}

/** What being enraged or tired takes off every d100 at this table. */
export function moodTerms({ settings }: Table, creature: Creature): Term[] {
  if (settings.moodPenalty === 0) return [];
  // Argon tires, and conditions do not stack.
  return (["enraged", has(creature, "tired") ? "tired" : "argon-sick"] as const)
    .filter((mood) => has(creature, mood))
    .map((mood) => [mood, -settings.moodPenalty]);
}

export function slipTerm(table: Table, creature: Creature): Term {
  return ["slippery ground", creature.altitude === 0 && squareOf(table, creature).terrain === "slippery" ? -50 : 0];
}

/** What armour takes off a bonus that comes from Agility. */
export function armourTerm(creature: Creature, bonus: number): Term {
  const cap = Math.min(...protectionOf(creature).map((armour) => armour.maxAgility ?? Infinity));
  return ["armour's limit", Math.min(0, cap - bonus)];
}

function scoreUnder(ability: Ability): Ability {
  return isSkill(ability) ? SKILLS[ability] : ability;
}

function botheredTerm(creature: Creature, ability: Ability | undefined): Term {
  return ["bothered", ability && scoreUnder(ability) === "social" && has(creature, "bothered") ? -10 : 0];
}

/** A DC that is rolled for is a d100 of its owner's, and so suffers from the owner's state of mind. */
function contestedTerms(table: Table, { owner, terms, ability }: Opposition): Term[] {
  return nonZero([...terms, ...moodTerms(table, owner), botheredTerm(owner, ability)]);
}

function termsOf(table: Table, { roller, ability, situation = [], isTask }: Check): Term[] {
  return nonZero([
    ...abilityTerms(roller, ability),
    ...situation,
    ...(scoreUnder(ability) === "agility"
      ? [armourTerm(roller, score(roller, "agility")), slipTerm(table, roller)]
      : []),
    ...moodTerms(table, roller),
    ["assisted", isTask && has(roller, "assisted") ? ASSIST_BONUS : 0],
    botheredTerm(roller, ability),
    ["blinded", ability === "perception" && has(roller, "blinded") ? -100 : 0],
    ["unconscious: it cannot pass", ability === "perception" && has(roller, "unconscious") ? -1000 : 0],
  ]);
}

function rollDc(game: Game, { roller, dc }: Check): Sum {
  if (typeof dc === "number") return { of: roller.id, label: "DC", terms: [], total: dc };
  if (game.table.settings.saveDc === "flat") return sumOf(dc.owner, "DC", dc.terms);
  return sumOf(dc.owner, "DC", [["d100", game.dice.roll(100, dc.owner.id)], ...contestedTerms(game.table, dc)]);
}

/** d100 + modifiers, succeeding at or above the DC. */
export function rollCheck(game: Game, check: Check): Rolled {
  const { roller, ability } = check;
  const roll = sumOf(roller, titled(ability), [
    ["d100", game.dice.roll(100, roller.id)],
    ...termsOf(game.table, check),
  ]);
  if (check.isTask) lift(roller, "assisted");
  const dc = rollDc(game, check);
  return { passed: roll.total >= dc.total, sums: [roll, dc] };
}

/** Rolls a check in the open, and logs how it went. */
export function settleCheck(game: Game, check: Check, ifPassed: Phrase, ifFailed: Phrase): boolean {
  const { passed, sums } = rollCheck(game, check);
  tell(game, { kind: "result", text: passed ? ifPassed : ifFailed, sums });
  return passed;
}

/** The percentage of d100 faces on which a roll with this modifier reaches the DC. */
export function chanceOf(modifier: number, dc: number): number {
  return clamp(101 - (dc - modifier), 0, 100);
}

export function chanceToPass(table: Table, check: Check): number {
  const { dc } = check;
  const modifier = addUp(termsOf(table, check));
  if (typeof dc === "number") return chanceOf(modifier, dc);
  if (table.settings.saveDc === "flat") return chanceOf(modifier, addUp(dc.terms));
  const bonus = addUp(contestedTerms(table, dc));
  return Math.round(D100_FACES.reduce((sum, face) => sum + chanceOf(modifier, face + bonus), 0) / D100_FACES.length);
}
