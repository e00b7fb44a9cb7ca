import type { Id } from "./basics.ts";
import type { Score } from "./scores.ts";

export const WEAPON_KINDS = ["melee", "ranged"] as const;

export interface Weapon {
  readonly kind: (typeof WEAPON_KINDS)[number];
  /** The score that is the "weapon modifier", added to both the attack and its damage. */
  readonly score: Score;
  /** The most it deals: damage N with die X is N × face / X. */
  readonly damage: number;
  readonly die: number;
  readonly range: number;
  readonly tp: number;
  readonly crit: number;
  /** Shots between reloads; 0 for a weapon that needs none. */
  readonly capacity: number;
  /** The TP that Reload costs. */
  readonly reload: number;
}

export interface Armour {
  readonly dr: number;
  /** Passive DT. */
  readonly dt: number;
  /** Added to the DT of a Block. */
  readonly block: number;
  readonly maxAgility?: number;
}

/** `belt` is carried in plain view; `pack` is out of sight. */
export const SLOTS = ["main-hand", "off-hand", "worn", "belt", "pack"] as const;
export type Slot = (typeof SLOTS)[number];

/** What a kind of item is. An instance carries its own copy, so editing a design never changes a fight. */
export interface ItemDesign {
  readonly name: string;
  /** Kilograms each. */
  readonly weight: number;
  readonly weapon?: Weapon;
  readonly armour?: Armour;
}

export interface Item extends ItemDesign {
  readonly id: Id;
  readonly slot: Slot;
  readonly quantity: number;
  /** Shots left. */
  readonly loaded: number;
  readonly depleted: boolean;
}

export function newItem(id: Id, design: ItemDesign, slot: Slot, quantity = 1): Item {
  return { ...design, id, slot, quantity, loaded: design.weapon?.capacity ?? 0, depleted: false };
}
