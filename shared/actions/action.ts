import type { Search } from "../board/route.ts";
import type { Stride } from "../board/steps.ts";
import type { Flight } from "../combat/fling.ts";
import type { Check } from "../engine/checks.ts";
import type { Game } from "../engine/game.ts";
import type { Point } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { ActionFrame, Frame, Occasion, Order, Outcome, Strike } from "../model/flow.ts";
import type { Phrase } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";

export const GROUPS = ["Movement", "Offensive", "Support", "Utility", "Miscellaneous"] as const;

/** One creature doing one thing. */
export interface Use {
  readonly table: Table;
  readonly scene: Scene;
  readonly actor: Creature;
  readonly order: Order;
  readonly occasion?: Occasion;
  /** For a preview: a player would give the order, and outside a fight a player's walk stops short of danger. */
  readonly byPlayer?: boolean;
}

export type Aim = "nothing" | "square" | "enemy" | "creature";

/** Squares crossed other than on foot. */
export type Course = Pick<Plan, "path" | "metres" | "multiplier">;

/** A value that depends on the use, with the words that the reference gives for it. */
export interface Varying<Value> {
  readonly text: string;
  of(use: Use): Value;
}

export function valueFor<Value extends number | boolean | string>(value: Value | Varying<Value>, use: Use): Value {
  return typeof value === "object" ? value.of(use) : value;
}

/** What an order will cost and where it will lead, worked out before anything is paid. */
export interface Plan {
  readonly tp: number;
  readonly sp: number;
  readonly mp: number;
  /** It costs more than the actor's maximum TP, and so is paid off over several rounds. */
  readonly isLong: boolean;
  /** The gravity multiplier that is part of `tp`. */
  readonly multiplier: number;
  /** Whether it provokes on starting. */
  readonly provokes: boolean;
  readonly path: readonly Point[];
  /** Where in `path` a walk enters ground that its side has not explored. */
  readonly guessFrom?: number;
  readonly metres: number;
}

/** One of the ways to take an action: with this weapon, or on that item. */
export interface Variant {
  readonly label: string;
  readonly icon?: string;
  readonly order: Partial<Order>;
}

/**
 * Everything about one action. The engine, the action bar, the previews and the reference in the docs all read
 * this record, so none of them knows any action by name.
 */
export interface Action {
  /** Its spelling in intents and fight scripts. */
  readonly id: string;
  readonly name: string;
  readonly group: (typeof GROUPS)[number];
  readonly icon: string;
  readonly summary: string;
  /** The rulebook's heading, for an action that is one of several under it. */
  readonly family?: string;
  /** The table's own addition, which the book does not have. */
  readonly ours?: boolean;
  /** It goes on the action bar: always, whenever it is possible, or when it is possible and this says that it is called for. */
  readonly onBar?: "always" | "when-ready" | ((use: Use) => boolean);
  /** On the bar, a way of taking it that the moment calls for has its own label, in place of the name. */
  readonly namesWaysOnBar?: boolean;
  readonly tp: number | Varying<number>;
  readonly sp?: number | Varying<number>;
  readonly mp?: Varying<number>;
  /** Whether it provokes on starting. */
  readonly provokes: boolean | Varying<boolean>;
  /** It does not use up the round's shared count. */
  readonly uncounted?: boolean;
  /** It can be done without giving up a Sneak. */
  readonly quiet?: boolean;
  readonly aimsAt: Aim | Varying<Aim>;
  /** What the player is asked to type, for an action that the GM answers. */
  readonly asks?: string;
  /** Its name for enemies who may Interrupt it, if they may. */
  interruptibleAs?(use: Use): string;

  variants?(use: Use): Variant[];
  /** Why there may be no variants, for an action whose `ready` cannot say. It follows the actor's name. */
  readonly withoutVariants?: string;
  /** Refuses it when no target would make it possible, which is what disables its button. */
  ready?(use: Use): void;
  /** Refuses this target. Runs again just before the action resolves. */
  check?(use: Use): void;
  /** For an action that walks: how far, and by which steps. */
  readonly walk?: {
    search(use: Use): Search;
    route(use: Use): Stride;
    /** Whether stepping out of an enemy's reach provokes. */
    readonly provokes: boolean;
  };
  /** For an action that moves by other means than walking. It refuses a square that cannot be reached. */
  course?(use: Use): Course;
  /** For other actions aimed at a square: how far off that can be, so that the page can mark the possible ones. */
  range?(use: Use): number;
  /** Whom it sends to that square, if it is not a walk. */
  carries?(use: Use): Creature;
  /** Where a leap leaves its actor, before any fall. */
  leapsTo?(use: Use): { readonly at: Point; readonly altitude: number };
  /** Where a climb leaves its actor, which may be hanging. */
  climbsTo?(use: Use): { readonly at: Point; readonly altitude: number };
  /** The flight that it sends someone else on, for the page to draw. */
  flings?(use: Use): Flight;
  /** How far around its square it reaches, for the page to draw. */
  radius?(use: Use): number;
  /** Those whom it would affect. */
  catches?(use: Use): readonly Creature[];
  /** The target's belongings that the order chooses among. */
  pieces?(use: Use): readonly Variant[];
  /** For an action that attacks. */
  strike?(use: Use): Strike | undefined;
  /** The check that decides it, which the preview gives the chance of. */
  roll?(use: Use): Check | undefined;
  /** What it may do to its own side, which the preview stresses. */
  dangers?(use: Use): string[];
  /** Whatever else the preview should say. */
  warnings?(use: Use, plan: Plan): string[];

  /** The line in the log as it begins. */
  announce(use: Use, plan: Plan): Phrase;
  /** Does it, once any exposure is over. A returned frame is played out before the action ends. */
  resolve(game: Game, use: Use, frame: ActionFrame): Frame | undefined;
  /** For an action that rides on an attack: what follows if that hits. */
  onHit?(game: Game, use: Use, victim: Creature, outcome: Outcome): void;
}

/** After "the". "The Move" reads as a noun, but "the Use Item" does not. */
export function nounInUse(action: Action, order: Order): string {
  const name = nameInUse(action, order);
  return name === action.name && name.includes(" ") ? `${name} action` : name;
}

/** A perk or a power goes by its own name. */
export function nameInUse(action: Action, order: Order): string {
  return (action.interruptibleAs && order.choice) || action.name;
}
