import type { ConditionName } from "./conditions.ts";
import type { Ability, Score } from "./scores.ts";

export const EFFECT_ROLLS = ["none", "attack", "save"] as const;

/** What a perk, a power or a usable item does. */
export interface Effect {
  /** Metres. For a power, 0 is its user alone; for an item, as far as its user can throw. */
  readonly range: number;
  /** 0 affects one creature. An area cannot be an attack. */
  readonly radius: number;
  readonly roll: (typeof EFFECT_ROLLS)[number];
  /** The user's score: an attack's weapon modifier, or the DC of the save. */
  readonly score: Score;
  /** What targets save with. A save halves the damage and avoids the condition. */
  readonly save: Ability;
  readonly damage: number;
  readonly die: number;
  /** Its damage is fire, which hydrogen feeds. */
  readonly fire: boolean;
  readonly healing: number;
  /** SP restored. */
  readonly stamina: number;
  readonly condition: ConditionName | null;
  /** How long the condition lasts; 0 until something ends it. */
  readonly rounds: number;
}

export const NO_EFFECT: Effect = {
  range: 0,
  radius: 0,
  roll: "none",
  score: "psyche",
  save: "composure",
  damage: 0,
  die: 1,
  fire: false,
  healing: 0,
  stamina: 0,
  condition: null,
  rounds: 0,
};

/** A perk or a power. The book tells them apart by whether they cost SP or MP. */
export interface Power {
  readonly name: string;
  readonly tp: number;
  readonly sp: number;
  readonly mp: number;
  readonly provokes: boolean;
  /** Its condition lasts only while its user concentrates. */
  readonly concentration: boolean;
  /** The book's "equipped component": it needs an item in hand, and cannot be used while grappled. */
  readonly equipped: boolean;
  readonly effect: Effect;
}

export const PLAIN_POWER: Power = {
  name: "New power",
  tp: 1,
  sp: 0,
  mp: 0,
  provokes: true,
  concentration: false,
  equipped: false,
  effect: NO_EFFECT,
};
