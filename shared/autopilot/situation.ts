import type { Plan } from "../actions/action.ts";
import { checkAffordable, planOrder, useOf } from "../actions/plan.ts";
import type { Clash } from "../combat/clash.ts";
import { alwaysHits, attackTerms } from "../combat/clash.ts";
import { damageOf } from "../combat/damage.ts";
import { BLOCK_TP } from "../combat/defence.ts";
import { exposedStrike, strikeOffer } from "../combat/exposure.ts";
import { enemiesOf, threatsTo } from "../combat/threat.ts";
import { isAble } from "../creature/conditions.ts";
import { meleeArm } from "../creature/gear.ts";
import { chanceOf } from "../engine/checks.ts";
import { attempt } from "../engine/refusal.ts";
import { sameData } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Order } from "../model/flow.ts";
import { addUp } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import { activeScene } from "../model/table.ts";
import { onPlane } from "../world/planes.ts";
import { isDown } from "./outcome.ts";
import type { Temper } from "./styles.ts";
import { styleOf, TEMPERS } from "./styles.ts";
/** One creature's position, as its side knows it. */
export interface Situation {
  readonly table: Table;
  /** As it is on the creature's own plane. */
  readonly scene: Scene;
  readonly me: Creature;
  readonly temper: Temper;
  /** Enemies who are still worth fighting. */
  readonly foes: readonly Creature[];
  /** Enemies who could strike at an exposure here and now. */
  readonly threats: readonly Creature[];
  /** The TP that it is willing to spend. */
  readonly spare: number;
  /** Orders that have just been refused, for a reason that its side does not know. */
  readonly refused: readonly Order[];
}

/** An order, with its reason in words for the GM. */
export interface Idea {
  readonly order: Order;
  readonly why: string;
}

export function situationOf(known: Table, me: Creature, refused: readonly Order[] = []): Situation {
  const temper = TEMPERS[styleOf(me)];
  const enemies = enemiesOf(known, me).filter(({ inFight }) => inFight);
  const isInDanger = me.hp > 0 && enemies.some((enemy) => isAble(enemy) && enemy.tp > 0);
  // With TP for only one thing in a round, keeping some back would mean never doing it.
  const isFresh = me.actionsThisRound === 0;
  return {
    table: known,
    scene: onPlane(known, activeScene(known), me.plane),
    me,
    temper,
    foes: enemies.filter((enemy) => !isDown(enemy)),
    threats: threatsTo(known, me).filter((enemy) => !strikeOffer(known, enemy).barred),
    spare: isInDanger && !isFresh ? me.tp - temper.reserve : me.tp,
    refused,
  };
}

/** What an order would cost, if the rules allow it and it leaves the reserve alone. */
export function planFor({ table, me, spare, refused }: Situation, order: Order): Plan | undefined {
  // What hides a target from one kind of blow most likely hides it from all.
  if (refused.some((tried) => (order.target ? tried.target === order.target : sameData(tried, order))))
    return undefined;
  const tried = attempt(() => {
    const plan = planOrder(useOf(table, me, order));
    checkAffordable(me, plan);
    return plan;
  });
  return tried.ok && (tried.value.tp <= spare || tried.value.isLong) ? tried.value : undefined;
}

export function ifPossible(situation: Situation, order: Order, why: string): Idea | undefined {
  return planFor(situation, order) && { order, why };
}

/** The damage of a middling hit, times the chance of landing it. */
export function likelyDamage(clash: Clash, blocked = false): number {
  const chance = alwaysHits(clash) ? 100 : chanceOf(addUp(attackTerms(clash)), 1);
  return (damageOf(clash, { face: (clash.arm.die + 1) / 2, critical: false, blocked }).total * chance) / 100;
}

/** What that enemy's strike at an exposure would likely do. */
export function swingFrom({ table, me }: Situation, enemy: Creature): number {
  const strike = exposedStrike(enemy, me.id);
  const clash = { table, strike, attacker: enemy, target: me, arm: meleeArm(enemy), metres: 1 };
  return likelyDamage(clash, me.tp > BLOCK_TP && table.settings.exposedBlock);
}

/** The price of provoking where it stands, in points of damage. */
export function exposureCost(situation: Situation, threats = situation.threats): number {
  return threats.reduce((sum, enemy) => sum + swingFrom(situation, enemy), 0) * situation.temper.caution;
}

export function best<Thing>(things: readonly Thing[], worth: (thing: Thing) => number): Thing | undefined {
  let found: { thing: Thing; worth: number } | undefined;
  for (const thing of things) {
    const value = worth(thing);
    if (!found || value > found.worth) found = { thing, worth: value };
  }
  return found?.thing;
}
