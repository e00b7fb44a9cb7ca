import type { Creature } from "../model/creature.ts";
import { PARTY } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import { sceneOf } from "../model/table.ts";
import type { Field } from "../sight/field.ts";
import type { Vision } from "../sight/vision.ts";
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

const ALL_SEEING: Witness = { sees: () => true, fieldIn: () => null };

/** What an audience has to go on in one scene. */
interface Vantage {
  readonly scene: Scene;
  readonly isShown: boolean;
  readonly planes: ReadonlySet<string>;
  /** Worked out when first needed. */
  vision: Vision | undefined;
}

export function witnessOf(table: Table, audience: Audience): Witness {
  if (audience === "gm") return ALL_SEEING;
  const side = eyesOf(table, audience);
  const vantages: Vantage[] = [];

  function vantageOn(scene: Scene): Vantage {
    for (const known of vantages) if (known.scene === scene) return known;
    const planes = planesSeenBy(table, scene, side ?? PARTY);
    const vantage = { scene, isShown: isShownTo(table, audience, scene.id), planes, vision: undefined };
    vantages.push(vantage);
    return vantage;
  }

  function visionIn(scene: Scene): Vision | null {
    if (side === undefined || scene.fog === "off" || scene.fogged) return null;
    const vantage = vantageOn(scene);
    vantage.vision ??= visionOf(table, scene, side);
    return vantage.vision;
  }

  return {
    fieldIn: (scene) => visionIn(scene)?.field ?? null,
    sees(creature) {
      if (creature.hidden) return false;
      const first = vantages[0];
      const { scene, isShown, planes } =
        first?.scene.id === creature.scene ? first : vantageOn(sceneOf(table, creature));
      if (!isShown) return false;
      if (side === undefined || creature.side === side) return true;
      if (visionIn(scene)?.covers(creature) === false) return false;
      return planes.has(creature.plane) && (!creature.sneak || creature.sneak.noticedBy.includes(side));
    },
  };
}
