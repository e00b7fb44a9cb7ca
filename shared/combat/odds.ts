import { addUp } from "../model/log.ts";
import { alwaysHits, attackTerms, type Clash, lands } from "./clash.ts";
import { damageOf } from "./damage.ts";
import { dodgeTerms } from "./defence.ts";

const FACES = Array.from({ length: 100 }, (_, index) => index + 1);

export interface Odds {
  /** Percent, if the target does not dodge. */
  readonly hit: number;
  /** Percent, if it does. */
  readonly hitThroughDodge: number;
  readonly damage: readonly [least: number, most: number];
  readonly blocked: readonly [least: number, most: number];
  readonly critical: number;
}

/** The percentage of d100 faces on which a check with this modifier reaches the DC. */
export function chanceOf(modifier: number, dc: number): number {
  return Math.min(100, Math.max(0, 101 - (dc - modifier)));
}

/** What the previews show, worked out with the functions that resolve the attack. */
export function oddsOf(clash: Clash): Odds {
  const modifier = addUp(attackTerms(clash));
  const dodge = addUp(dodgeTerms(clash.table, clash.target));
  const landing = FACES.map((face) => face + modifier).filter((total) => lands(clash, total));
  const undodged = landing.reduce((sum, total) => sum + 100 - chanceOf(dodge, total), 0) / 100;
  const damage = (face: number, blocked: boolean, critical = false): number =>
    damageOf(clash, { face, blocked, critical }).total;
  const { die } = clash.arm;
  return {
    hit: landing.length,
    hitThroughDodge: alwaysHits(clash) ? 100 : Math.round(undodged),
    damage: [damage(1, false), damage(die, false)],
    blocked: [damage(1, true), damage(die, true)],
    critical: damage(die, false, true),
  };
}
