import type { Id } from "../model/basics.ts";
import { lookUp, sameData } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Table } from "../model/table.ts";
import { playerOf, sceneOf } from "../model/table.ts";
import type { Heard } from "../view/perceive.ts";
import { entriesFor } from "../view/perceive.ts";
import { lastingWitnessOf, seenBy } from "../view/witness.ts";
/**
 * The creature that moved, if a record was a player's move and nothing more: no die, no reaction, nothing newly seen.
 * It is judged by what their side was told, so that being allowed to take a move back gives no secret away.
 */
export function harmlessMover(before: Table, after: Table, heard: readonly Heard[]): Id | undefined {
  const mover = lookUp(after.creatures, heard.find(({ entry }) => entry.cue?.kind === "walk")?.entry.cue?.who);
  const was = mover && before.scenes[mover.scene];
  if (!mover || !was || mover.sneak || !playerOf(after, mover)) return undefined;
  const audience = `side:${mover.side}` as const;
  const scene = sceneOf(after, mover);
  const told = entriesFor(heard, [audience]).map(({ kind }) => kind);
  const isQuiet = sameData(told, ["action", "cue"]) && scene.stack.length === 0;
  if (!isQuiet || scene.explored !== was.explored || scene.recalled !== was.recalled) return undefined;
  const then = lastingWitnessOf(before, audience);
  const isNew = (creature: Creature): boolean => !then.sees(before.creatures[creature.id] ?? creature);
  return seenBy(after, audience, scene).some(isNew) ? undefined : mover.id;
}
