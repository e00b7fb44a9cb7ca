import type { Id } from "../model/basics.ts";
import type { Condition, ConditionName } from "../model/conditions.ts";
import type { Creature } from "../model/creature.ts";
import type { Table } from "../model/table.ts";
import { everyoneAt } from "../model/table.ts";

const INCAPACITIES = ["dead", "unconscious", "helpless", "stunned"] as const;

export function conditionOf(creature: Creature, name: ConditionName): Condition | undefined {
  return creature.conditions.find((condition) => condition.name === name);
}

export function has(creature: Creature, name: ConditionName): boolean {
  return creature.conditions.length > 0 && conditionOf(creature, name) !== undefined;
}

export function lift(creature: Creature, ...names: ConditionName[]): void {
  creature.conditions = creature.conditions.filter((condition) => !names.includes(condition.name));
}

/** Each of these is between the creature and whoever caused it, so one from someone else is another matter. */
const ONE_PER_SOURCE: readonly ConditionName[] = ["feinted", "discouraged", "distracted"];

function isSameMatter(a: Condition, b: Condition): boolean {
  return a.name === b.name && (!ONE_PER_SOURCE.includes(a.name) || a.source === b.source);
}

/** A condition never stacks: the new one replaces the old. Nothing afflicts the dead. */
export function afflict(creature: Creature, condition: Condition): void {
  if (has(creature, "dead")) return;
  const others = creature.conditions.filter((other) => !isSameMatter(other, condition));
  creature.conditions = condition.name === "dead" ? [condition] : [...others, condition];
}

export const MOST_TP_DAZED = 3;

export function loseTpToDaze(creature: Creature): void {
  creature.tp = Math.min(creature.tp, MOST_TP_DAZED);
}

/** One that is sustained is taken to outlast any count of rounds, but not one that has no end. */
function lifespanOf({ rounds, sustained }: Condition): number {
  return rounds ?? (sustained ? Number.MAX_SAFE_INTEGER : Infinity);
}

/** Of two that last alike the old one stays, such as a grappler's hold under a net, unless it could be broken. */
function outlasts(old: Condition, fresh: Condition): boolean {
  return lifespanOf(old) === lifespanOf(fresh) ? !old.sustained : lifespanOf(old) > lifespanOf(fresh);
}

/** As `afflict`, for a blow or an effect, which must not cure: the longer and the harsher of old and new stay. */
export function inflict(creature: Creature, condition: Condition): Condition {
  const old = creature.conditions.find((other) => isSameMatter(other, condition));
  const longer = old && outlasts(old, condition) ? old : condition;
  const amount = Math.max(old?.amount ?? 0, condition.amount ?? 0);
  const kept = { ...longer, ...(amount > 0 && { amount }) };
  afflict(creature, kept);
  if (condition.name === "dazed") loseTpToDaze(creature);
  return kept;
}

/** If death's door ran out, it would leave its victim up and fighting with no HP. Death does not wear off either. */
export function canRunOut(name: ConditionName): boolean {
  return name !== "deaths-door" && name !== "dead";
}

/** A condition as an effect gives it: 0 rounds is until something ends it, and a burn or a gash repeats a tenth of the damage. */
export function inflicted(name: ConditionName, rounds: number, damage: number): Condition {
  const lingers = (name === "burning" || name === "gashed") && damage > 0;
  const isTimed = rounds > 0 && canRunOut(name);
  return { name, ...(isTimed && { rounds }), ...(lingers && { amount: Math.floor(damage / 10) }) };
}

/** What keeps a creature from acting and reacting, if anything does. */
export function incapacity(creature: Creature): ConditionName | undefined {
  return creature.conditions.length === 0 ? undefined : INCAPACITIES.find((name) => has(creature, name));
}

export function isHelpless(creature: Creature): boolean {
  return has(creature, "unconscious") || has(creature, "helpless");
}

/** Whether that other creature is the cause of this condition. */
export function suffersFrom(creature: Creature, name: ConditionName, source: Creature): boolean {
  return creature.conditions.some((condition) => condition.name === name && condition.source === source.id);
}

/** Lifts only what that one source caused. */
export function liftFrom(creature: Creature, name: ConditionName, source: Id | undefined): void {
  creature.conditions = creature.conditions.filter(
    (condition) => condition.name !== name || condition.source !== source,
  );
}

export function captiveOf(table: Table, grappler: Creature): Creature | undefined {
  return everyoneAt(table).find(
    (other) =>
      has(other, "grappled") && suffersFrom(other, "grappled", grappler) && !conditionOf(other, "grappled")?.sustained,
  );
}

/** In the fight, conscious and not stunned. */
export function isAble(creature: Creature): boolean {
  return creature.inFight && !incapacity(creature);
}

/** At 0 HP, and not merely knocked out or past help. A sheet from a file or a script can say so without the condition. */
export function belongsAtDeathsDoor(creature: Creature): boolean {
  return creature.hp === 0 && !has(creature, "unconscious") && !has(creature, "dead");
}

export function isOpenToSearch(creature: Creature): boolean {
  return isHelpless(creature) || has(creature, "dead");
}

/** Left alone for minutes, it would bleed or slip away. */
export function needsTending(creature: Creature): boolean {
  return !has(creature, "dead") && (has(creature, "deaths-door") || has(creature, "gashed"));
}
