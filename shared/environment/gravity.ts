import { hasTrait } from "../creature/traits.ts";
import type { Creature } from "../model/creature.ts";
import type { Gravity } from "../model/square.ts";

interface GravityRules {
  /** Multiplies the TP of every movement action. */
  readonly multiplier: number;
  /** Kilograms that a creature is treated as carrying on top of its own load. */
  readonly extraLoad: number;
  readonly halvesRange: boolean;
  readonly summary: string;
}

export const GRAVITY: Readonly<Record<Gravity, GravityRules>> = {
  zero: {
    multiplier: 3,
    extraLoad: 0,
    halvesRange: false,
    summary: "Movement costs ×3 TP.",
  },
  low: { multiplier: 2, extraLoad: 0, halvesRange: false, summary: "Movement costs ×2 TP." },
  normal: { multiplier: 1, extraLoad: 0, halvesRange: false, summary: "No effect." },
  high: {
    multiplier: 1,
    extraLoad: 50,
    halvesRange: true,
    summary: "Weapon range is halved. No jumping or sprinting. +50 kg of load.",
  },
  extreme: {
    multiplier: 2,
    extraLoad: 100,
    halvesRange: false,
    summary: "Only moving and changing stance, at ×2 TP over difficult ground. No Dodge or Block. +100 kg of load.",
  },
};

const POSSIBLE_IN_EXTREME = ["move", "crawl", "crouch", "prone", "stand-up", "absorb", "break-off", "release", "drop"];
const TOO_MUCH_IN_HIGH = ["jump", "double-time"];

/** Whether an action or a defence is impossible in this gravity. */
export function gravityForbids(gravity: Gravity, action: string, creature: Creature): boolean {
  if (gravity === "extreme") return !POSSIBLE_IN_EXTREME.includes(action);
  return gravity === "high" && TOO_MUCH_IN_HIGH.includes(action) && !hasTrait(creature, "high-gravity-adapted");
}

export function rangeIn(gravity: Gravity, range: number): number {
  return GRAVITY[gravity].halvesRange ? Math.max(1, Math.floor(range / 2)) : range;
}
