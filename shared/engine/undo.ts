import { lookUp } from "../model/basics.ts";
import type { Phrase } from "../model/log.ts";
import type { Table } from "../model/table.ts";
import { draftOf, type Game, tell } from "./game.ts";

/** A step that Undo can take back, described as the GM read it and, if they read of it at all, as everyone did. */
export interface UndoStep {
  readonly label: string;
  readonly publicLabel: Phrase | null;
}

/** Puts the game back as it was. Seats, the pause and standing answers are about people, so they stay as they are. */
export function rewind(game: Game, past: Table, step: UndoStep): void {
  const { table } = game;
  const restored = draftOf(past);
  for (const creature of Object.values(restored.creatures)) {
    creature.answers = lookUp(table.creatures, creature.id)?.answers ?? creature.answers;
  }
  for (const scene of Object.values(restored.scenes)) {
    // The undone action may be first in the old queue, and would start again at once.
    scene.queue = [];
    scene.prompts = scene.prompts.map((prompt) => ({ ...prompt, id: game.dice.newId() }));
  }
  const { name, settings, clock, activeScene, creatures, scenes } = restored;
  Object.assign(table, { name, settings, clock, activeScene, creatures, scenes });

  if (step.publicLabel) tell(game, { kind: "gm", text: ["Undone by the GM: ", ...step.publicLabel] });
  else tell(game, { kind: "gm", text: [`Undone by the GM: ${step.label}`], only: [] });
}
