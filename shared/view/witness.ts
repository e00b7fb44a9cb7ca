import { recentAnswers } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { PARTY } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import { creaturesIn, sceneOf } from "../model/table.ts";
import type { Field } from "../sight/field.ts";
import type { Vision } from "../sight/vision.ts";
import { lastingVisionOf, visionOf } from "../sight/vision.ts";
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

export function witnessOf(table: Table, audience: Audience, look = visionOf): Witness {
  if (audience === "gm") return ALL_SEEING;
  const side = eyesOf(table, audience);
  let latest: Vantage | undefined;
  const vantages = new Map<Scene, Vantage>();

  function vantageOn(scene: Scene): Vantage {
    latest = vantages.get(scene) ?? {
      scene,
      isShown: isShownTo(table, audience, scene.id),
      planes: planesSeenBy(table, scene, side ?? PARTY),
      vision: undefined,
    };
    vantages.set(scene, latest);
    return latest;
  }

  function visionFrom(vantage: Vantage): Vision | null {
    const { scene } = vantage;
    if (side === undefined || scene.fog === "off" || scene.fogged) return null;
    vantage.vision ??= look(table, scene, side);
    return vantage.vision;
  }

  return {
    fieldIn: (scene) => visionFrom(vantageOn(scene))?.field ?? null,
    sees(creature) {
      if (creature.hidden) return false;
      const vantage = latest?.scene.id === creature.scene ? latest : vantageOn(sceneOf(table, creature));
      if (!vantage.isShown) return false;
      if (side === undefined || creature.side === side) return true;
      if (visionFrom(vantage)?.covers(creature) === false) return false;
      return vantage.planes.has(creature.plane) && !sneaksPast(creature, side);
    },
  };
}

/** The same for a real table, on which no rule writes. Its log and all of its views then share one look at each scene. */
export function lastingWitnessOf(table: Table, audience: Audience): Witness {
  return witnessOf(table, audience, lastingVisionOf);
}

const recentSightings = recentAnswers<readonly Creature[]>(2);

/** Who an audience sees in a scene of a real table. Spectators mostly look through the party's eyes, and share its list. */
export function seenBy(table: Table, audience: Audience, scene: Scene): readonly Creature[] {
  if (audience === "gm") return creaturesIn(table, scene);
  if (!isShownTo(table, audience, scene.id)) return [];
  return recentSightings([table, scene, eyesOf(table, audience)], () =>
    creaturesIn(table, scene).filter(lastingWitnessOf(table, audience).sees),
  );
}

/** Whether an audience is shown a creature's scene, but not the creature. */
export function isUnseenBy(table: Table, audience: Audience, creature: Creature): boolean {
  return isShownTo(table, audience, creature.scene) && !witnessOf(table, audience).sees(creature);
}

/** Whether a creature is sneaking, and another side has yet to notice it. */
export function sneaksPast(creature: Creature, side: string): boolean {
  return creature.side !== side && creature.sneak !== null && !creature.sneak.noticedBy.includes(side);
}
