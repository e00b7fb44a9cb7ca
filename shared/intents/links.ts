import { type Game, tell } from "../engine/game.ts";
import type { Fields } from "../protocol/commands.ts";
import { putSeat, seatNamed } from "./seats.ts";

// Keys are no part of a table. These tell its GMs, and whoever's seat it is, what has been done with them.

/** Counting a renewal is what makes everyone in that seat show their key again. */
export function seatLinked(game: Game, { by, seat: id, renewed }: Fields<"seat-linked">): void {
  const [maker, seat] = [seatNamed(game.table, by), seatNamed(game.table, id)];
  if (renewed) putSeat(game.table, { ...seat, renewals: (seat.renewals ?? 0) + 1 });
  const whose = by === id ? "their own" : `${seat.name}'s`;
  const deed = renewed ? `stops the old links to ${whose} seat` : `makes a link to ${whose} seat`;
  tell(game, { kind: "gm", text: [`${maker.name} ${deed}.`], scene: null, only: [id] });
}

export function inviteRenewed(game: Game, { by, role }: Fields<"invite-renewed">): void {
  const text = `${seatNamed(game.table, by).name} renews the ${role === "gm" ? "GM" : role} link.`;
  tell(game, { kind: "gm", text: [text], scene: null, only: [] });
}
