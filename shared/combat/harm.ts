import { afflict, has, lift } from "../creature/conditions.ts";
import { maxWounds } from "../creature/stats.ts";
import { type Game, tell } from "../engine/game.ts";
import type { Creature } from "../model/creature.ts";
import { phrase, type Sum } from "../model/log.ts";
import { counted } from "../model/words.ts";

export interface Harm {
  readonly amount: number;
  /** How the amount came about. */
  readonly sums?: readonly Sum[];
}

export function kill(game: Game, creature: Creature): void {
  creature.hp = 0;
  creature.wounds = 0;
  creature.stance = "prone";
  afflict(creature, { name: "dead" });
  tell(game, { kind: "harm", text: phrase`${creature} dies.` });
}

export function knockOut(game: Game, creature: Creature): void {
  if (has(creature, "unconscious")) return;
  afflict(creature, { name: "unconscious" });
  tell(game, { kind: "harm", text: phrase`${creature} falls unconscious.` });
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

/** Damage that has already been through armour. At death's door any hit takes a wound instead. */
export function hurt(game: Game, creature: Creature, { amount, sums }: Harm): void {
  if (has(creature, "dead")) return;
  if (has(creature, "deaths-door")) {
    loseWounds(game, creature, 1);
    return;
  }
  creature.hp = Math.max(0, creature.hp - amount);
  tell(game, {
    kind: "harm",
    text: phrase`${creature} takes ${amount} damage.`,
    ...(sums && { sums }),
    cue: { kind: "harm", who: creature.id, text: `−${amount}` },
  });
  if (creature.hp === 0 && amount > 0) bringToDeathsDoor(game, creature);
}

/** Keeps conditions true to an HP that a GM has just typed in. */
export function matchConditionsToHp(game: Game, creature: Creature, hpBefore: number): void {
  if (hpBefore > 0 && creature.hp === 0) bringToDeathsDoor(game, creature);
  if (hpBefore > 0 || creature.hp === 0) return;
  lift(creature, "dead", "deaths-door", "unconscious");
  if (creature.wounds === 0) creature.wounds = maxWounds(creature);
}
