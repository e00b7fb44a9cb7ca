import type { Game } from "../engine/game.ts";
import type { Creature } from "../model/creature.ts";
import { treadOn } from "./footing.ts";
import { meetSurroundings } from "./surroundings.ts";

/** What a square does to one that has walked, climbed or come down there by choice. It returns as `treadOn` does. */
export function touchDown(game: Game, creature: Creature, alreadyHurt: boolean): boolean {
  const isHurt = treadOn(game, creature, alreadyHurt);
  meetSurroundings(game, creature, true);
  return isHurt;
}
