import { isSolo } from "../../autopilot/piloting.ts";
import type { Game } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { lookUp } from "../../model/basics.ts";
import type { Creature } from "../../model/creature.ts";
import { LIMITS } from "../../model/limits.ts";
import { playerOf, type Question, type Seat, type Table } from "../../model/table.ts";

export function checkGmCanAnswer(table: Table): void {
  if (isSolo(table)) refuse("This fight has no GM to answer that.");
  checkInboxRoom(table);
}

export function checkInboxRoom({ inbox }: Table): void {
  if (Object.keys(inbox).length >= LIMITS.inbox) refuse("The GM's inbox is full. Ask them to clear some of it.");
}

/** Whoever asked, while they play that creature or are on the side that asked. Or else its new player, on that side. */
export function awaitingAnswer(table: Table, question: Question): Seat | undefined {
  const creature = lookUp(table.creatures, question.creature);
  const player = creature && playerOf(table, creature);
  const asker = lookUp(table.seats, question.seat);
  if (asker && asker === player) return asker;
  const side = question.side ?? creature?.side;
  return [asker, player].find((seat) => seat?.role === "player" && seat.side === side);
}

/** The inbox as the GM is sent it, each `seat` being the one that a reply would reach. Their view has only one scene's creatures. */
export function addressedInbox(table: Table): Table["inbox"] {
  const questions = Object.entries(table.inbox);
  if (questions.every(([, question]) => awaitingAnswer(table, question)?.id === question.seat)) return table.inbox;
  return Object.fromEntries(
    questions.map(([id, question]) => [id, { ...question, seat: awaitingAnswer(table, question)?.id }]),
  );
}

/** Leaves a question for the GM. Play goes on meanwhile. */
export function askGm(game: Game, asker: Creature, subject: string, details: Partial<Question>): void {
  const player = playerOf(game.table, asker);
  const question = {
    creature: asker.id,
    ...(player && { seat: player.id }),
    side: asker.side,
    title: `${asker.name}: ${subject}`,
    text: "",
    sums: [],
    guidance: "",
    ...details,
  };
  game.table.inbox = { ...game.table.inbox, [game.dice.newId()]: question };
}
