import type { Game } from "../engine/game.ts";
import type { Creature } from "../model/creature.ts";
import { keepFalling } from "./falling.ts";
import { treadOn } from "./footing.ts";
import { meetSurroundings } from "./surroundings.ts";

/** What a square does to one that has walked, climbed or come down there by choice. It returns as `treadOn` does. */
export function touchDown(game: Game, creature: Creature, alreadyHurt: boolean): boolean {
  const isHurt = treadOn(game, creature, alreadyHurt);
  meetSurroundings(game, creature, true);
  return isHurt;
}

/** One more round of a fall. If that ends a drop that was made by choice, the ground is trodden on. */
export function fallForRound(game: Game, creature: Creature): void {
  const isByChoice = creature.fall?.deliberate;
  keepFalling(game, creature);
  if (isByChoice && !creature.fall) touchDown(game, creature, false);
}
