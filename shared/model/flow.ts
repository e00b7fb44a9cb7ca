import type { Id, Point } from "./basics.ts";

/** What a creature is told to do. Which fields matter depends on the action. */
export interface Order {
  readonly action: string;
  readonly target?: Id;
  readonly to?: Point;
  readonly via?: readonly Point[];
  readonly item?: Id;
}

export interface Declaration {
  readonly actor: Id;
  readonly order: Order;
  /** Declared by a GM, who knows of hidden creatures. */
  readonly byGm: boolean;
}

/** What a finished frame hands to the one beneath it. */
export interface Outcome {
  readonly hit: boolean;
  readonly damage: number;
}

export const NO_HIT: Outcome = { hit: false, damage: 0 };

export interface ActionFrame extends Declaration {
  readonly kind: "action";
  step: "provoke" | "resolve" | "finish";
  readonly path: readonly Point[];
  /** Enemies who have had their one chance at this action. */
  offered: readonly Id[];
  outcome: Outcome;
}

export interface MoveFrame {
  readonly kind: "move";
  readonly actor: Id;
  /** Every square of the move, starting with the one it began on. */
  readonly path: readonly Point[];
  /** The mover's place in `path`. */
  reached: number;
  readonly provokes: boolean;
  readonly action: string;
  offered: readonly Id[];
}

export interface ExposureFrame {
  readonly kind: "exposure";
  step: "ask" | "strike";
  /** The exposed creature. */
  readonly actor: Id;
  readonly enemies: readonly Id[];
  /** Finishes the sentence "It is exposed by…". */
  readonly cause: string;
  outcome: Outcome;
}

/** An attack, as far as it is known before any die is rolled. */
export interface Strike {
  readonly actor: Id;
  readonly target: Id;
  /** The weapon's item, or null for an unarmed strike. */
  readonly item: Id | null;
  /** It uses an exposure. */
  readonly exposed: boolean;
}

export interface AttackFrame extends Strike {
  readonly kind: "attack";
  step: "ask" | "roll" | "finish";
  result: Outcome;
}

/** Frames are plain data, so a restart resumes in mid-attack. */
export type Frame = ActionFrame | MoveFrame | ExposureFrame | AttackFrame;

export const ANSWERS = ["strike", "pass", "dodge", "block", "absorb"] as const;
export type Answer = (typeof ANSWERS)[number];

export interface Offer {
  readonly answer: Answer;
  readonly tp: number;
  /** Why it cannot be chosen. */
  readonly barred?: string;
}

export interface Prompt {
  readonly id: Id;
  readonly kind: "exposure" | "defence";
  /** Who answers. */
  readonly creature: Id;
  /** The attacker, or the exposed creature. Null in the view of those who cannot see it. */
  readonly about: Id | null;
  /** The weapon that is coming, or what caused the exposure. */
  readonly cause: string;
  /** The place in the stack of the frame that asked. */
  readonly depth: number;
  offers: readonly Offer[];
  /** Null while the prompt is open. An answer waits here until its turn comes. */
  answer: Answer | null;
}

export const DEFAULT_ANSWER = { exposure: "pass", defence: "absorb" } as const satisfies Record<Prompt["kind"], Answer>;
