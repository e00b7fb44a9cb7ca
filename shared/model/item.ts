import type { Id } from "./basics.ts";
import type { Effect } from "./effect.ts";
import type { Score } from "./scores.ts";

export const WEAPON_KINDS = ["melee", "ranged", "thrown"] as const;
export const DAMAGE_TYPES = ["bludgeoning", "slashing", "piercing", "energy"] as const;

export interface Weapon {
  readonly kind: (typeof WEAPON_KINDS)[number];
  /** The score that is the "weapon modifier", added to both the attack and its damage. */
  readonly score: Score;
  /** The most it deals: damage N with die X is N × face / X. */
  readonly damage: number;
  readonly die: number;
  /** Decides a critical's rider. Energy cannot be made nonlethal. */
  readonly type: (typeof DAMAGE_TYPES)[number];
  readonly range: number;
  readonly tp: number;
  readonly crit: number;
  /** Metres that a hit drives its target back. */
  readonly knockback: number;
  readonly twoHanded: boolean;
  /** Shots between reloads; 0 for a weapon that needs none. */
  readonly capacity: number;
  /** The TP that Reload costs. */
  readonly reload: number;
  /** The name of the item that Reload uses up, one a shot. With none, ammunition is not counted. */
  readonly ammunition: string;
}

export const PLAIN_WEAPON: Weapon = {
  kind: "melee",
  score: "muscle",
  damage: 100,
  die: 1,
  type: "bludgeoning",
  range: 1,
  tp: 1,
  crit: 2,
  knockback: 0,
  twoHanded: false,
  capacity: 0,
  reload: 1,
  ammunition: "",
};

export interface Armour {
  readonly dr: number;
  /** Passive DT. */
  readonly dt: number;
  /** Added to the DT of a Block. Armour with any is a shield, and works when held. */
  readonly block: number;
  readonly maxAgility?: number;
}

export const PLAIN_ARMOUR: Armour = { dr: 0, dt: 0, block: 0 };

/** `belt` is carried in plain view, where it can be stolen; `pack` is out of sight. */
export const SLOTS = ["main-hand", "off-hand", "worn", "belt", "pack"] as const;
export type Slot = (typeof SLOTS)[number];

export const STUFFS = ["metal", "cloth", "electronics"] as const;

export const USUAL_ITEM_HP = 100;

/** What a kind of item is. An instance carries its own copy, so editing a design never changes a fight. */
export interface ItemDesign {
  readonly name: string;
  /** Kilograms each. */
  readonly weight: number;
  readonly maxHp: number;
  /** What it is made of, where lightning or a biome cares. */
  readonly stuff?: (typeof STUFFS)[number];
  /** A trait that it gives while worn. */
  readonly grants?: string;
  /** Claws or a built-in arm: it cannot be handed over, dropped or taken. */
  readonly natural?: boolean;
  readonly weapon?: Weapon;
  readonly armour?: Armour;
  /** What Use Item does, using one up. */
  readonly use?: Effect;
}

/** An item on a sheet that is not yet in play. */
export interface KitItem extends ItemDesign {
  readonly slot: Slot;
  readonly quantity: number;
}

export interface Item extends KitItem {
  readonly id: Id;
  /** It is broken at 0. */
  readonly hp: number;
  /** Shots left. */
  readonly loaded: number;
  readonly depleted: boolean;
}

export function newItem(id: Id, design: ItemDesign, slot: Slot, quantity = 1): Item {
  return { ...design, id, slot, quantity, hp: design.maxHp, loaded: design.weapon?.capacity ?? 0, depleted: false };
}
