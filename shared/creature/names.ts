import type { Creature } from "../model/creature.ts";
import { LIMITS } from "../model/limits.ts";
import { everyoneAt, type Table } from "../model/table.ts";

/**
 * "Raider", then "Raider 2". Only creatures as visible as this one count, or the number would betray a hidden one.
 * So a creature needs numbering again when it comes out of hiding.
 */
export function numberedName(table: Table, { id, name, hidden }: Creature): string {
  const rivals = everyoneAt(table).filter((other) => other.id !== id && (hidden || !other.hidden));
  const taken = new Set(rivals.map((other) => other.name));
  const stem = name.replace(/ \d+$/, "").slice(0, LIMITS.name - 4);
  let candidate = name;
  for (let number = 2; taken.has(candidate); number++) candidate = `${stem} ${number}`;
  return candidate;
}
