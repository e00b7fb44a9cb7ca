import { onMap } from "../board/squares.ts";
import { has } from "../creature/conditions.ts";
import type { Game } from "../engine/game.ts";
import { confide, creatureNamed } from "../engine/game.ts";
import { withdraw } from "../engine/queue.ts";
import { refuse } from "../engine/refusal.ts";
import type { ById, Id, Point } from "../model/basics.ts";
import { lookUp, without } from "../model/basics.ts";
import type { Selection } from "../model/selection.ts";
import { describeSelection, selectionOf, sizeOfSelection } from "../model/selection.ts";
import { creaturesIn } from "../model/table.ts";
import type { Fields } from "../protocol/commands.ts";
import { addCopy, putDown } from "./creatures.ts";
import { checkRoom, warnIfAstride } from "./sheets.ts";

/** Another GM may have removed some of a selection meanwhile. The rest is still meant. */
function stillThere({ table, scene }: Game, wanted: Partial<Selection>): Selection {
  const found = selectionOf((part) =>
    [...new Set(wanted[part])].filter((id) =>
      part === "creatures" ? lookUp(table.creatures, id)?.scene === scene.id : Object.hasOwn(scene[part], id),
    ),
  );
  return sizeOfSelection(found) > 0 ? found : refuse("Nothing that was selected is still on this map.");
}

function withEach<Thing>(things: ById<Thing>, ids: readonly Id[], change: (thing: Thing) => Thing): ById<Thing> {
  if (ids.length === 0) return things;
  const chosen = new Set(ids);
  return Object.fromEntries(Object.entries(things).map(([id, thing]) => [id, chosen.has(id) ? change(thing) : thing]));
}

/** Sums of fractions grow tails, which would be stored and sent with every wall. */
function tidied(coordinate: number): number {
  return Math.round(coordinate * 1e6) / 1e6;
}

export function moveSelection(game: Game, { selection, by }: Fields<"move-selection">): void {
  const { table, scene } = game;
  const found = stillThere(game, selection);
  if (found.creatures.length > 0 && !by.every(Number.isInteger)) refuse("Creatures move by whole squares.");
  function moved(point: Point, size = 0): Point {
    const to: Point = [tidied(point[0] + by[0]), tidied(point[1] + by[1])];
    return onMap(scene, to, size) ? to : refuse("Some of that would be off the map.");
  }
  scene.walls = withEach(scene.walls, found.walls, (wall) => ({ ...wall, from: moved(wall.from), to: moved(wall.to) }));
  scene.lights = withEach(scene.lights, found.lights, (light) => ({ ...light, at: moved(light.at) }));
  scene.marks = withEach(scene.marks, found.marks, (mark) => ({ ...mark, at: moved(mark.at) }));

  // All are put down before any is checked, so that one can take the square that another leaves.
  const creatures = found.creatures.map((id) => creatureNamed(table, id));
  for (const creature of creatures) putDown(creature, moved(creature.at, creature.size));
  for (const creature of creatures) if (!has(creature, "dead")) checkRoom(table, creature);
  confide(game, `The GM moves ${describeSelection(found)}.`);
  for (const creature of found.walls.length > 0 ? creaturesIn(table, scene) : creatures) warnIfAstride(game, creature);
}

export function removeSelection(game: Game, { selection }: Fields<"remove-selection">): void {
  const { table, scene } = game;
  const found = stillThere(game, selection);
  for (const id of found.creatures) withdraw(scene, id);
  table.creatures = without(table.creatures, found.creatures);
  // A part that is left alone keeps its identity, and with it the indexes built on it.
  if (found.walls.length > 0) scene.walls = without(scene.walls, found.walls);
  if (found.lights.length > 0) scene.lights = without(scene.lights, found.lights);
  if (found.marks.length > 0) scene.marks = without(scene.marks, found.marks);
  confide(game, `The GM removes ${describeSelection(found)}.`);
}

export function duplicateCreatures(game: Game, { creatures }: Fields<"duplicate-creatures">): void {
  const found = stillThere(game, { creatures });
  for (const id of found.creatures) addCopy(game, creatureNamed(game.table, id));
  confide(game, `The GM duplicates ${describeSelection(found)}.`);
}
