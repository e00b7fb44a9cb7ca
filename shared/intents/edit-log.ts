import { type Game, tell } from "../engine/game.ts";

/**
 * Logs an edit to the map for the GMs alone. Were ordinary edits told to everyone, a missing line or a short count
 * would show that an edit had touched a secret door or something hidden.
 */
export function logEdit(game: Game, text: string): void {
  tell(game, { kind: "gm", text: [text], only: [] });
}

/** Whether the whole group can see everything on this map that is not hidden. */
export function isInPlainView({ table, scene }: Game): boolean {
  return scene.fog === "off" && scene.id === table.activeScene;
}
