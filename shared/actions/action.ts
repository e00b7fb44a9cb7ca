import type { Search } from "../board/route.ts";
import type { Stride } from "../board/steps.ts";
import type { Game } from "../engine/game.ts";
import type { Point } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { ActionFrame, Frame, Order, Strike } from "../model/flow.ts";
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
}

/** What an order will cost and where it will lead, worked out before anything is paid. */
export interface Plan {
  readonly tp: number;
  readonly sp: number;
  /** The gravity multiplier that is part of `tp`. */
  readonly multiplier: number;
  /** Whether it provokes on starting. */
  readonly provokes: boolean;
  readonly path: readonly Point[];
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
  /** A cost that varies gives the words for the reference, and the function. */
  readonly tp: number | { readonly text: string; of(use: Use): number };
  readonly sp?: number;
  /** Whether it provokes on starting; where that varies, again the words and the function. */
  readonly provokes: boolean | { readonly text: string; of(use: Use): boolean };
  /** It does not use up the round's shared count. */
  readonly uncounted?: boolean;
  readonly aimsAt: "nothing" | "square" | "enemy" | "creature";

  variants?(use: Use): Variant[];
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
  /** For an action that attacks. */
  strike?(use: Use): Strike;

  /** The line in the log as it begins. */
  announce(use: Use, plan: Plan): Phrase;
  /** Does it, once any exposure is over. A returned frame is played out before the action ends. */
  resolve(game: Game, use: Use, frame: ActionFrame): Frame | undefined;
}
