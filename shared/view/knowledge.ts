import type { Id } from "../model/basics.ts";
import { memoised } from "../model/basics.ts";
import { PARTY } from "../model/creature.ts";
import type { Seat, Table } from "../model/table.ts";
import { homeScene, placesOf } from "../model/table.ts";

/** Those who know the same things: the GMs, the players of one side, or the spectators. */
export type Audience = "gm" | "spectators" | `side:${string}`;

export function audienceOf(seat: Seat): Audience {
  return seat.role === "gm" ? "gm" : `side:${seat.side}`;
}

/** The sides that players are on, or that a newcomer would join. */
export function playersSides({ seats }: Table): readonly string[] {
  return sidesOfSeats(seats);
}

const sidesOfSeats = memoised((seats: Table["seats"]) => [
  ...new Set([PARTY, ...Object.values(seats).flatMap(({ role, side }) => (role === "player" ? side : []))]),
]);

export function audiencesOf(table: Table): Audience[] {
  return ["gm", "spectators", ...playersSides(table).map((side): Audience => `side:${side}`)];
}

/** The side through whose eyes an audience looks. Undefined for those who see past fog. */
export function eyesOf({ settings }: Table, audience: Audience): string | undefined {
  if (audience === "spectators") return settings.spectatorView === "party" ? PARTY : undefined;
  return audience === "gm" ? undefined : audience.slice("side:".length);
}

export function goesWithGroup(audience: Audience): boolean {
  return audience === "spectators" || audience === `side:${PARTY}`;
}

/** A side is shown the scenes that its players are in. Any other is the GM's preparation, or a rival's business. */
export function isShownTo(table: Table, audience: Audience, scene: Id): boolean {
  if (audience === "gm") return true;
  if (scene === table.activeScene && goesWithGroup(audience)) return true;
  const isThere = (seat: Seat): boolean => homeScene(table, seat).id === scene || placesOf(table, seat).includes(scene);
  return Object.values(table.seats).some((seat) => audienceOf(seat) === audience && isThere(seat));
}

export function knowsNumbersOf(table: Table, audience: Audience, side: string): boolean {
  if (audience === "gm" || table.settings.showNumbers) return true;
  return audience === `side:${side}` || (audience === "spectators" && side === PARTY);
}
