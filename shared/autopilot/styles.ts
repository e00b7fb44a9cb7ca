import { mainArm } from "../creature/gear.ts";
import { score } from "../creature/stats.ts";
import type { Creature, PilotStyle } from "../model/creature.ts";
/** What sets one style of fighting apart from another. */
export interface Temper {
  readonly summary: string;
  /** TP kept back for defence, while an enemy can still act. */
  readonly reserve: number;
  /** How much a point of damage taken weighs against a point dealt. */
  readonly caution: number;
  /** How strongly it picks on the wounded. */
  readonly cruelty: number;
  /** When it gets out of an enemy's reach. */
  readonly backsOff: "never" | "after-striking" | "at-once";
  /** The furthest that it walks to start a fight, in metres. */
  readonly leash: number;
  /** The share of its HP under which it runs. */
  readonly fleesUnder: number;
}

const PLAIN = { caution: 1, cruelty: 1, backsOff: "never", leash: Infinity, fleesUnder: 0 } as const;

export const TEMPERS: Readonly<Record<PilotStyle, Temper>> = {
  brute: { ...PLAIN, summary: "Closes in and keeps hitting.", reserve: 0.5, caution: 0.5 },
  skirmisher: {
    ...PLAIN,
    summary: "Picks on the wounded, strikes and slips away.",
    reserve: 1,
    cruelty: 2,
    backsOff: "after-striking",
  },
  sniper: {
    ...PLAIN,
    summary: "Shoots from as far as it can, and gets out of reach first.",
    reserve: 1,
    backsOff: "at-once",
  },
  guard: { ...PLAIN, summary: "Stays put until an enemy is three steps off.", reserve: 1.5, leash: 3 },
  coward: {
    ...PLAIN,
    summary: "Takes no risks, and runs at half its HP.",
    reserve: 2,
    caution: 2,
    backsOff: "at-once",
    fleesUnder: 0.5,
  },
};

const NIMBLE_AGILITY = 20;

/** The GM's choice, or else the style that suits its weapons. */
export function styleOf(creature: Creature): PilotStyle {
  if (creature.pilot.style) return creature.pilot.style;
  const { kind } = mainArm(creature);
  if (kind === "ranged" || creature.powers.some(({ effect }) => effect.damage > 0 && effect.range > 1)) return "sniper";
  return kind === "thrown" || score(creature, "agility") >= NIMBLE_AGILITY ? "skirmisher" : "brute";
}
