import { filtered } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Table } from "../model/table.ts";
import { everyoneAt, sceneOf } from "../model/table.ts";
import type { Tie, World } from "../model/world.ts";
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

/** Reckonings go by name, so that they outlive a creature. They follow one that is renamed. */
export function renameInReckonings(table: Table, creature: Creature, oldName: string): void {
  const { name, side } = creature;
  const { timeline } = sceneOf(table, creature);
  const isNamesake = (other: Creature): boolean =>
    other.name === oldName && other.side === side && sceneOf(table, other).timeline === timeline;
  if (everyoneAt(table).some(isNamesake)) return;
  const isOwn = (each: Tie["reckonings"][number]): boolean => each.who === oldName && each.side === side;
  for (const [id, tie] of Object.entries(tiesIn(table.world, timeline))) {
    if (!tie.reckonings.some(isOwn)) continue;
    const reckonings = tie.reckonings.map((each) => (isOwn(each) ? { ...each, who: name } : each));
    table.world = { ...table.world, ties: { ...table.world.ties, [id]: { ...tie, reckonings } } };
  }
}

export function tiesIn({ ties }: World, timeline: string | null): World["ties"] {
  return filtered(ties, (tie) => tie.timeline === timeline);
}
