import { type ById, type Id, without } from "../model/basics.ts";
import { copyCreature } from "../model/copy-creature.ts";
import { sceneWith } from "../model/copy-table.ts";
import type { Creature } from "../model/creature.ts";
import type { GameEvent } from "../model/events.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import { creaturesById, everyoneAt } from "../model/table.ts";

function withScene(table: Table, id: Id, set: Partial<Scene> | null): Table {
  if (set === null) return { ...table, scenes: without(table.scenes, [id]) };
  // The change that adds a scene carries all of its fields.
  const scene = sceneWith(table.scenes[id] ?? (set as Scene), set);
  return { ...table, scenes: { ...table.scenes, [id]: scene } };
}

function withEntries(entries: ById<unknown> | undefined, set: ById<unknown>): ById<unknown> {
  const merged = { ...entries, ...set };
  const gone = Object.keys(set).filter((id) => set[id] === null);
  return gone.length > 0 ? without(merged, gone) : merged;
}

type CreatureChange = Extract<GameEvent, { kind: "creature" }>;

/** A new round changes every creature, so they are listed again once for all of a record's changes. */
function withCreatures(table: Table, changes: readonly CreatureChange[]): Table {
  const creatures = [...everyoneAt(table)];
  for (const { id, set } of changes) {
    const index = creatures.findIndex((creature) => creature.id === id);
    const old = creatures[index];
    if (old && set) creatures[index] = Object.assign(copyCreature(old), set);
    else if (old) creatures.splice(index, 1);
    else if (set) creatures.push(copyCreature(set as Creature));
  }
  return { ...table, creatures: creaturesById(creatures) };
}

function applyOne(table: Table, event: GameEvent): Table {
  switch (event.kind) {
    case "table":
      return { ...table, ...event.set };
    case "scene":
      return withScene(table, event.id, event.set);
    case "entries": {
      const entries = withEntries(table.scenes[event.scene]?.[event.part], event.set);
      return withScene(table, event.scene, { [event.part]: entries });
    }
    case "creature":
    case "note":
      return table;
  }
}

/**
 * The only writer of a real table. It holds no rules, and whatever the events leave alone keeps its identity.
 * A replay applies events to a view, whose further fields are kept.
 */
export function applyAll(table: Table, events: readonly GameEvent[]): Table {
  const ofCreatures = events.filter((event) => event.kind === "creature");
  return events.reduce(applyOne, ofCreatures.length > 0 ? withCreatures(table, ofCreatures) : table);
}
