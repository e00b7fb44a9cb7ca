import { type Id, lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { findNamed } from "../model/library.ts";
import { creaturesById, creaturesIn, everyoneAt, type Table } from "../model/table.ts";
import type { World } from "../model/world.ts";
import { tiesIn } from "../world/contacts.ts";
import type { Scope } from "./undo.ts";

/** What must be rewound along with a scene: any other that creatures have crossed to or from, even if they have come back. */
export function scopeOfRewind(past: Table, table: Table, scene: Id, stepsSince: readonly Scope[]): Scope {
  const scenes = new Set([scene]);
  const crossings = everyoneAt(table).map((creature) => [
    creature.scene,
    past.creatures[creature.id]?.scene ?? creature.scene,
  ]);
  // A fork ties two timelines together in one step, but each goes its own way.
  const isElsewhen = (id: Id): boolean =>
    id in table.scenes && table.scenes[id]?.timeline !== table.scenes[scene]?.timeline;
  const journeys = stepsSince.map((step) => step.scenes.filter((id) => !isElsewhen(id)));
  for (const id of scenes) {
    for (const ends of [...crossings, ...journeys]) if (ends.includes(id)) for (const end of ends) scenes.add(end);
  }
  return {
    scenes: [...scenes],
    fields: scenes.has(past.activeScene) && scenes.has(table.activeScene) ? ["activeScene"] : [],
  };
}

/** Contacts and planes written since then stay. What was earned with those contacts has not happened yet. */
function withNewerWorld(past: World, now: World): World {
  const ties = Object.entries(now.ties)
    .filter(([id, tie]) => !lookUp(past.ties, id) && !findNamed(Object.values(tiesIn(past, tie.timeline)), tie.name))
    .map(([id, tie]) => [id, { ...tie, reckonings: [] }]);
  return {
    ties: { ...past.ties, ...Object.fromEntries(ties) },
    planes: [...past.planes, ...now.planes.filter(({ name }) => !findNamed(past.planes, name))],
  };
}

/**
 * The past, but with one scene and its creatures as they were at a later moment. Undefined if anyone crossed its border
 * in between, since they would then be in two places or in none.
 */
export function withSceneAsOf(past: Table, later: Table, id: Id): Table | undefined {
  const scene = lookUp(later.scenes, id);
  const hasCrossed = (creature: Creature): boolean => {
    const was = lookUp(past.creatures, creature.id);
    return was !== undefined && (was.scene === id) !== (creature.scene === id);
  };
  if (!scene || everyoneAt(later).some(hasCrossed)) return undefined;
  const elsewhere = everyoneAt(past).filter((creature) => creature.scene !== id);
  return {
    ...past,
    scenes: { ...past.scenes, [id]: scene },
    creatures: creaturesById([...elsewhere, ...creaturesIn(later, scene)]),
  };
}

/** A scene made since then has no past to go back to. It stays, without those who crossed into it. */
export function withNewerPreparation(past: Table, table: Table): Table {
  const newer = Object.values(table.scenes).filter(({ id }) => !lookUp(past.scenes, id));
  const natives = newer.flatMap((scene) => creaturesIn(table, scene)).filter(({ id }) => !lookUp(past.creatures, id));
  const stilled = newer.map((scene) => [scene.id, { ...scene, stack: [], prompts: [] }]);
  return {
    ...past,
    world: withNewerWorld(past.world, table.world),
    scenes: { ...past.scenes, ...Object.fromEntries(stilled) },
    creatures: { ...past.creatures, ...Object.fromEntries(natives.map((creature) => [creature.id, creature])) },
  };
}
