import { memoised } from "../model/basics.ts";
import { type Creature, MECHA_TRAIT } from "../model/creature.ts";

/** The traits that the rules act on. Any others are for the GM to rule on. */
export const RULED_TRAITS = {
  [MECHA_TRAIT]: "Mecha: can be hacked",
  "high-gravity-adapted": "Jumps and sprints in high gravity",
  "sealed-suit": "Sealed suit: safe from any air and temperature",
  "space-adapted": "Space-adapted: as a sealed suit, and never stranded",
  "no-breath": "Does not breathe, but vacuum still harms it",
  "cold-proof": "Protected from cold",
  "heat-proof": "Protected from heat",
  darkvision: "Darkvision: sees 12 m without light",
  thrust: "Has thrust: never stranded",
  swimmer: "Swims: keeps its head above liquid while awake",
} as const;
export type RuledTrait = keyof typeof RULED_TRAITS;

/** By nature, or from something worn that is not broken. */
export function hasTrait(creature: Creature, ...traits: RuledTrait[]): boolean {
  const granted = grantedBy(creature.items);
  for (const trait of traits) if (creature.traits.includes(trait) || granted.includes(trait)) return true;
  return false;
}

const grantedBy = memoised((items: Creature["items"]) =>
  items.filter(({ slot, hp }) => slot === "worn" && hp > 0).map(({ grants }) => grants),
);

export function isSealedOff(creature: Creature): boolean {
  return hasTrait(creature, "sealed-suit", "space-adapted");
}
