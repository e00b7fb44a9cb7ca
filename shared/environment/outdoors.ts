import { squareOf } from "../board/space.ts";
import { isUnderSky } from "../board/squares.ts";
import type { Id } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { sceneOf, type Table } from "../model/table.ts";

/** Whoever rests in a settlement has a roof there, wherever their token stands. */
export function isLodged(table: Table, creature: Creature, resting: readonly Id[]): boolean {
  return sceneOf(table, creature).safe && resting.includes(creature.id);
}

export function isOutdoors(table: Table, creature: Creature, resting: readonly Id[]): boolean {
  return !isLodged(table, creature, resting) && isUnderSky(squareOf(table, creature));
}
