import { chanceOf, D100_FACES } from "../engine/checks.ts";
import { addUp } from "../model/log.ts";
import { tradesCriticalForRider } from "./blows.ts";
import { alwaysHits, attackTerms, type Clash, lands } from "./clash.ts";
import { damageOf } from "./damage.ts";
import { dodgeTerms } from "./defence.ts";

export interface Odds {
  /** Percent, if the target does not dodge. */
  readonly hit: number;
  /** Percent, if it does. */
  readonly hitThroughDodge: number;
  readonly damage: readonly [least: number, most: number];
  readonly blocked: readonly [least: number, most: number];
  /** The most that a critical deals. */
  readonly critical: number;
}

/** What the previews show, worked out with the functions that resolve the attack. */
export function oddsOf(clash: Clash): Odds {
  const modifier = addUp(attackTerms(clash));
  const dodge = addUp(dodgeTerms(clash.table, clash.target));
  const landing = D100_FACES.filter((face) => lands(clash, face)).map((face) => face + modifier);
  const undodged = landing.reduce((sum, total) => sum + 100 - chanceOf(dodge, total), 0) / 100;
  const damage = (face: number, blocked: boolean, critical = false): number =>
    damageOf(clash, { face, blocked, critical }).total;
  const { die } = clash.arm;
  return {
    hit: landing.length,
    hitThroughDodge: alwaysHits(clash) ? 100 : Math.round(undodged),
    damage: [damage(1, false), damage(die, false)],
    blocked: [damage(1, true), damage(die, true)],
    critical: damage(die, false, !tradesCriticalForRider(clash)),
  };
}
