import { levelOf } from "../board/space.ts";
import { has, lift } from "../creature/conditions.ts";
import type { Game } from "../engine/game.ts";
import type { Creature } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import { creaturesIn } from "../model/table.ts";
import { startFall } from "./falling.ts";

/** A climber hangs on the cliff, and so stays at its level however the ground beneath changes, until that reaches it. */
export function keepHold(scene: Scene, climber: Creature, level: number): void {
  climber.altitude = Math.max(0, climber.altitude + level - levelOf(scene, climber));
  if (climber.altitude === 0) lift(climber, "climbing");
}

/** Notes how high everyone is. Once the ground has changed, what it returns drops those whom that has left in the air. */
export function beforeGroundShifts(game: Game, scene: Scene): () => void {
  const levels = creaturesIn(game.table, scene).map((creature) => [creature, levelOf(scene, creature)] as const);
  return () => {
    for (const [creature, level] of levels) {
      const drop = level - levelOf(scene, creature);
      if (has(creature, "climbing")) keepHold(scene, creature, level);
      else if (drop > 0) {
        creature.altitude += drop;
        if (!creature.fall) startFall(game, creature, false);
      }
    }
  };
}
