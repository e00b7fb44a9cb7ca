import type { ById, Id } from "./basics.ts";
import type { Creature } from "./creature.ts";
import type { Note } from "./log.ts";
import type { Scene } from "./scene.ts";
import type { Table } from "./table.ts";

/** A scene's collections that can grow large, and so change entry by entry. */
export const SCENE_PARTS = ["chunks", "walls", "lights", "marks", "revealed", "explored", "recalled"] as const;
export type ScenePart = (typeof SCENE_PARTS)[number];

/**
 * The stored format. Changes say what became true, not why, so loading runs no rules and a rule fix never rewrites
 * history. `set: null` removes the creature or scene, and a null entry removes that entry.
 */
export type Change =
  | { readonly kind: "table"; readonly set: Partial<Table> }
  | { readonly kind: "creature"; readonly id: Id; readonly set: Partial<Creature> | null }
  | { readonly kind: "scene"; readonly id: Id; readonly set: Partial<Scene> | null }
  | { readonly kind: "entries"; readonly scene: Id; readonly part: ScenePart; readonly set: ById<unknown> };

/** Notes carry the why: outcomes, dice faces and labelled modifiers. */
export type GameEvent = Change | { readonly kind: "note"; readonly note: Note };

export function notesIn(events: readonly GameEvent[]): Note[] {
  return events.filter((event) => event.kind === "note").map(({ note }) => note);
}
