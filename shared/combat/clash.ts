import { checkLine, distance, groundDistance, sharePlace } from "../board/space.ts";
import { has } from "../creature/conditions.ts";
import { type Arm, armOf, isBroken } from "../creature/gear.ts";
import { countOf } from "../creature/inventory.ts";
import { score } from "../creature/stats.ts";
import { moodTerms, type Opposition } from "../engine/checks.ts";
import { creatureNamed } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { keysOf } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Strike } from "../model/flow.ts";
import { addUp, nonZero, type Term } from "../model/log.ts";
import { sceneOf, type Table } from "../model/table.ts";
import { titled } from "../model/words.ts";
import { rangeOf } from "./threat.ts";

/** A strike with its ids looked up. */
export interface Clash {
  readonly table: Table;
  readonly strike: Strike;
  readonly attacker: Creature;
  /** Whoever takes the attack: with a Human Shield, the captive. */
  readonly target: Creature;
  readonly arm: Arm;
  readonly metres: number;
}

const PASSIVE_DODGE = { standing: 0, crouching: 20, prone: 50 } as const;
export const AIMED_TO_HIT = { upper: -20, lower: 20 } as const;
const SUNDER_TO_HIT = -40;
const HINDRANCES = { grappled: -50, dazed: -20, confused: -20, "argon-sick": -20 } as const;
export const BROKEN_PENALTY = -50;

export function readyArm(attacker: Creature, item: Strike["item"]): Arm {
  const arm = armOf(attacker, item) ?? refuse(`${attacker.name} is not holding that weapon.`);
  if (arm.item?.depleted) refuse(`The ${arm.name} is depleted until it is repaired or the fight ends.`);
  if (arm.capacity > 0 && arm.item?.loaded === 0) {
    const isOut = arm.ammunition && countOf(attacker, arm.ammunition) === 0;
    refuse(`The ${arm.name} is empty${isOut ? `, and ${attacker.name} is out of ${arm.ammunition}.` : ". Reload it."}`);
  }
  return arm;
}

/** Refuses a strike that cannot be made as things stand. */
export function clashOf(table: Table, strike: Strike): Clash {
  const attacker = creatureNamed(table, strike.actor);
  const target = creatureNamed(table, strike.target);
  if (target.id === attacker.id) refuse("A creature cannot attack itself.");
  if (!sharePlace(attacker, target)) refuse("There is no such creature here.");
  if (has(target, "dead")) refuse(`${target.name} is already dead.`);
  const arm = strike.conjured ? { ...strike.conjured, item: null } : readyArm(attacker, strike.item);
  if (strike.nonlethal && arm.type === "energy")
    refuse(`The ${arm.name} deals energy damage, which cannot be made nonlethal.`);
  if (strike.aim && has(attacker, "blinded")) refuse("The blinded cannot Aim.");
  const scene = sceneOf(table, attacker);
  const metres = distance(scene, attacker, target);
  const range = strike.conjured ? arm.range : rangeOf(table, attacker, arm);
  if (metres > range) {
    const because = range < arm.range ? " in high gravity" : "";
    const height = metres > groundDistance(attacker, target) ? ", counting height" : "";
    refuse(`${target.name} is ${metres} m away${height}; the range of the ${arm.name} is ${range} m${because}.`);
  }
  checkLine(scene, attacker, target);
  return { table, strike, attacker, target: strike.shield ? creatureNamed(table, strike.shield) : target, arm, metres };
}

export function isRanged({ arm }: Clash): boolean {
  return arm.kind !== "melee";
}

export function isPointBlank(clash: Clash): boolean {
  return isRanged(clash) && clash.metres <= 1;
}

export function alwaysHits(clash: Clash): boolean {
  return !isRanged(clash) && clash.target.stance === "prone";
}

export function isSpent(target: Creature): boolean {
  return target.inFight && target.tp === 0;
}

/** Why this attack cannot be dodged, actively or passively. */
export function undodgeable(clash: Clash): string | undefined {
  const { strike, target } = clash;
  if (strike.exposed) return "An exposed attack cannot be dodged.";
  if (strike.shield) return "A Human Shield cannot dodge.";
  if (isPointBlank(clash)) return "A point-blank shot cannot be dodged.";
  if (alwaysHits(clash)) return "Melee always hits the prone.";
  if (has(target, "distracted")) return "The distracted cannot dodge.";
  if (isSpent(target) && !target.caughtSpent) return "Running out of TP leaves a creature exposed to one attack.";
  return undefined;
}

export function weaponModifier(wielder: Creature, arm: Arm): Term {
  return [titled(arm.score), score(wielder, arm.score)];
}

export function againstWeapon(wielder: Creature, arm: Arm): Opposition {
  return { owner: wielder, terms: nonZero([weaponModifier(wielder, arm)]) };
}

/** Everything that is added to the attack's d100. */
export function attackTerms(clash: Clash): Term[] {
  const { table, attacker, target, arm, strike } = clash;
  const passive = isRanged(clash) && !undodgeable(clash) ? PASSIVE_DODGE[target.stance] : 0;
  // Argon confuses, and conditions do not stack.
  const isRepeat = (name: string): boolean => name === "argon-sick" && has(attacker, "confused");
  const hindrances = keysOf(HINDRANCES).filter((name) => has(attacker, name) && !isRepeat(name));
  return nonZero([
    weaponModifier(attacker, arm),
    ["Aim", strike.aim ? AIMED_TO_HIT[strike.aim] : 0],
    ["Sunder", strike.sunders ? SUNDER_TO_HIT : 0],
    ["broken weapon", isBroken(arm.item) ? BROKEN_PENALTY : 0],
    ...hindrances.map((name): Term => [name, HINDRANCES[name]]),
    ...moodTerms(table, attacker),
    [`${target.stance} target`, -passive],
  ]);
}

/** The blinded hit half as often: they miss on every odd face. */
export function lands(clash: Clash, face: number): boolean {
  if (alwaysHits(clash)) return true;
  return face + addUp(attackTerms(clash)) > 0 && !(has(clash.attacker, "blinded") && face % 2 === 1);
}
