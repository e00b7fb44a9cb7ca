import { afflict, conditionOf, incapacity } from "../creature/conditions.ts";
import { meleeArm } from "../creature/gear.ts";
import { score } from "../creature/stats.ts";
import { type Game, tell } from "../engine/game.ts";
import { breatheAtRoundEnd } from "../environment/air.ts";
import { fallForRound } from "../environment/landing.ts";
import { endureAtRoundEnd } from "../environment/temperature.ts";
import { lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { NO_HIT } from "../model/flow.ts";
import { phrase } from "../model/log.ts";
import { ROUNDS_A_MINUTE } from "../model/surroundings.ts";
import { sceneOf } from "../model/table.ts";
import { titled } from "../model/words.ts";
import { endConditionFrom, endWallop } from "./bonds.ts";
import { throughArmour } from "./damage.ts";
import { hurtBy, knockOut, loseWounds } from "./harm.ts";
import { costed, spendTp } from "./time-points.ts";

// What the end of one round, and the start of the next, do to a creature.

export const WALLOP_UPKEEP_SP = 25;

function lingerAtDeathsDoor(game: Game, creature: Creature): void {
  const door = conditionOf(creature, "deaths-door");
  if (!door) return;
  knockOut(game, creature);
  const rounds = ((door.amount ?? 0) + 1) % ROUNDS_A_MINUTE;
  afflict(creature, { ...door, amount: rounds });
  if (rounds === 0) loseWounds(game, creature, 1);
}

export function atRoundEnd(game: Game, creature: Creature): void {
  for (const condition of creature.conditions) {
    const { name, amount, rounds } = condition;
    if ((name === "gashed" || name === "burning") && amount) {
      const damage = throughArmour(creature, [name, amount], "passive DT only");
      if (damage.total > 0) hurtBy(game, creature, damage, { lingering: true });
    }
    if (rounds === 1) endConditionFrom(game, creature, name, condition.source);
    else if (rounds) afflict(creature, { ...condition, rounds: rounds - 1 });
  }
  endureAtRoundEnd(game, creature);
  lingerAtDeathsDoor(game, creature);
  breatheAtRoundEnd(game, creature);
}

export function wallopDamage(attacker: Creature): number {
  return Math.floor(meleeArm(attacker).damage / 10);
}

export function wallop(game: Game, attacker: Creature, victim: Creature, amount: number): void {
  hurtBy(game, victim, throughArmour(victim, ["Wallop", amount]), {
    by: attacker,
    weaponModifier: score(attacker, meleeArm(attacker).score),
  });
}

function keepWalloping(game: Game, victim: Creature): void {
  const { source, amount = 0 } = conditionOf(victim, "walloped") ?? {};
  const attacker = lookUp(game.table.creatures, source);
  if (!attacker) return;
  if (attacker.sp < WALLOP_UPKEEP_SP || incapacity(attacker)) {
    endWallop(game, victim);
    return;
  }
  attacker.sp -= WALLOP_UPKEEP_SP;
  tell(game, { kind: "action", text: phrase`${attacker} keeps walloping ${victim}.`, ...costed(0, WALLOP_UPKEEP_SP) });
  // The weapon that it began with may have been knocked away.
  wallop(game, attacker, victim, Math.min(amount, wallopDamage(attacker)));
}

function payForLongAction(game: Game, creature: Creature): void {
  const long = creature.longAction;
  if (!long || incapacity(creature)) return;
  const instalment = Math.min(creature.tp, long.tp - long.paid);
  const paid = long.paid + instalment;
  tell(game, {
    kind: "action",
    text: phrase`${creature} keeps at it (${titled(long.order.action)}): ${paid} of ${long.tp} TP.`,
    ...costed(instalment),
  });
  spendTp(game, creature, instalment);
  creature.longAction = paid < long.tp ? { ...long, paid } : null;
  if (creature.longAction) return;
  const { order, byGm, path, guessFrom, offered = [], scraped = false } = long;
  const frame = {
    actor: creature.id,
    order,
    byGm,
    path,
    ...(guessFrom !== undefined && { guessFrom }),
    offered,
    outcome: NO_HIT,
    spoiled: false,
    scraped,
    isLong: false,
  };
  sceneOf(game.table, creature).stack.push({ kind: "action", step: "interrupt", ...frame });
}

export function atRoundStart(game: Game, creature: Creature): void {
  fallForRound(game, creature);
  keepWalloping(game, creature);
  payForLongAction(game, creature);
}
