import { type Creature, PARTY } from "../model/creature.ts";
import { holderOf, placesOf, type Table } from "../model/table.ts";
import { putSeat } from "./seats.ts";

/**
 * A rival whose character the GM has hidden, or put on another side, must not be shown where it is taken. This keeps
 * their seat's `leftIn` true, and is called when a creature has been edited or revealed, or is about to leave its scene.
 */
export function noteWhereRivalWaits(table: Table, creature: Creature): void {
  const holder = holderOf(table, creature);
  if (!holder || holder.side === PARTY) return;
  const { leftIn, ...seat } = holder;
  const isWaiting = placesOf(table, holder).length === 0;
  if (isWaiting && !leftIn) putSeat(table, { ...seat, leftIn: creature.scene });
  if (!isWaiting && leftIn) putSeat(table, seat);
}
