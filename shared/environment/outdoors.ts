import { squareOf } from "../board/space.ts";
import { isUnderSky } from "../board/squares.ts";
import type { Creature } from "../model/creature.ts";
import { sceneOf, type Table } from "../model/table.ts";

/** Whoever rests in a settlement has a roof there, wherever their token stands. */
export function isOutdoors(table: Table, creature: Creature): boolean {
  const { safe, rest } = sceneOf(table, creature);
  return !(safe && rest?.creatures.includes(creature.id)) && isUnderSky(squareOf(table, creature));
}
