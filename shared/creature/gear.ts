import { refuse } from "../engine/refusal.ts";
import { type Id, memoised } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { type Armour, type Item, SLOTS, type Weapon } from "../model/item.ts";

/** A weapon in hand, or a bare hand. */
export interface Arm extends Weapon {
  readonly name: string;
  readonly item: Item | null;
}

export const UNARMED: Arm = {
  name: "Unarmed",
  item: null,
  kind: "melee",
  score: "muscle",
  damage: 20,
  die: 1,
  range: 1,
  tp: 1,
  crit: 2,
  capacity: 0,
  reload: 0,
};

export function isHeld(item: Item): boolean {
  return item.slot === "main-hand" || item.slot === "off-hand";
}

const armsAmong = memoised((items: readonly Item[]): readonly Arm[] => {
  const held = items.filter(isHeld).sort((a, b) => SLOTS.indexOf(a.slot) - SLOTS.indexOf(b.slot));
  return held.flatMap((item) => (item.weapon ? [{ ...item.weapon, name: item.name, item }] : []));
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
  return heldArms(creature).find((arm) => arm.kind === "melee") ?? UNARMED;
}

/** Worn armour and held shields. */
export function protectionOf(creature: Creature): Armour[] {
  return creature.items.flatMap((item) => (item.armour && (item.slot === "worn" || isHeld(item)) ? [item.armour] : []));
}

export function changeItem(creature: Creature, id: Id, set: Partial<Item>): void {
  creature.items = creature.items.map((item) => (item.id === id ? { ...item, ...set } : item));
}

/** Refuses an inventory that a body could not carry that way. */
export function checkItems(items: readonly Item[]): void {
  if (new Set(items.map((item) => item.id)).size < items.length) refuse("Two items have the same id.");
  for (const slot of ["main-hand", "off-hand"]) {
    const [first, second] = items.filter((item) => item.slot === slot);
    if (first && second) refuse(`${first.name} and ${second.name} cannot both be in the ${slot.replace("-", " ")}.`);
  }
}
