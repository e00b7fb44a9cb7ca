import { squareOf } from "../board/space.ts";
import { bringToDeathsDoor, hurt, loseWounds } from "../combat/harm.ts";
import { afflict, has, isHelpless, lift } from "../creature/conditions.ts";
import { score, stepsOf } from "../creature/stats.ts";
import { hasTrait, isSealedOff } from "../creature/traits.ts";
import { type Game, tell } from "../engine/game.ts";
import type { Creature } from "../model/creature.ts";
import { type Note, nonZero, phrase, sumOf } from "../model/log.ts";
import type { Square } from "../model/square.ts";
import { MINUTE, ROUNDS_A_MINUTE } from "../model/surroundings.ts";
import { clockOf, type Table } from "../model/table.ts";
import { FLOATS_UNDER_KG } from "./buoyancy.ts";

const SUFFOCATION = 100;
const HELIUM_POISON = 100;
export const HYDROGEN_FIRE = { multiplier: 2, extraRadius: 3 };
export const HELIUM_SAFE_SECONDS = 10 * MINUTE;

export const AIR_SUMMARY: Readonly<Record<Square["air"], string>> = {
  breathable: "No effect.",
  airless: "Nothing to breathe. Those who knew hold their breath.",
  vacuum: "Without a sealed suit, death's door at once, then suffocation. No sound carries.",
  hydrogen: "Nothing to breathe. Fire deals double, and reaches 3 m further.",
  helium: `Poisons after 10 minutes. Throws go four times as far, and thrown weapons deal half. Loose items under ${FLOATS_UNDER_KG} kg float up.`,
  argon: "Tires and confuses: −20 Agility, Senses and Nerve, and saves against powers fail.",
};

/** What the air around a creature multiplies damage to it by. */
export function fuelAround(table: Table, creature: Creature, isFire = false): number {
  return isFire && squareOf(table, creature).air === "hydrogen" ? HYDROGEN_FIRE.multiplier : 1;
}

export function breathOf(creature: Creature): number {
  return ROUNDS_A_MINUTE * (1 + stepsOf(creature, "vitality", 5));
}

function isSubmerged(creature: Creature, { surface, depth }: Square): boolean {
  if (surface !== "liquid") return false;
  if (creature.altitude > 0)
    return has(creature, "climbing") && !hasTrait(creature, "swimmer") && depth > creature.altitude + creature.size;
  if (isHelpless(creature)) return depth >= 1;
  if (hasTrait(creature, "swimmer")) return false;
  return creature.stance === "prone" ? depth >= 1 : depth > creature.size;
}

/** Why a creature in this square would have nothing to breathe, if it would not. */
export function airTrouble(creature: Creature, square: Square): string | undefined {
  if (isSealedOff(creature) || has(creature, "dead")) return undefined;
  if (square.air === "vacuum") return "in vacuum";
  if (hasTrait(creature, "no-breath")) return undefined;
  if (has(creature, "buried")) return "buried";
  if (isSubmerged(creature, square)) return "under the surface";
  return square.air === "airless" ? "without air" : square.air === "hydrogen" ? "in hydrogen" : undefined;
}

function breatheGases(game: Game, creature: Creature, { air }: Square): void {
  const breathes = !isSealedOff(creature) && !hasTrait(creature, "no-breath") && !has(creature, "dead");
  creature.heliumSince = breathes && air === "helium" ? (creature.heliumSince ?? clockOf(game.table, creature)) : null;
  const isDrunk = breathes && air === "argon";
  if (isDrunk === has(creature, "argon-sick")) return;
  if (isDrunk) afflict(creature, { name: "argon-sick" });
  else lift(creature, "argon-sick");
  tell(game, {
    kind: "harm",
    text: isDrunk ? phrase`${creature} breathes argon, and is tired and confused.` : phrase`${creature}'s head clears.`,
  });
}

/** Vacuum is the only lack of air that troubles what does not breathe. Another side is not told that it does not. */
function breathingLine(creature: Creature, usual: string, breathless: string): Pick<Note, "text" | "veiled"> {
  const text = phrase`${creature} ${usual}.`;
  return hasTrait(creature, "no-breath") ? { text: phrase`${creature} ${breathless}.`, veiled: text } : { text };
}

/** Brings a creature's breathing up to date with where it is. Only one that `knew` has time to fill its lungs. */
export function reviewAir(game: Game, creature: Creature, knew: boolean): void {
  const square = squareOf(game.table, creature);
  const trouble = airTrouble(creature, square);
  breatheGases(game, creature, square);
  if (!trouble) {
    if (creature.breath !== null && !has(creature, "dead"))
      tell(game, { kind: "result", ...breathingLine(creature, "can breathe again", "is safe from the vacuum") });
    creature.breath = null;
  } else if (square.air === "vacuum") {
    if (!has(creature, "deaths-door"))
      tell(game, { kind: "harm", text: phrase`${creature} is in vacuum, unprotected.` });
    creature.breath = 0;
    bringToDeathsDoor(game, creature);
  } else if (creature.breath === null) {
    creature.breath = knew ? breathOf(creature) : 0;
    const how = knew ? `holds its breath, for up to ${creature.breath} rounds` : "had no time to take a breath";
    tell(game, { kind: "harm", text: phrase`${creature} is ${trouble}, and ${how}.` });
  }
}

function suffocate(game: Game, creature: Creature): void {
  tell(game, { kind: "action", ...breathingLine(creature, "is suffocating", "is failing in the vacuum") });
  if (has(creature, "deaths-door")) {
    loseWounds(game, creature, 1);
  } else if (creature.hp === 0) {
    bringToDeathsDoor(game, creature);
  } else {
    const sum = sumOf(
      creature,
      "Damage",
      nonZero([
        ["suffocation", SUFFOCATION],
        ["Vitality", -score(creature, "vitality")],
      ]),
    );
    hurt(game, creature, { amount: Math.max(0, sum.total), sums: [sum], nonlethal: true });
  }
}

export function breatheAtRoundEnd(game: Game, creature: Creature): void {
  if (has(creature, "dead")) return;
  if (creature.breath === 0) suffocate(game, creature);
  else if (creature.breath !== null) creature.breath -= 1;

  const { heliumSince } = creature;
  const isPoisoned = heliumSince !== null && clockOf(game.table, creature) - heliumSince > HELIUM_SAFE_SECONDS;
  if (!isPoisoned || has(creature, "deaths-door")) return;
  tell(game, { kind: "action", text: phrase`${creature} has breathed helium for too long.` });
  hurt(game, creature, { amount: HELIUM_POISON, nonlethal: true });
  if (creature.hp === 0) bringToDeathsDoor(game, creature);
}
