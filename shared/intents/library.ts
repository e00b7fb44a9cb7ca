import { onMap } from "../board/squares.ts";
import { checkItems } from "../creature/gear.ts";
import { itemsInPlay } from "../creature/stats.ts";
import { confide, type Game, tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { filtered, keysOf, samePoint } from "../model/basics.ts";
import { mergeLibraries, sameName } from "../model/library.ts";
import { LIMITS } from "../model/limits.ts";
import { listed } from "../model/words.ts";
import type { Fields } from "../protocol/commands.ts";

/** A design replaces any of the same kind and name. */
export function saveDesigns(game: Game, { designs }: Fields<"save-designs">): void {
  const shelves = keysOf(designs).filter((shelf) => designs[shelf].length > 0);
  if (shelves.length === 0) refuse("There is nothing in it.");
  for (const { items } of designs.creatures) checkItems(itemsInPlay(items));
  const library = mergeLibraries(game.table.library, designs);
  const overfull = shelves.find((shelf) => library[shelf].length > LIMITS.designs);
  if (overfull) refuse(`A library holds at most ${LIMITS.designs} ${overfull}.`);
  game.table.library = library;
  const saved = shelves.map((shelf) =>
    designs[shelf].length === 1 ? `${designs[shelf][0]?.name}` : `${designs[shelf].length} ${shelf}`,
  );
  confide(game, `Saved to the library: ${listed(saved)}.`);
}

export function removeDesign(game: Game, { shelf, name }: Fields<"remove-design">): void {
  const { library } = game.table;
  const kept = library[shelf].filter((design) => !sameName(design.name, name));
  if (kept.length === library[shelf].length) refuse(`This table's own ${shelf} include no ${name}.`);
  game.table.library = { ...library, [shelf]: kept };
  confide(game, `Removed from the library: ${name}.`);
}

export function addNode(game: Game, { at, node }: Fields<"add-node">): void {
  const { scene } = game;
  if (!onMap(scene, at)) refuse("That is off the map.");
  const others = Object.entries(scene.nodes).filter(([, other]) => !samePoint(other.at, at));
  if (others.length >= LIMITS.things) refuse(`A map holds at most ${LIMITS.things} resource nodes.`);
  scene.nodes = { ...Object.fromEntries(others), [game.dice.newId()]: { ...node, at, emptied: false } };
  tell(game, { kind: "gm", text: [`The GM places a resource node: ${node.name}.`] });
}

/** Removes the node and the items that lie in a square. */
export function clearSquare(game: Game, { at }: Fields<"clear-square">): void {
  const { scene } = game;
  if (![...Object.values(scene.nodes), ...Object.values(scene.loot)].some((thing) => samePoint(thing.at, at)))
    refuse("Nothing lies there.");
  scene.nodes = filtered(scene.nodes, (node) => !samePoint(node.at, at));
  scene.loot = filtered(scene.loot, (loot) => !samePoint(loot.at, at));
  tell(game, { kind: "gm", text: ["The GM clears a square."] });
}
