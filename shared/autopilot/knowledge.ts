import type { Id } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import { activeScene, creaturesIn, playerOf, sceneOf } from "../model/table.ts";
import { sidesLookingAt } from "../sight/looking.ts";
import { visionByEye } from "../sight/vision.ts";
import { knownSurroundings, knownTo, NO_MEMORY } from "../view/ground.ts";
import { knowsNumbersOf } from "../view/knowledge.ts";
import { veil } from "../view/veil.ts";
import { planesOf } from "../world/planes.ts";

/** A GM's side knows its own map, but of hazards only what anyone could see, and only the creatures in its sight. */
function knownToGmsSide(table: Table, side: string, scene: Scene): Table {
  const all = creaturesIn(table, scene);
  // What the GM reveals by hand is for players, and being hidden from others does not blind a creature.
  const lookers = all.filter((each) => each.side === side);
  const vision = scene.fog === "off" ? undefined : visionByEye(table, scene, lookers);
  const planes = planesOf(lookers);
  const isSeen = (other: Creature): boolean =>
    !other.hidden &&
    planes.has(other.plane) &&
    (!other.sneak || other.sneak.noticedBy.includes(side)) &&
    (vision?.covers(other) ?? true);
  const creatures: Record<Id, Creature> = {};
  for (const each of all) if (each.side === side || isSeen(each)) creatures[each.id] = each;
  const known = { ...scene, ...NO_MEMORY, ...knownSurroundings(scene) };
  return { ...table, activeScene: scene.id, creatures, scenes: { [scene.id]: known } };
}

/** The table as a creature's side believes it to be. A hidden creature is the GM's, whatever its side. */
export function knownToCreature(table: Table, creature: Creature): Table {
  const scene = sceneOf(table, creature);
  const { side, hidden } = creature;
  const isPlayers = playerOf(table, creature) || (!hidden && sidesLookingAt(table, scene).includes(side));
  return isPlayers ? knownTo(table, side, scene) : knownToGmsSide(table, side, scene);
}

/**
 * All that the autopilot decides from: no stranger's sheet, and nobody's waiting orders.
 * `knowsMap` is for advice to a GM, whose page holds the true map and no side's memory of it.
 */
export function knownToPilot(table: Table, creature: Creature, knowsMap = false): Table {
  const known = knowsMap
    ? knownToGmsSide(table, creature.side, sceneOf(table, creature))
    : knownToCreature(table, creature);
  const creatures: Record<Id, Creature> = {};
  for (const each of Object.values(known.creatures))
    creatures[each.id] = knowsNumbersOf(table, `side:${creature.side}`, each.side) ? each : veil(each);
  const scene = { ...activeScene(known), stack: [], prompts: [], queue: [] };
  return { ...known, creatures, scenes: { [scene.id]: scene } };
}
