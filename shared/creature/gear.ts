import { refuse } from "../engine/refusal.ts";
import { type Id, memoised } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { type Armour, type Item, PLAIN_WEAPON, SLOTS, type Weapon } from "../model/item.ts";
import { findNamed } from "../model/library.ts";
import { LIMITS } from "../model/limits.ts";

/** A weapon in hand, or a bare hand. */
export interface Arm extends Weapon {
  readonly name: string;
  readonly item: Item | null;
}

/** Not a spread, which gives each arm a hidden class of its own: every step of a move reads every enemy's. */
function armWith(weapon: Weapon, name: string, item: Item | null): Arm {
  const { kind, score, damage, die, type, range, tp, crit, knockback, twoHanded, capacity, reload, ammunition } =
    weapon;
  // biome-ignore format: a list of fields
  return {
    kind, score, damage, die, type, range, tp, crit, knockback, twoHanded, capacity, reload, ammunition, name, item,
  };
}

export const UNARMED: Arm = armWith({ ...PLAIN_WEAPON, damage: 20 }, "Unarmed", null);

export function isBroken(item: Item | null): boolean {
  return item?.hp === 0;
}

/** Orders name an item by its id, or in a fight script by its name. */
export function findItem(items: readonly Item[], reference: string): Item | undefined {
  return items.find(({ id }) => id === reference) ?? findNamed(items, reference);
}

export function isHeld(item: Item): boolean {
  return item.slot === "main-hand" || item.slot === "off-hand";
}

/** What can leave its owner. */
export function looseItems({ items }: Creature): Item[] {
  return items.filter(({ natural }) => !natural);
}

/** The weapons among these items, wherever they are. */
export function armsOf(items: readonly Item[]): Arm[] {
  return items.flatMap((item) => (item.weapon ? [armWith(item.weapon, item.name, item)] : []));
}

const armsAmong = memoised((items: readonly Item[]): readonly Arm[] => {
  const held = items.filter(isHeld).sort((a, b) => SLOTS.indexOf(a.slot) - SLOTS.indexOf(b.slot));
  return armsOf(held);
});

/** Held weapons, the main hand's first. */
export function heldArms(creature: Creature): readonly Arm[] {
  return armsAmong(creature.items);
}

/** The arm that a strike names. Undefined once that weapon has left the creature's hands. */
export function armOf(creature: Creature, item: Id | null): Arm | undefined {
  return item === null ? UNARMED : heldArms(creature).find((arm) => arm.item?.id === item);
}

export function mainArm(creature: Creature): Arm {
  return heldArms(creature)[0] ?? UNARMED;
}

/** What a creature threatens with. */
export function meleeArm(creature: Creature): Arm {
  return meleeArmAmong(creature.items);
}

const meleeArmAmong = memoised(
  (items: readonly Item[]) => armsAmong(items).find(({ kind }) => kind === "melee") ?? UNARMED,
);

function protectionFrom(item: Item): Armour[] {
  const { armour } = item;
  const works = armour && (item.slot === "worn" || (isHeld(item) && armour.block > 0));
  if (!works) return [];
  const halved = (value: number): number => Math.floor(value / 2);
  return isBroken(item)
    ? [{ ...armour, dr: halved(armour.dr), dt: halved(armour.dt), block: halved(armour.block) }]
    : [armour];
}

/** Worn armour and held shields. What is broken gives half. */
export function protectionOf(creature: Creature): Armour[] {
  return creature.items.flatMap(protectionFrom);
}

export function changeItem(creature: Creature, id: Id, set: Partial<Item>): void {
  creature.items = creature.items.map((item) => (item.id === id ? { ...item, ...set } : item));
}

/** Whether two items cannot both be where they are: in one hand, in hand beside a two-hander, or both worn as armour. */
export function crowds(a: Item, b: Item): boolean {
  if (a.slot === "worn" && b.slot === "worn") return Boolean(a.armour && b.armour);
  return isHeld(a) && isHeld(b) && (a.slot === b.slot || Boolean(a.weapon?.twoHanded || b.weapon?.twoHanded));
}

/** Refuses an inventory that a body could not carry that way. */
export function checkItems(items: readonly Item[]): void {
  if (items.length > LIMITS.items) refuse(`A creature carries at most ${LIMITS.items} different items.`);
  if (new Set(items.map((item) => item.id)).size < items.length) refuse("Two items have the same id.");
  items.forEach((item, index) => {
    const rival = items.slice(0, index).find((other) => crowds(item, other));
    if (rival)
      refuse(`${rival.name} and ${item.name} cannot both be ${item.slot === "worn" ? "worn" : "held that way"}.`);
  });
}
