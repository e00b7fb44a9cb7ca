import { levelOf, occupantAt } from "../board/space.ts";
import { has, lift } from "../creature/conditions.ts";
import { isLeaping } from "../engine/frames.ts";
import type { Game } from "../engine/game.ts";
import type { Creature } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import { creaturesIn } from "../model/table.ts";
import { keepFalling, startFall, tellOfTumble, tumbleOf } from "./falling.ts";

/** A climber hangs on the cliff, and so stays at its level however the ground beneath changes, until that reaches it. */
export function keepHold(scene: Scene, climber: Creature, level: number): void {
  climber.altitude = Math.max(0, climber.altitude + level - levelOf(scene, climber));
  if (climber.altitude === 0) lift(climber, "climbing");
}

/** Whoever is in the air stays at their level, and whoever is on the ground rises with it or is left above it. */
function meetNewGround(game: Game, scene: Scene, creature: Creature, level: number): void {
  const drop = level - levelOf(scene, creature);
  if (drop === 0) return;
  creature.altitude = Math.max(0, creature.altitude + drop);
  if (drop > 0) lift(creature, "buried");
  if (isLeaping(scene, creature.id)) return;
  if (!creature.fall) startFall(game, creature, false);
  else if (creature.altitude === 0) keepFalling(game, creature);
}

/** Ground that has risen to a floater or a climber may have brought someone else up with it. */
function makeWay(game: Game, creature: Creature): void {
  const tumble = occupantAt(game.table, creature, creature.at, creature.altitude) && tumbleOf(game.table, creature);
  if (!tumble) return;
  tellOfTumble(game, creature);
  creature.at = tumble.at;
  creature.altitude += tumble.drop;
  startFall(game, creature, false);
}

/** Notes how high everyone is. Once the ground has changed, what it returns drops those whom that has left in the air. */
export function beforeGroundShifts(game: Game, scene: Scene): () => void {
  const levels = creaturesIn(game.table, scene).map((creature) => [creature, levelOf(scene, creature)] as const);
  return () => {
    for (const [creature, level] of levels) {
      const { altitude } = creature;
      if (has(creature, "climbing")) keepHold(scene, creature, level);
      else meetNewGround(game, scene, creature, level);
      if (creature.altitude < altitude && !creature.fall && !isLeaping(scene, creature.id)) makeWay(game, creature);
    }
  };
}
