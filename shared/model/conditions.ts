import type { Id } from "./basics.ts";

interface ConditionInfo {
  readonly label: string;
  readonly icon: string;
  readonly effect: string;
}

export const CONDITIONS = {
  "deaths-door": {
    label: "Death's door",
    icon: "heart-beats",
    effect: "Acts until the round ends, then falls unconscious. Each later hit, and each minute, takes a wound.",
  },
  dead: { label: "Dead", icon: "death-skull", effect: "Does nothing, and no longer takes up its square." },
  unconscious: { label: "Unconscious", icon: "sleepy", effect: "Helpless: cannot act or react, and can be Executed." },
  stunned: { label: "Stunned", icon: "knocked-out-stars", effect: "Cannot act or react." },
  distracted: { label: "Distracted", icon: "distraction", effect: "Cannot dodge, actively or passively." },
} as const satisfies Record<string, ConditionInfo>;
export type ConditionName = keyof typeof CONDITIONS;

export interface Condition {
  readonly name: ConditionName;
  /** Round ends until it lifts. Without it, the condition lasts until something ends it. */
  readonly rounds?: number;
  /** Who caused it, where the effect depends on that. */
  readonly source?: Id;
  /** Damage a round for conditions that hurt; for death's door, the rounds since the last wound was lost to time. */
  readonly amount?: number;
}
