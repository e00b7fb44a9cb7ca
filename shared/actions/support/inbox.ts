import { isSolo } from "../../autopilot/piloting.ts";
import type { Game } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Creature } from "../../model/creature.ts";
import { LIMITS } from "../../model/limits.ts";
import type { Question, Table } from "../../model/table.ts";

export function checkInboxRoom(table: Table): void {
  if (isSolo(table)) refuse("This fight has no GM to answer that.");
  if (Object.keys(table.inbox).length >= LIMITS.inbox) refuse("The GM's inbox is full. Ask them to clear some of it.");
}

/** Leaves a question for the GM. Play goes on meanwhile. */
export function askGm(game: Game, asker: Creature, subject: string, details: Partial<Question>): void {
  const question = {
    creature: asker.id,
    title: `${asker.name}: ${subject}`,
    text: "",
    sums: [],
    guidance: "",
    ...details,
  };
  game.table.inbox = { ...game.table.inbox, [game.dice.newId()]: question };
}
