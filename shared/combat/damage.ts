import { has } from "../creature/conditions.ts";
import { protectionOf } from "../creature/gear.ts";
import { score, throwFactor } from "../creature/stats.ts";
import { fuelAround } from "../environment/air.ts";
import type { Creature } from "../model/creature.ts";
import { addUp, dieLabel, nonZero, type Term } from "../model/log.ts";
import { type Clash, weaponModifier } from "./clash.ts";

const MAX_DR = 80;
const DT_PER_EXCESS_DR = 5;
const BLOCK_DT = 50;
const BLIND_BLOCK_DT = 25;
export const AIMED_PERCENT = { upper: 120, lower: 80 } as const;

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

export function blockTerms(blocker: Creature): Term[] {
  const shields = protectionOf(blocker).reduce((total, armour) => total + armour.block, 0);
  return nonZero([
    ["Block", has(blocker, "blinded") ? BLIND_BLOCK_DT : BLOCK_DT],
    ["Fortitude", score(blocker, "fortitude")],
    ["shield", shields],
  ]);
}

/** Damage that is no weapon's. Passive DT applies to everything. */
export function throughArmour(
  target: Creature,
  [label, amount]: readonly [string, number],
  only?: "passive DT only",
): Damage {
  const toughness = toughnessOf(target);
  const dr = only ? 0 : toughness.dr;
  const terms = nonZero([
    [label, Math.round(amount * 100) / 100],
    ["DR", dr ? `− ${dr}%` : 0],
    ["passive DT", -toughness.dt],
  ]);
  return { total: Math.max(0, Math.floor((amount * (100 - dr)) / 100) - toughness.dt), terms };
}

/** Die, modifier, Aim, critical, DR, one rounding, passive DT, then Block. */
export function damageOf({ table, attacker, target, arm, strike }: Clash, { face, critical, blocked }: Blow): Damage {
  const modifier = weaponModifier(attacker, arm);
  const { dr, dt } = toughnessOf(target);
  const multiplier = critical ? arm.crit : 1;
  const aimed = strike.aim ? AIMED_PERCENT[strike.aim] : 100;

  const thinAir = arm.kind === "thrown" && throwFactor(table, attacker) > 1 ? 2 : 1;
  const fuel = fuelAround(table, target, strike.fire);

  // Kept as a fraction of whole numbers until the one division, so nothing drifts.
  const numerator = (arm.damage * face + addUp([modifier]) * arm.die) * aimed * multiplier * fuel * (100 - dr);
  const reduced = Math.floor(numerator / (arm.die * 100 * 100 * thinAir));
  const block = blocked ? Math.max(0, addUp(blockTerms(target))) : 0;

  const rolled = Math.round((arm.damage * face * 100) / arm.die) / 100;
  const terms = nonZero([
    [arm.die > 1 ? dieLabel(face, arm.die, arm.damage) : "weapon", rolled],
    modifier,
    ["Aim", strike.aim ? `×${aimed / 100}` : 0],
    ["helium", thinAir > 1 ? "×½" : 0],
    ["hydrogen", fuel > 1 ? `×${fuel}` : 0],
    ["critical", critical ? `×${multiplier}` : 0],
    ["DR", dr ? `− ${dr}%` : 0],
    ["passive DT", -dt],
    ["Block", -block],
  ]);
  return { total: Math.max(0, reduced - dt - block), terms };
}
