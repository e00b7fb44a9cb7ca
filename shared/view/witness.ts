import { memoised } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { PARTY } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import { sceneOf } from "../model/table.ts";
import type { Field } from "../sight/field.ts";
import { visionOf } from "../sight/vision.ts";
import { planesSeenBy } from "../world/planes.ts";
import type { Audience } from "./knowledge.ts";
import { eyesOf, isShownTo } from "./knowledge.ts";
/** What one audience can make out at one moment. */
export interface Witness {
  sees(creature: Creature): boolean;
  /** What is in sight of a scene; null where no fog applies. */
  fieldIn(scene: Scene): Field | null;
}

export function witnessOf(table: Table, audience: Audience): Witness {
  const side = eyesOf(table, audience);
  const isShown = memoised((scene: Scene) => isShownTo(table, audience, scene.id));
  const visionIn = memoised((scene: Scene) =>
    side === undefined || scene.fog === "off" || scene.fogged ? null : visionOf(table, scene, side),
  );
  const planesIn = memoised((scene: Scene) => planesSeenBy(table, scene, side ?? PARTY));
  return {
    fieldIn: (scene) => visionIn(scene)?.field ?? null,
    sees(creature) {
      if (audience === "gm") return true;
      const scene = sceneOf(table, creature);
      if (creature.hidden || !isShown(scene)) return false;
      if (side === undefined || creature.side === side) return true;
      if (!planesIn(scene).has(creature.plane)) return false;
      if (creature.sneak && !creature.sneak.noticedBy.includes(side)) return false;
      return visionIn(scene)?.covers(creature) ?? true;
    },
  };
}
