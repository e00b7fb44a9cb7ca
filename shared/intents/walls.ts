import { onMap } from "../board/squares.ts";
import type { Game } from "../engine/game.ts";
import { tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { lookUp, samePoint, without } from "../model/basics.ts";
import { LIMITS } from "../model/limits.ts";
import { counted } from "../model/words.ts";
import type { Fields } from "../protocol/commands.ts";
export function addWall(game: Game, { from, to, kind = "wall" }: Fields<"add-wall">): void {
  const { scene } = game;
  if (samePoint(from, to)) refuse("A wall needs two different ends.");
  if (![from, to].every((end) => onMap(scene, end, 0))) refuse("That wall is off the map.");
  if (Object.keys(scene.walls).length >= LIMITS.walls) refuse(`A map holds at most ${LIMITS.walls} wall segments.`);
  scene.walls = { ...scene.walls, [game.dice.newId()]: { from, to, kind, open: false } };
  tell(game, { kind: "gm", text: [`The GM draws a ${kind}.`] });
}

export function removeWalls(game: Game, { walls }: Fields<"remove-walls">): void {
  const { scene } = game;
  const found = walls.filter((id) => lookUp(scene.walls, id));
  if (found.length === 0) refuse("That wall is already gone.");
  scene.walls = without(scene.walls, found);
  tell(game, { kind: "gm", text: [`The GM removes ${counted(found.length, "wall")}.`] });
}
