import type { Id, Point } from "./basics.ts";
import type { ConditionName } from "./conditions.ts";
import type { Ability } from "./scores.ts";
import type { Layers } from "./square.ts";

/** Both corners are included. */
export type Area = readonly [x1: number, y1: number, x2: number, y2: number];

export type Shape =
  | { readonly area: Area }
  | { readonly centre: Point; readonly radius: number }
  | { readonly squares: readonly Point[] };

/** Overrides the painted layers of its shape while it is on. Later zones lie on top of earlier ones. */
export interface Zone {
  readonly id: Id;
  readonly name: string;
  readonly shape: Shape;
  readonly layers: Layers;
  readonly on: boolean;
  /** Unknown to players until a creature that they can see is in it. */
  readonly hidden: boolean;
  /** The Material, unless it says. On another plane it lays only gravity, air and temperature. */
  readonly plane?: string;
}

export const TRIGGERS = ["button", "now", "round", "every", "enter", "door"] as const;

/** What a GM fills in: when, where and what. */
export interface HazardPlan {
  readonly name: string;
  readonly shape: Shape;

  readonly when: (typeof TRIGGERS)[number];
  /** The N of "at round N" and "every N rounds". */
  readonly round: number;
  /** For "when a door opens": that door, or with none, any door in or beside the shape. */
  readonly door: Id | null;
  /** What players read on the map while it is due. Those who were warned hold their breath. */
  readonly warning: string;
  /** Rounds between being set off and firing. */
  readonly delay: number;

  readonly layers: Layers;
  /** Metres of liquid added. */
  readonly flood: number;
  readonly damage: number;
  readonly die: number;
  readonly fire: boolean;
  /** A save halves the damage, and avoids the condition and the push. */
  readonly save: Ability | null;
  readonly dc: number;
  readonly condition: ConditionName | null;
  readonly rounds: number;
  /** Metres away from the shape's middle; negative pulls toward it. */
  readonly push: number;
  readonly collapse: boolean;
  readonly breach: boolean;
  /** Squares that it grows by each round, firing again each time. */
  readonly spread: number;
  /** How many times it fires in all; 0 for no limit. */
  readonly times: number;
}

export interface Hazard extends HazardPlan {
  readonly id: Id;
  /** On its scene's clock. */
  readonly dueAt: number | null;
  readonly fired: number;
  /** Who is in it already, so that entering counts once. */
  readonly inside: readonly Id[];
  /** Lightning is after one creature alone. */
  readonly quarry: Id | null;
}

export const PLAIN_HAZARD: HazardPlan = {
  name: "Hazard",
  shape: { squares: [] },
  when: "button",
  round: 1,
  door: null,
  warning: "",
  delay: 0,
  layers: {},
  flood: 0,
  damage: 0,
  die: 1,
  fire: false,
  save: null,
  dc: 50,
  condition: null,
  rounds: 0,
  push: 0,
  collapse: false,
  breach: false,
  spread: 0,
  times: 1,
};

export const SKIES = ["none", "sun", "overcast", "rain", "storm", "snow"] as const;

export interface Weather {
  readonly sky: (typeof SKIES)[number];
  /** When it set in, on its scene's clock. */
  readonly since: number;
  /** The GM has said that the rain makes open ground slippery. */
  readonly slick: boolean;
  /** It has snowed for long enough that open ground is difficult. */
  readonly deep: boolean;
}

export const NO_WEATHER: Weather = { sky: "none", since: 0, slick: false, deep: false };

export function isRainy(sky: Weather["sky"]): boolean {
  return sky === "rain" || sky === "storm";
}

/** Snow makes open ground a step colder. */
export function temperatureUnder(sky: Weather["sky"], temperature: number): number {
  return sky === "snow" ? Math.max(-4, temperature - 1) : temperature;
}

export const ROUND_SECONDS = 6;
export const MINUTE = 60;
export const HOUR = 3600;
export const ROUNDS_A_MINUTE = MINUTE / ROUND_SECONDS;
