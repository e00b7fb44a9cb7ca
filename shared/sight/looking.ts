import type { Game } from "../engine/game.ts";
import { latestAnswers } from "../model/basics.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import { creaturesIn } from "../model/table.ts";
import { isShownTo, playersSides } from "../view/knowledge.ts";
import { remember } from "./memory.ts";
import { watchForSneak } from "./sneaking.ts";
import { visionOf } from "./vision.ts";

const lastLooks = latestAnswers<{ explored?: Scene["explored"]; recalled?: Scene["recalled"] }>();

/** The sides that keep a memory of this scene: those of the players, once they are there. */
export function sidesLookingAt(table: Table, scene: Scene): string[] {
  return playersSides(table).filter((side) => isShownTo(table, `side:${side}`, scene.id));
}

/** Lets everyone see what there is to see, after anything at all has changed. */
export function lookAround(game: Game, scene: Scene): void {
  const { table } = game;
  for (const creature of creaturesIn(table, scene)) watchForSneak(game, scene, creature);
  if (scene.fog === "off") return;
  for (const side of sidesLookingAt(table, scene)) {
    const { field } = visionOf(table, scene, side);
    const { walls, chunks, zones, weather, nodes, loot } = scene;
    const last = lastLooks(field, [side, walls, chunks, zones, weather, nodes, loot], () => ({}));
    if (last.explored === scene.explored && last.recalled === scene.recalled) continue;
    remember(scene, `side:${side}`, field);
    Object.assign(last, { explored: scene.explored, recalled: scene.recalled });
  }
}
