import { protectionOf } from "../creature/gear.ts";
import type { Creature } from "../model/creature.ts";
import { addUp, nonZero, type Term } from "../model/log.ts";
import { type Clash, weaponModifier } from "./clash.ts";
import { blockTerms } from "./defence.ts";

const MAX_DR = 80;
const DT_PER_EXCESS_DR = 5;

export interface Blow {
  /** The face of the weapon's damage die. */
  readonly face: number;
  readonly critical: boolean;
  readonly blocked: boolean;
}

export interface Damage {
  readonly total: number;
  readonly terms: readonly Term[];
}

/** A creature's DR as a percentage, and its passive DT. */
export function toughnessOf(creature: Creature): { dr: number; dt: number } {
  const armour = protectionOf(creature);
  const dr = armour.reduce((total, piece) => total + piece.dr, creature.dr);
  const dt = armour.reduce((total, piece) => total + piece.dt, creature.dt);
  return { dr: Math.min(dr, MAX_DR), dt: dt + Math.max(0, dr - MAX_DR) * DT_PER_EXCESS_DR };
}

/** Die, modifier, critical, DR, one rounding, passive DT, then Block. */
export function damageOf({ attacker, target, arm }: Clash, { face, critical, blocked }: Blow): Damage {
  const modifier = weaponModifier(attacker, arm);
  const { dr, dt } = toughnessOf(target);
  const multiplier = critical ? arm.crit : 1;

  // Kept as a fraction of whole numbers until the one division, so nothing drifts.
  const numerator = (arm.damage * face + addUp([modifier]) * arm.die) * multiplier * (100 - dr);
  const reduced = Math.floor(numerator / (arm.die * 100));
  const block = blocked ? Math.max(0, addUp(blockTerms(target))) : 0;

  const rolled = Math.round((arm.damage * face * 100) / arm.die) / 100;
  const terms = nonZero([
    [arm.die > 1 ? `(${face} on d${arm.die} of ${arm.damage})` : "weapon", rolled],
    modifier,
    ["critical", critical ? `×${multiplier}` : 0],
    ["DR", dr ? `− ${dr}%` : 0],
    ["passive DT", -dt],
    ["Block", -block],
  ]);
  return { total: Math.max(0, reduced - dt - block), terms };
}
