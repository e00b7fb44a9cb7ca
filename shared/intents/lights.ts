import { onMap } from "../board/squares.ts";
import type { Game } from "../engine/game.ts";
import { confide } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { lookUp } from "../model/basics.ts";
import { LIMITS } from "../model/limits.ts";
import type { Fields } from "../protocol/commands.ts";

export function putLight(game: Game, { id, light }: Fields<"put-light">): void {
  const { scene } = game;
  if (!onMap(scene, light.at, 0)) refuse("That light is off the map.");
  if (id && !lookUp(scene.lights, id)) refuse("That light is no longer on the map.");
  if (!id && Object.keys(scene.lights).length >= LIMITS.lights) refuse(`A map holds at most ${LIMITS.lights} lights.`);
  scene.lights = { ...scene.lights, [id ?? game.dice.newId()]: light };
  confide(game, `The GM ${id ? "changes" : "places"} a light.`);
}
