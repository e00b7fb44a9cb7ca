import type { Game } from "../engine/game.ts";
import { confide, creatureNamed, tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import type { Id } from "../model/basics.ts";
import { LIMITS } from "../model/limits.ts";
import { SHOWS_HANDOUT } from "../model/log.ts";
import type { Table } from "../model/table.ts";
import type { Fields } from "../protocol/commands.ts";
import { earliestHour } from "../world/timers.ts";

// Pictures arrive over HTTP. The route checks the sender and stores the file, and then the table is told of it here.

export function checkRoomForScene(table: Table): void {
  if (Object.keys(table.scenes).length >= LIMITS.scenes) refuse(`A table holds at most ${LIMITS.scenes} scenes.`);
}

export function importScene(game: Game, { scene }: Fields<"import-scene">): void {
  const { table } = game;
  checkRoomForScene(table);
  table.scenes[scene.id] = { ...scene, ...earliestHour(table, game.scene), stack: [], prompts: [] };
  confide(game, `A new scene: ${scene.name}.`);
}

export function setPortrait({ table }: Game, { creature, portrait }: Fields<"set-portrait">): void {
  creatureNamed(table, creature).portrait = portrait;
}

export function setHandout(game: Game, { handout }: Fields<"set-handout">): void {
  game.table.handout = handout;
  if (handout) tell(game, { kind: "gm", text: [`${SHOWS_HANDOUT}${handout.title}.`], scene: null });
}

/** Every stored picture that a table refers to. What is not listed here may be reclaimed. */
export function picturesOf({ scenes, creatures, handout }: Table): Id[] {
  return [
    ...Object.values(scenes).map(({ picture }) => picture?.id),
    ...Object.values(creatures).map(({ portrait }) => portrait),
    handout?.picture,
  ].flatMap((id) => id ?? []);
}
