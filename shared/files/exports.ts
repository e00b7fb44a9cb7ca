import type { Creature } from "../model/creature.ts";
import type { CreatureDesign, Library } from "../model/library.ts";

export const CHARACTER_FORMAT = "metanoia-table/character";
export const PACK_FORMAT = "metanoia-table/pack";
export const CONTENT_VERSION = 1;

/** What a creature is, apart from where it is and what the fight has done to it. */
export function designOf(creature: Creature): CreatureDesign {
  const { name, icon, side, playable, size, level, pointBuy, scores, skills, traits, cybernetics, lacks } = creature;
  const { speed, lamp, dr, dt, maxHp, maxSp, maxMp, materials, powers, notes, answers } = creature;
  const items = creature.items.map(({ id, ...item }) => item);
  return {
    ...{ name, icon, side, playable, size, level, pointBuy, scores, skills, traits, cybernetics, lacks },
    ...{ speed, lamp, dr, dt, maxHp, maxSp, maxMp, items, materials, powers, notes, answers },
  };
}

export function characterFile(creature: Creature): string {
  const { hp, sp, mp } = creature;
  return JSON.stringify(
    { format: CHARACTER_FORMAT, version: CONTENT_VERSION, character: { ...designOf(creature), hp, sp, mp } },
    null,
    2,
  );
}

export function packFile(library: Library): string {
  return JSON.stringify({ format: PACK_FORMAT, version: CONTENT_VERSION, ...library }, null, 2);
}
