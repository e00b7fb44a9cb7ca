import { lookUp } from "../model/basics.ts";
import type { Phrase } from "../model/log.ts";
import type { Table } from "../model/table.ts";
import { withoutHidden } from "../view/knowledge.ts";
import { changesBetween } from "./diff.ts";
import { draftOf, type Game, tell } from "./game.ts";

/** A step that Undo can take back, described as the GM read it and, if they read of it at all, as everyone did. */
export interface UndoStep {
  readonly label: string;
  readonly publicLabel: Phrase | null;
  /** An edit made while a prompt was open. The answer that follows is then a step of its own. */
  readonly interrupts: boolean;
}

/** Puts the game back as it was. Seats, the pause, standing answers, notes, the inbox and the library are people's, and stay. */
export function rewind(game: Game, past: Table, step: UndoStep): void {
  const { table } = game;
  const restored = draftOf(past);
  for (const creature of Object.values(restored.creatures)) {
    const { answers, notes } = lookUp(table.creatures, creature.id) ?? creature;
    Object.assign(creature, { answers, notes });
  }
  for (const scene of Object.values(restored.scenes)) {
    // What waits now still waits. The old queue may hold the undone action, which would start again at once.
    scene.queue = (table.scenes[scene.id]?.queue ?? []).filter(({ actor }) => lookUp(restored.creatures, actor));
    scene.prompts = scene.prompts.map((prompt) => ({ ...prompt, id: game.dice.newId() }));
  }
  const isNoticed =
    changesBetween(
      withoutHidden(table),
      withoutHidden({ ...table, creatures: restored.creatures, scenes: restored.scenes }),
    ).length > 0;
  const { name, settings, clock, activeScene, creatures, scenes } = restored;
  Object.assign(table, { name, settings, clock, activeScene, creatures, scenes });

  if (step.publicLabel) {
    tell(game, { kind: "gm", text: ["Undone by the GM: ", ...step.publicLabel] });
    return;
  }
  if (isNoticed) tell(game, { kind: "gm", text: ["The GM undoes the last step."] });
  tell(game, { kind: "gm", text: [`Undone by the GM: ${step.label}`], only: [] });
}
