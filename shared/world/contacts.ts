import type { Tie } from "../model/world.ts";
/** A character's standing with a place or a faction; without a name, the favours that a contact owes the side. */
export function balanceWith({ reckonings }: Tie, side: string, who?: string): number {
  return reckonings.reduce(
    (sum, each) => sum + (each.side === side && (who ?? each.who) === each.who ? each.change : 0),
    0,
  );
}

/** Our words, each with the least standing that earns it. */
const REGARDS = [
  [50, "Honoured"],
  [20, "Trusted"],
  [5, "Liked"],
  [-4, "Unknown"],
  [-19, "Disliked"],
  [-49, "Unwelcome"],
] as const;

export function regardFor(standing: number): string {
  return REGARDS.find(([least]) => standing >= least)?.[1] ?? "Hunted";
}
