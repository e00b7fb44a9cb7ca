import { afflict, conditionOf, has, lift } from "../creature/conditions.ts";
import { maxWounds } from "../creature/stats.ts";
import { type Game, tell } from "../engine/game.ts";
import type { Creature } from "../model/creature.ts";
import { phrase, type Sum } from "../model/log.ts";
import { counted } from "../model/words.ts";
import type { Damage } from "./damage.ts";

export interface Harm {
  readonly amount: number;
  /** How the amount came about. */
  readonly sums?: readonly Sum[];
  readonly nonlethal?: boolean;
  /** There is no death's door after it. */
  readonly kills?: boolean;
  /** It is no hit, so at death's door it takes no wound. */
  readonly lingering?: boolean;
  /** The attacker and the weapon modifier, which is the DC of stabilising. */
  readonly by?: Creature;
  readonly weaponModifier?: number;
  /** Who brought it about without striking, as by a throw. Only a fight's summary cares. */
  readonly causedBy?: Creature;
}

export function kill(game: Game, creature: Creature): void {
  creature.hp = 0;
  creature.wounds = 0;
  creature.stance = "prone";
  afflict(creature, { name: "dead" });
  tell(game, { kind: "harm", text: phrase`${creature} dies.` });
}

export function knockOut(game: Game, creature: Creature): void {
  const wasOut = has(creature, "unconscious");
  // This replaces any sleep that would have ended by itself.
  afflict(creature, { name: "unconscious" });
  if (!wasOut) tell(game, { kind: "harm", text: phrase`${creature} falls unconscious.` });
}

export function bringToDeathsDoor(game: Game, creature: Creature): void {
  creature.hp = 0;
  if (has(creature, "deaths-door") || has(creature, "dead")) return;
  afflict(creature, { name: "deaths-door", amount: 0 });
  const text = phrase`${creature} is at death's door, with ${counted(creature.wounds, "wound")} left.`;
  tell(game, { kind: "harm", text, veiled: phrase`${creature} is at death's door.` });
}

export function loseWounds(game: Game, creature: Creature, count: number): void {
  creature.wounds = Math.max(0, creature.wounds - count);
  const lost = count === 1 ? "a wound" : `${count} wounds`;
  tell(game, {
    kind: "harm",
    text: phrase`${creature} loses ${lost}: ${creature.wounds} left.`,
    veiled: phrase`${creature} loses ${lost}.`,
    cue: { kind: "harm", who: creature.id, text: "Wound" },
  });
  if (creature.wounds === 0) kill(game, creature);
}

/** At death's door any hit takes a wound in place of HP, however much of it was blocked. Undefined while hits take HP. */
export function woundsLeftAfterHit(creature: Creature): number | undefined {
  return has(creature, "deaths-door") ? Math.max(0, creature.wounds - 1) : undefined;
}

export type Fate = "death" | "wound" | "deaths-door";

/** The worst that a hit for so much would do to it. Undefined if it would only hurt. */
export function fateOfHit(creature: Creature, damage: number): Fate | undefined {
  const woundsLeft = woundsLeftAfterHit(creature);
  if (woundsLeft !== undefined) return woundsLeft === 0 ? "death" : "wound";
  return damage > 0 && damage >= creature.hp ? "deaths-door" : undefined;
}

/** Damage that has already been through armour. */
export function hurt(game: Game, creature: Creature, harm: Harm): void {
  const { amount, sums, by, weaponModifier, causedBy = by } = harm;
  if (has(creature, "dead")) return;
  if (woundsLeftAfterHit(creature) !== undefined) {
    if (!harm.lingering && !harm.kills) loseWounds(game, creature, 1);
  } else {
    creature.hp = Math.max(0, creature.hp - amount);
    tell(game, {
      kind: "harm",
      text: phrase`${creature} takes ${amount} ${harm.nonlethal ? "nonlethal " : ""}damage.`,
      ...(sums && { sums }),
      cue: { kind: "harm", who: creature.id, text: amount > 0 ? `−${amount}` : "No damage" },
      tally: { kind: "damage", who: creature.id, amount, ...(causedBy && { by: causedBy.id }) },
    });
    if (creature.hp === 0 && amount > 0 && !harm.kills) (harm.nonlethal ? knockOut : bringToDeathsDoor)(game, creature);
  }
  if (harm.kills) kill(game, creature);
  const door = conditionOf(creature, "deaths-door");
  if (door && by && weaponModifier !== undefined) afflict(creature, { ...door, source: by.id, dc: weaponModifier });
}

export function hurtBy(game: Game, creature: Creature, damage: Damage, how: Omit<Harm, "amount" | "sums"> = {}): void {
  hurt(game, creature, {
    ...how,
    amount: damage.total,
    sums: [{ of: (how.by ?? creature).id, label: "Damage", ...damage }],
  });
}

/** In the two worst steps of cold or heat, nothing restores the unprotected. */
export function isInKillingClimate({ climate }: Creature): boolean {
  return Math.abs(climate?.step ?? 0) >= 3;
}

/** The same, and says so in the log. */
export function cannotRecover(game: Game, creature: Creature): boolean {
  const isTooHarsh = isInKillingClimate(creature);
  if (isTooHarsh) tell(game, { kind: "result", text: phrase`${creature} cannot recover at this temperature.` });
  return isTooHarsh;
}

export function isBeyondHealing(creature: Creature): boolean {
  return has(creature, "deaths-door") || has(creature, "dead");
}

/** Healing closes a gash, even if it restores nothing, and wakes whoever was knocked out. It is no use at death's door. */
export function heal(game: Game, creature: Creature, amount: number): void {
  if (isBeyondHealing(creature)) {
    const why = has(creature, "dead") ? "is beyond healing" : "must be stabilised before healing does anything";
    tell(game, { kind: "result", text: phrase`${creature} ${why}.` });
    return;
  }
  if (cannotRecover(game, creature)) return;
  const gained = Math.min(amount, creature.maxHp - creature.hp);
  lift(creature, "gashed");
  if (creature.hp === 0 && gained > 0) lift(creature, "unconscious");
  creature.hp += gained;
  const cue = { kind: "heal", who: creature.id, text: `+${amount}` } as const;
  tell(game, {
    kind: "result",
    text: phrase`${creature} regains ${gained} HP.`,
    veiled: phrase`${creature} is healed.`,
    cue,
  });
}

export function restoreSp(game: Game, creature: Creature, amount: number): void {
  if (cannotRecover(game, creature)) return;
  const gained = Math.min(amount, creature.maxSp - creature.sp);
  creature.sp += gained;
  tell(game, {
    kind: "result",
    text: phrase`${creature} regains ${gained} SP.`,
    veiled: phrase`${creature} regains SP.`,
  });
}

/** Keeps conditions true to an HP that a GM has just typed in. */
export function matchConditionsToHp(game: Game, creature: Creature, hpBefore: number): void {
  if (hpBefore > 0 && creature.hp === 0) bringToDeathsDoor(game, creature);
  if (hpBefore > 0 || creature.hp === 0) return;
  lift(creature, "dead", "deaths-door", "unconscious");
  if (creature.wounds === 0) creature.wounds = maxWounds(creature);
}
