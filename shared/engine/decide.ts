import { rouseTheIdle } from "../autopilot/rousing.ts";
import { carryOut } from "../intents/carry-out.ts";
import { noteWhereRivalsWait } from "../intents/waiting-rivals.ts";
import type { GameEvent } from "../model/events.ts";
import type { Note } from "../model/log.ts";
import type { Table } from "../model/table.ts";
import type { Command } from "../protocol/commands.ts";
import { lookAround } from "../sight/looking.ts";
import { changesBetween } from "./diff.ts";
import { type Game, newGame, type Outside } from "./game.ts";
import { type Attempt, attempt } from "./refusal.ts";
import { settle } from "./stack.ts";

export interface Decision {
  readonly events: readonly GameEvent[];
  /** An action began or the GM edited something: Undo comes back to just before this. */
  readonly undoable: boolean;
}

/** Runs rules on a draft, lets the table settle, and reports what changed. The table itself is untouched. */
export function decideWith(table: Table, outside: Outside, rules: (game: Game) => void): Attempt<Decision> {
  return attempt(() => {
    const game = newGame(table, outside);
    rules(game);
    noteWhereRivalsWait(table, game.table);
    for (const scene of Object.values(game.table.scenes)) {
      settle(game, scene);
      lookAround(game, scene);
      rouseTheIdle(game.table, scene);
    }
    // Outside a step, a line about the GM or about people tells of seats, autopilots and the like, which Undo passes over.
    const marked = (note: Note): Note => (note.kind === "gm" && !game.undoable ? { ...note, stands: true } : note);
    const notes = game.notes.map((note): GameEvent => ({ kind: "note", note: marked(note) }));
    return { events: [...changesBetween(table, game.table), ...notes], undoable: game.undoable };
  });
}

/** The one way into the rules: events for `applyAll`, or a reason that a player can act on. */
export function decide(table: Table, command: Command, outside: Outside): Attempt<Decision> {
  return decideWith(table, outside, (game) => carryOut(game, command));
}
