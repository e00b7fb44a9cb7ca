import type { Game } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { type Id, lookUp, type Point, sameData, without } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { type Item, type ItemDesign, newItem, type Slot } from "../model/item.ts";
import { type Materials, sameName } from "../model/library.ts";
import { LIMITS } from "../model/limits.ts";
import { sceneOf } from "../model/table.ts";
import { spaced } from "../model/words.ts";
import { changeItem, crowds, findItem, isHeld } from "./gear.ts";

export function ownItem(creature: Creature, reference: string | undefined): Item {
  return (
    findItem(creature.items, reference ?? refuse("Choose an item.")) ?? refuse(`${creature.name} has no such item.`)
  );
}

export function countOf(creature: Creature, name: string): number {
  return creature.items.reduce((count, item) => count + (sameName(item.name, name) ? item.quantity : 0), 0);
}

/** Takes some of a stack away, and returns what was taken. */
export function takeFrom(creature: Creature, item: Item, quantity = item.quantity): Item {
  if (quantity < item.quantity) changeItem(creature, item.id, { quantity: item.quantity - quantity });
  else creature.items = creature.items.filter(({ id }) => id !== item.id);
  return { ...item, quantity: Math.min(quantity, item.quantity) };
}

export function useUp(creature: Creature, name: string, quantity: number): void {
  let owed = quantity;
  for (const item of creature.items) {
    if (owed > 0 && sameName(item.name, name)) owed -= takeFrom(creature, item, Math.min(owed, item.quantity)).quantity;
  }
}

export function checkRoomForItem(creature: Creature): void {
  if (creature.items.length >= LIMITS.items) refuse(`${creature.name} cannot carry any more different items.`);
}

/** The stack in that slot which an item would join. */
export function stackFor({ items }: Creature, item: Item, slot: Slot): Item | undefined {
  const kindOf = (each: Item): Item => ({ ...each, id: "", quantity: 0 });
  const placed = { ...item, slot };
  // A stack would share one magazine.
  if ((item.weapon?.capacity ?? 0) > 0 || isUsedSingly(placed)) return undefined;
  const stack = items.find((other) => sameData(kindOf(other), kindOf(placed)));
  return stack && stack.quantity + item.quantity <= LIMITS.stack ? stack : undefined;
}

/** Adds an item, onto a stack of the same if there is one. Whatever was in its way goes to the belt. */
export function stow(game: Game, creature: Creature, item: Item, slot: Slot): void {
  const placed = { ...item, id: game.dice.newId(), slot };
  const stack = stackFor(creature, item, slot);
  if (stack) {
    changeItem(creature, stack.id, { quantity: stack.quantity + item.quantity });
    return;
  }
  const others = creature.items.map((other): Item => (crowds(other, placed) ? { ...other, slot: "belt" } : other));
  creature.items = [...others, placed];
}

/** Changes one of a stack. The rest stay as they were, out of the hand, unless the sheet has no room to list them. */
export function changeOne(game: Game, creature: Creature, item: Item, set: Partial<Item>): void {
  const splits = item.quantity > 1 && creature.items.length < LIMITS.items;
  const rest = splits && takeFrom(creature, item, item.quantity - 1);
  changeItem(creature, item.id, set);
  if (rest) stow(game, creature, rest, isHeld(item) ? "belt" : item.slot);
}

/** A hand holds a bundle of darts or of doses, but only one sword or shield, and a body wears one of each thing. */
export function isUsedSingly(item: Item): boolean {
  const isWielded = item.weapon ? item.weapon.kind !== "thrown" : item.armour !== undefined;
  return item.slot === "worn" || (isHeld(item) && isWielded);
}

/** A quill that has been thrown is no longer part of anyone. */
export function putOnGround(game: Game, by: Creature, { natural, ...item }: Item, at: Point): void {
  const scene = sceneOf(game.table, by);
  const id = game.dice.newId();
  scene.loot = { ...scene.loot, [id]: { at, item: { ...item, id, slot: "belt" } } };
}

export function unitsOf(creature: Creature, material: string): number {
  return lookUp(creature.materials, material) ?? 0;
}

/** `sign` is −1 to spend them. */
export function addMaterials(creature: Creature, materials: Materials, sign = 1): void {
  for (const [material, units] of Object.entries(materials)) {
    const total = Math.min(LIMITS.number, unitsOf(creature, material) + sign * units);
    creature.materials =
      total > 0 ? { ...creature.materials, [material]: total } : without(creature.materials, [material]);
  }
}

export function materialsText(materials: Materials): string {
  return Object.entries(materials)
    .map(([material, units]) => `${units === 1 ? "1 unit of" : units} ${material}`)
    .join(", ");
}

/** Some of a stack, or all of it, as a sentence names it. */
export function stackText({ name, quantity }: Item, part = quantity): string {
  return quantity > 1 ? `${Math.min(part, quantity)} × ${name}` : `the ${name}`;
}

/** Its name, and where it is kept if that is all that tells it from another. */
export function labelAmong(items: readonly Item[], { id, name, slot }: Item): string {
  const hasTwin = items.some((other) => other.id !== id && other.slot !== slot && sameName(other.name, name));
  return hasTwin ? `${name} (${spaced(slot)})` : name;
}

function slotsOfUse({ weapon, armour, grants }: ItemDesign): Slot[] {
  if (weapon) return ["main-hand", "off-hand"];
  if (armour && armour.block > 0) return ["off-hand"];
  return armour || grants ? ["worn"] : [];
}

/** A new item goes where it is of use if that is free, and otherwise into the pack. */
export function readiedItem({ items }: Creature, id: Id, design: ItemDesign): Item {
  const options = slotsOfUse(design).map((slot) => newItem(id, design, slot));
  return options.find((item) => !items.some((other) => crowds(item, other))) ?? newItem(id, design, "pack");
}
