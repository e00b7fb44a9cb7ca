import type { Id, Point } from "./basics.ts";
import type { Slot, Weapon } from "./item.ts";
import type { Term } from "./log.ts";

export const AIMS = ["upper", "lower"] as const;

/** The choices that an attacker makes about how to strike. */
export interface AttackStyle {
  readonly aim?: (typeof AIMS)[number];
  readonly nonlethal?: boolean;
  /** A critical gives the weapon's rider in place of its extra damage. */
  readonly rider?: boolean;
}

/** What a creature is told to do. Which fields matter depends on the action. */
export interface SingleOrder extends AttackStyle {
  readonly action: string;
  readonly target?: Id;
  readonly to?: Point;
  readonly via?: readonly Point[];
  /** The very squares that a preview showed, from the actor's own. Ignored if the actor has moved since. */
  readonly path?: readonly Point[];
  /** One of the actor's items, by id or name. */
  readonly item?: string;
  readonly slot?: Slot;
  /** How many of a stack; all of it if left out. */
  readonly quantity?: number;
  /** One of the target's items, by id or name. */
  readonly piece?: string;
  /** A power, a recipe or a material, by name. */
  readonly choice?: string;
  /** A question for the GM. */
  readonly text?: string;
}

export interface Order extends SingleOrder {
  /** The dual-wield extra, taken after this. */
  readonly extra?: SingleOrder;
  /** What a hacked target is made to do. */
  readonly command?: SingleOrder;
}

/** Why an action is taken inside another, rather than declared. */
export type Occasion = "extra" | "hacked" | "reaction";

export interface Declaration {
  readonly actor: Id;
  readonly order: Order;
  /** Declared by a GM, who knows of hidden creatures. */
  readonly byGm: boolean;
  /** It is dropped if the autopilot no longer plays the creature when its turn comes. */
  readonly byPilot?: boolean;
}

/** What a finished frame hands to the one beneath it. */
export interface Outcome {
  readonly hit: boolean;
  readonly damage: number;
  /** Who was hit, which a Human Shield changes. */
  readonly victim: Id | null;
  /** The weapon modifier, which outlasts a weapon that was thrown. */
  readonly modifier?: Term;
}

export const NO_HIT: Outcome = { hit: false, damage: 0, victim: null };

export interface ActionFrame extends Declaration {
  readonly kind: "action";
  step: "provoke" | "interrupt" | "resolve" | "follow-through" | "extra" | "finish";
  /** An Interrupt has made it fail. */
  spoiled: boolean;
  /** An enemy has struck or interrupted since it was announced, and its log lines need a heading of their own. */
  cutInto?: true;
  /** Dangerous ground has already hurt the actor during this action. */
  readonly scraped: boolean;
  /** This frame only starts a long action. */
  readonly isLong: boolean;
  readonly path: readonly Point[];
  /** As in its plan. */
  readonly guessFrom?: number;
  /** Enemies who have had their one chance at this action. */
  offered: readonly Id[];
  outcome: Outcome;
}

/** An action that is planned only when its moment comes, inside another. */
export interface FollowUpFrame extends Declaration {
  readonly kind: "follow-up";
  readonly occasion: Occasion;
  begun: boolean;
}

export interface InterruptFrame {
  readonly kind: "interrupt";
  step: "ask" | "act";
  /** The user of the power. */
  readonly actor: Id;
  readonly power: string;
}

export interface MoveFrame {
  readonly kind: "move";
  readonly actor: Id;
  /** Every square of the move, starting with the one it began on. */
  readonly path: readonly Point[];
  /** The mover's place in `path`. */
  reached: number;
  readonly provokes: boolean;
  /** It passes over creatures and gaps, and comes down only at the end. */
  readonly leaps: boolean;
  /** The height that a leap set off from, and keeps to over a bump. */
  readonly level?: number;
  readonly crawls: boolean;
  /** A player is exploring, and stops at anything new. */
  readonly wary: boolean;
  /** From this place in `path` nobody knew what it leads into, so the mover stops short of danger even in a fight. */
  readonly guessFrom?: number;
  scraped: boolean;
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
export interface Strike extends AttackStyle {
  readonly actor: Id;
  readonly target: Id;
  /** The weapon's item, or null for an unarmed strike. */
  readonly item: Id | null;
  /** It uses an exposure. */
  readonly exposed: boolean;
  readonly sunders?: boolean;
  /** What follows a hit. It finishes the sentence "It tries to…", before the target's name. */
  readonly manoeuvre?: string;
  /** A power or an item that attacks, standing in for the weapon. */
  readonly conjured?: Weapon & { readonly name: string };
  readonly fire?: boolean;
  /** The captive whom the target has put in the way. */
  shield?: Id;
}

export interface AttackFrame extends Strike {
  readonly kind: "attack";
  step: "ask" | "roll" | "finish";
  result: Outcome;
}

export function attackWith(strike: Strike): AttackFrame {
  return { kind: "attack", step: "ask", result: NO_HIT, ...strike };
}

/** Frames are plain data, so a restart resumes in mid-attack. */
export type Frame = ActionFrame | FollowUpFrame | InterruptFrame | MoveFrame | ExposureFrame | AttackFrame;

export const ANSWERS = ["strike", "interrupt", "pass", "dodge", "block", "human-shield", "absorb"] as const;
export type Answer = (typeof ANSWERS)[number];

export interface Offer {
  readonly answer: Answer;
  readonly tp: number;
  /** Why it cannot be chosen. */
  readonly barred?: string;
}

export interface Prompt {
  readonly id: Id;
  readonly kind: "exposure" | "defence" | "interrupt";
  /** Who answers. */
  readonly creature: Id;
  /** The attacker, or the exposed creature. Null in the view of those who cannot see it. */
  readonly about: Id | null;
  /** The weapon that is coming, or what caused the exposure. */
  readonly cause: string;
  /** As in `Strike`, for an attack that is more than a blow. */
  readonly manoeuvre?: string;
  /** The place in the stack of the frame that asked. */
  readonly depth: number;
  offers: readonly Offer[];
  /** Null while the prompt is open. An answer waits here until its turn comes. */
  answer: Answer | null;
}

export const DEFAULT_ANSWER = { exposure: "pass", defence: "absorb", interrupt: "pass" } as const satisfies Record<
  Prompt["kind"],
  Answer
>;
