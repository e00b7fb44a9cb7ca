import { type Id, lookUp } from "../model/basics.ts";
import { findNamed } from "../model/library.ts";
import { creaturesById, creaturesIn, everyoneAt, type Table } from "../model/table.ts";
import type { World } from "../model/world.ts";
import { tiesIn } from "../world/contacts.ts";
import type { Scope } from "./undo.ts";

/** The table's own fields go back with the steps that changed them, unless that would take another scene's changes too. */
export function fieldsGoingBack(lost: readonly Scope[], elsewhere: readonly Scope[]): Scope["fields"] {
  return [...new Set(lost.flatMap((point) => point.fields))].filter(
    (field) => field !== "activeScene" && !elsewhere.some((point) => point.fields.includes(field)),
  );
}

/** Contacts and planes written since then stay. What was earned with those contacts has not happened yet. */
export function withNewerWorld(past: World, now: World): World {
  const ties = Object.entries(now.ties)
    .filter(([id, tie]) => !lookUp(past.ties, id) && !findNamed(Object.values(tiesIn(past, tie.timeline)), tie.name))
    .map(([id, tie]) => [id, { ...tie, reckonings: [] }]);
  return {
    ties: { ...past.ties, ...Object.fromEntries(ties) },
    planes: [...past.planes, ...now.planes.filter(({ name }) => !findNamed(past.planes, name))],
  };
}

/** The past, but with one scene as it was at a later moment. So are its creatures, but for these visitors. */
export function withSceneAsOf(past: Table, later: Table, id: Id, visitors: Table["creatures"]): Table {
  const scene = lookUp(later.scenes, id);
  if (!scene) return past;
  const elsewhere = everyoneAt(past).filter((creature) => creature.scene !== id);
  const there = creaturesIn(later, scene).filter((creature) => !lookUp(visitors, creature.id));
  return { ...past, scenes: { ...past.scenes, [id]: scene }, creatures: creaturesById([...elsewhere, ...there]) };
}
