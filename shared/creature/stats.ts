import { squareOf } from "../board/space.ts";
import { GRAVITY } from "../environment/gravity.ts";
import type { Id, Point } from "../model/basics.ts";
import { type Creature, DEFAULT_CREATURE, type Sheet } from "../model/creature.ts";
import { type Item, newItem } from "../model/item.ts";
import type { Score } from "../model/scores.ts";
import type { Table } from "../model/table.ts";
import { captiveOf, has, MOST_TP_DAZED } from "./conditions.ts";

const DULLED_BY_ARGON: readonly Score[] = ["agility", "senses", "nerve"];

export function score(creature: Creature, name: Score): number {
  const isDulled = DULLED_BY_ARGON.includes(name) && has(creature, "argon-sick");
  return (creature.scores[name] ?? 0) - (isDulled ? 20 : 0);
}

/** "One more per N%": whole steps only, and a negative score takes nothing off. */
export function stepsOf(creature: Creature, name: Score, step: number): number {
  return Math.floor(Math.max(0, score(creature, name)) / step);
}

export function maxTp(creature: Creature): number {
  return 5 + Math.floor(creature.level / 10);
}

/** What a round gives it. Anything that costs more is a long action. */
export function tpEachRound(creature: Creature): number {
  return has(creature, "dazed") ? MOST_TP_DAZED : maxTp(creature);
}

export function maxWounds(creature: Creature): number {
  return 3 + stepsOf(creature, "vitality", 15);
}

export function capacity(creature: Creature): number {
  return 100 + score(creature, "muscle");
}

/** Kilograms carried, at one for a unit of material. Summed in grams, so that tenths add up exactly. */
export function carried({ items, materials }: Creature): number {
  let grams = 0;
  for (const item of items) grams += Math.round(item.weight * 1000) * item.quantity;
  for (const units of Object.values(materials)) grams += units * 1000;
  return grams / 1000;
}

export function load(table: Table, creature: Creature, at = creature.at): number {
  return carried(creature) + GRAVITY[squareOf(table, creature, at).gravity].extraLoad;
}

export function isOverloaded(table: Table, creature: Creature, at = creature.at): boolean {
  return load(table, creature, at) > capacity(creature);
}

/** Halved by too great a load, and again by dragging a captive. */
export function exactSpeedOf(table: Table, creature: Creature, at = creature.at): number {
  return creature.speed / (isOverloaded(table, creature, at) ? 2 : 1) / (captiveOf(table, creature) ? 2 : 1);
}

/** In helium, throws go four times as far. */
export function throwFactor(table: Table, thrower: Creature): number {
  return squareOf(table, thrower).air === "helium" ? 4 : 1;
}

export function throwRange(table: Table, creature: Creature): number {
  return (1 + stepsOf(creature, "muscle", 5)) * throwFactor(table, creature);
}

export function speedOf(table: Table, creature: Creature): number {
  return Math.floor(exactSpeedOf(table, creature));
}

/** Gives gear whatever it lacks to be in play: an id, full HP and a full magazine. */
export function itemsInPlay(items: Sheet["items"] = []): Item[] {
  return items.map((item, index) => {
    const whole = { ...newItem(`kit-${index}`, item, item.slot, item.quantity), ...item };
    return {
      ...whole,
      hp: Math.min(whole.hp, whole.maxHp),
      loaded: Math.min(whole.loaded, whole.weapon?.capacity ?? 0),
    };
  });
}

/** A fresh creature: whatever the sheet leaves unsaid is at its default, or full. */
export function newCreature(id: Id, scene: Id, at: Point, sheet: Sheet): Creature {
  const answers = { ...DEFAULT_CREATURE.answers, ...sheet.answers };
  const creature: Creature = { id, ...DEFAULT_CREATURE, ...sheet, answers, items: itemsInPlay(sheet.items), scene, at };
  creature.hp = sheet.hp ?? creature.maxHp;
  creature.sp = sheet.sp ?? creature.maxSp;
  creature.mp = sheet.mp ?? creature.maxMp;
  creature.tp = sheet.tp ?? tpEachRound(creature);
  creature.wounds = sheet.wounds ?? maxWounds(creature);
  return creature;
}
