import { type ById, type Id, without } from "../model/basics.ts";
import { copyCreature } from "../model/copy-creature.ts";
import type { GameEvent } from "../model/events.ts";
import type { Table } from "../model/table.ts";

function withFields<T>(things: Record<Id, T>, id: Id, set: Partial<T> | null): Record<Id, T> {
  if (set === null) return without(things, [id]);
  // The change that adds a thing carries all of its fields.
  return { ...things, [id]: { ...things[id], ...set } as T };
}

function withEntries(entries: ById<unknown> | undefined, set: ById<unknown>): ById<unknown> {
  const merged = Object.entries({ ...entries, ...set });
  return Object.fromEntries(merged.filter(([, entry]) => entry !== null));
}

/** The only writer of a real table. It holds no rules, and whatever an event leaves alone keeps its identity. */
export function apply(table: Table, event: GameEvent): Table {
  switch (event.kind) {
    case "table":
      return { ...table, ...event.set };
    case "creature": {
      const creatures = withFields(table.creatures, event.id, event.set);
      const changed = creatures[event.id];
      if (event.set && changed) creatures[event.id] = copyCreature(changed);
      return { ...table, creatures };
    }
    case "scene":
      return { ...table, scenes: withFields(table.scenes, event.id, event.set) };
    case "entries": {
      const entries = withEntries(table.scenes[event.scene]?.[event.part], event.set);
      return { ...table, scenes: withFields(table.scenes, event.scene, { [event.part]: entries }) };
    }
    case "note":
      return table;
  }
}

export function applyAll(table: Table, events: readonly GameEvent[]): Table {
  return events.reduce(apply, table);
}
