import { lookUp } from "../model/basics.ts";
import { homeScene, isWaitingRival, type Table } from "../model/table.ts";
import { putSeat } from "./seats.ts";

/**
 * A rival whose characters the GM has hidden, or put on another side, must not be shown where they are taken. Many
 * edits can begin or end that wait, so each seat's `leftIn` is brought up to date after all of them.
 */
export function noteWhereRivalsWait(before: Table, table: Table): void {
  for (const holder of Object.values(table.seats)) {
    const isWaiting = isWaitingRival(table, holder);
    if (isWaiting === (holder.leftIn !== undefined)) continue;
    const { leftIn, ...seat } = holder;
    const was = lookUp(before.seats, seat.id);
    // What they saw for another side is no longer theirs to watch.
    const place = was?.side === seat.side ? homeScene(before, was) : homeScene(table, seat);
    putSeat(table, isWaiting ? { ...seat, leftIn: place.id } : seat);
  }
}

/** Taking back a reveal sends a rival back to where they waited before it. */
export function restoreWaitingPlaces(past: Table, table: Table): void {
  for (const seat of Object.values(table.seats)) {
    const { side, leftIn } = lookUp(past.seats, seat.id) ?? seat;
    if (leftIn && !seat.leftIn && side === seat.side && isWaitingRival(table, seat))
      putSeat(table, { ...seat, leftIn });
  }
}
