import type { Game } from "../engine/game.ts";
import { confide } from "../engine/game.ts";
import type { Encounter } from "../model/world.ts";
/** One roll on a weighted table. Only the GM reads it, and decides what comes of it. */
export function rollEncounter(game: Game, encounters: readonly Encounter[]): Encounter | undefined {
  const sides = encounters.reduce((sum, { weight }) => sum + weight, 0);
  if (sides === 0) return undefined;
  const face = game.dice.roll(sides, "");
  let reached = 0;
  const met = encounters.find(({ weight }) => {
    reached += weight;
    return face <= reached;
  });
  confide(game, `Encounter, ${face} on d${sides}: ${met?.text}`);
  return met;
}
