import { keysOf, sameData } from "../model/basics.ts";
import { CONDITIONS, type Condition } from "../model/conditions.ts";
import type { Creature } from "../model/creature.ts";
import type { Item } from "../model/item.ts";
import { spaced, titled } from "../model/words.ts";
import { has } from "./conditions.ts";

const LABELS = {
  name: "name",
  side: "side",
  icon: "icon",
  playable: "open to players",
  locked: "locked",
  size: "size",
  altitude: "altitude",
  pointBuy: "point buy",
  stance: "stance",
  plane: "plane",
  level: "level",
  speed: "speed",
  lamp: "carried light",
  dr: "DR",
  dt: "passive DT",
  hp: "HP",
  maxHp: "maximum HP",
  sp: "SP",
  maxSp: "maximum SP",
  mp: "MP",
  maxMp: "maximum MP",
  tp: "TP",
  wounds: "wounds",
  breath: "breath",
  inFight: "in the fight",
} as const satisfies Partial<Record<keyof Creature, string>>;

function shown(value: unknown): string {
  if (value === null) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value ?? 0);
}

function hasParts(value: unknown): boolean {
  return typeof value === "object" && value !== null;
}

function valueChanges(before: object, after: object, label: (key: string) => string): string[] {
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  return keys.flatMap((key) => {
    const [old, now] = [Reflect.get(before, key), Reflect.get(after, key)];
    if (hasParts(old) || hasParts(now) || shown(old) === shown(now)) return [];
    return [`${label(key)} ${shown(old)} → ${shown(now)}`];
  });
}

function listChanges(before: readonly string[], after: readonly string[]): string[] {
  return [
    ...after.filter((name) => !before.includes(name)).map((name) => `gains ${name}`),
    ...before.filter((name) => !after.includes(name)).map((name) => `loses ${name}`),
  ];
}

/** From surest to least sure. A sheet that is read from a file numbers its items afresh, so an id alone proves nothing. */
const SIGNS_OF_SAME_ITEM: readonly ((old: Item, now: Item) => boolean)[] = [
  (old, now) => old.id === now.id && old.name === now.name,
  (old, now) => old.name === now.name,
  (old, now) => sameData({ ...old, name: now.name }, now),
];

const ITEM_PARTS = { use: "usable", weapon: "a weapon", armour: "armour" } as const;

/** A part that comes or goes is named, and its figures are not listed. */
function alterations(old: Item, now: Item): string[] {
  const kept = keysOf(ITEM_PARTS).filter((part) => old[part] && now[part]);
  const comeOrGone = keysOf(ITEM_PARTS).filter((part) => !old[part] !== !now[part]);
  const flat = ({ id, ...item }: Item): object => Object.assign({}, item, ...kept.map((part) => item[part]));
  return [
    ...comeOrGone.map((part) => `${old.name} is ${turned(ITEM_PARTS[part], Boolean(now[part]))}`),
    ...valueChanges(flat(old), flat(now), (key) => `${old.name} ${key}`),
  ];
}

function itemChanges(before: readonly Item[], after: readonly Item[]): string[] {
  const lost = new Set(before);
  const formerly = new Map<Item, Item>();
  for (const isSame of SIGNS_OF_SAME_ITEM) {
    for (const item of after.filter((each) => !formerly.has(each))) {
      const old = [...lost].find((each) => isSame(each, item));
      if (!old) continue;
      formerly.set(item, old);
      lost.delete(old);
    }
  }
  const others = after.flatMap((item) => {
    const old = formerly.get(item);
    return old ? alterations(old, item) : [`gains ${item.name}`];
  });
  return [...others, ...[...lost].map((item) => `loses ${item.name}`)];
}

/** The rounds and amounts of those that it has both before and after. */
function conditionChanges(before: Creature, after: Creature): string[] {
  const numbers = ({ rounds, amount }: Condition): object => ({ rounds: rounds ?? null, amount: amount ?? null });
  return after.conditions.flatMap((now) => {
    const old = before.conditions.find(({ name, source }) => name === now.name && source === now.source);
    return old ? valueChanges(numbers(old), numbers(now), (key) => `${spaced(now.name)} ${key}`) : [];
  });
}

function turned(state: string, isSo: boolean): string {
  return `${isSo ? "now" : "no longer"} ${state}`;
}

function fieldChange(key: keyof typeof LABELS, before: Creature, after: Creature): string {
  const now = after[key];
  return typeof now === "boolean" ? turned(LABELS[key], now) : `${LABELS[key]} ${shown(before[key])} → ${shown(now)}`;
}

function conditionsTurned(before: Creature, after: Creature): string[] {
  return keysOf(CONDITIONS)
    .filter((name) => has(before, name) !== has(after, name))
    .map((name) => turned(name === "deaths-door" ? "at death's door" : spaced(name), has(after, name)));
}

/** As much of an edit as another side can tell by looking. */
export function describeVisibleChanges(before: Creature, after: Creature): string {
  const stance = before.stance === after.stance ? [] : [fieldChange("stance", before, after)];
  return [...stance, ...conditionsTurned(before, after)].join(", ");
}

/** An edit in words, for the log: "HP 300 → 120, now stunned". Empty if nothing that matters changed. */
export function describeChanges(before: Creature, after: Creature): string {
  const fields = keysOf(LABELS).filter((key) => before[key] !== after[key]);
  return [
    ...fields.map((key) => fieldChange(key, before, after)),
    ...valueChanges({ ...before.scores, ...before.skills }, { ...after.scores, ...after.skills }, titled),
    ...conditionsTurned(before, after),
    ...conditionChanges(before, after),
    ...listChanges(before.traits.map(spaced), after.traits.map(spaced)),
    ...listChanges(before.cybernetics, after.cybernetics),
    ...listChanges(after.lacks, before.lacks),
    ...listChanges(
      before.powers.map(({ name }) => name),
      after.powers.map(({ name }) => name),
    ),
    ...after.powers
      .filter((power) => before.powers.some((old) => old.name === power.name && !sameData(old, power)))
      .map(({ name }) => `alters ${name}`),
    ...valueChanges(before.materials, after.materials, String),
    ...itemChanges(before.items, after.items),
  ].join(", ");
}
