import { isExplored } from "../board/squares.ts";
import { throughArmour } from "../combat/damage.ts";
import {
  affect,
  type Casting,
  caughtIn,
  checkReach,
  conjuredStrike,
  describeEffect,
  radiusAt,
  saveAgainst,
  takeHold,
} from "../combat/effects.ts";
import { type Fate, fateOfHit, isBeyondHealing, isInKillingClimate } from "../combat/harm.ts";
import { has } from "../creature/conditions.ts";
import { chanceToPass } from "../engine/checks.ts";
import { type Game, tell } from "../engine/game.ts";
import { attempt, refuse } from "../engine/refusal.ts";
import { fuelAround } from "../environment/air.ts";
import { FATES } from "../environment/warnings.ts";
import type { Creature } from "../model/creature.ts";
import type { Effect } from "../model/effect.ts";
import { attackWith, type Strike } from "../model/flow.ts";
import { type Phrase, phrase } from "../model/log.ts";
import { namesOf, titled } from "../model/words.ts";
import { type Audience, audiencesOf } from "../view/knowledge.ts";
import { isUnseenBy } from "../view/witness.ts";
import type { Action, Use } from "./action.ts";
import { selfOrWithin } from "./targets.ts";

/** How a power or an item gets its effect to whoever it is for. */
export interface Delivery {
  readonly casting: Casting;
  readonly range: number;
  readonly atSquare: boolean;
}

function isArea({ casting, atSquare }: Delivery): boolean {
  return atSquare || casting.effect.radius > 0;
}

function targetsOf(use: Use, { casting, range, atSquare }: Delivery): Creature[] {
  const { table, actor, order } = use;
  const { radius } = casting.effect;
  if (atSquare) {
    const to = order.to ?? refuse("Choose a square.");
    checkReach(table, actor, to, range, order.action === "use-item");
    return caughtIn(table, actor, { at: to, size: 1, altitude: 0 }, casting.effect);
  }
  const target = selfOrWithin(use, range);
  if (radius === 0) return [target];
  // An area that spreads from its user spares them, unless it is meant to help.
  const spared = range === 0 && casting.effect.roll === "save" ? actor : undefined;
  return caughtIn(table, actor, target, casting.effect).filter((each) => each !== spared);
}

function strikeOf(use: Use, delivery: Delivery): Strike | undefined {
  const [target] = targetsOf(use, delivery);
  if (delivery.casting.effect.roll !== "attack" || !target) return undefined;
  if (target === use.actor) refuse(`${delivery.casting.name} is an attack. Choose someone else.`);
  return conjuredStrike(delivery.casting, target, delivery.range);
}

/** The end of the sentence that announces it. */
export function onWhom(use: Use, delivery: Delivery): Phrase {
  const target = delivery.atSquare ? use.actor : selfOrWithin(use, delivery.range);
  return target === use.actor ? ["."] : phrase` on ${target}.`;
}

/** Those on whom an effect would not do what its description says. */
function exceptionsAmong({ table }: Use, effect: Effect, targets: readonly Creature[]): string[] {
  const dying = effect.healing > 0 ? targets.filter(isBeyondHealing) : [];
  const chilled = effect.healing + effect.stamina > 0 ? targets.filter(isInKillingClimate) : [];
  const isWhole = (each: Creature): boolean => each.hp >= each.maxHp && !has(each, "gashed");
  const isWasted = effect.healing > 0 && targets.length > 0 && targets.every(isWhole);
  const fuelled = effect.damage > 0 ? targets.filter((target) => fuelAround(table, target, effect.fire) > 1) : [];
  return [
    ...(dying.length > 0 ? [`It cannot heal ${namesOf(dying)}: healing is no use from death's door on.`] : []),
    ...(isWasted ? [`${namesOf(targets)} ${targets.length > 1 ? "are" : "is"} unhurt.`] : []),
    ...(chilled.length > 0 ? [`${namesOf(chilled)} cannot recover at this temperature.`] : []),
    ...(fuelled.length > 0 ? [`Hydrogen doubles the damage to ${namesOf(fuelled)}.`] : []),
  ];
}

export function catchesText(caught: readonly Creature[]): string {
  return `catches ${namesOf(caught) || "nobody in sight"}.`;
}

/** Without a word, an area that seems empty would look like a stall. It reads the same whether or not it is. */
function tellIfSeemsEmpty(game: Game, user: Creature, targets: readonly Creature[]): void {
  const { table } = game;
  const line = { kind: "result", text: phrase`${user} ${catchesText([])}` } as const;
  const seesNobody = (audience: Audience): boolean => targets.every((each) => isUnseenBy(table, audience, each));
  const toldTo = audiencesOf(table).filter((audience) => audience !== "gm" && seesNobody(audience));
  if (toldTo.length > 0) tell(game, { ...line, toldTo });
  if (targets.length === 0) tell(game, { ...line, only: [] });
}

/** More chances than this would fill the card, so only their span is given. */
const MOST_SAVES_LISTED = 4;

/** A lone target's save is the action's own roll. Another side's scores are not known, so its creatures share a guess. */
function chancesToSave({ table }: Use, casting: Casting, targets: readonly Creature[]): string[] {
  const living = targets.filter((target) => !has(target, "dead"));
  if (casting.effect.roll !== "save" || targets.length < 2 || living.length === 0) return [];
  function spanFor(rollers: readonly Creature[]): string {
    const chances = rollers.map((roller) => chanceToPass(table, saveAgainst(casting, roller)));
    return `${[...new Set([Math.min(...chances), Math.max(...chances)])].join("–")}%`;
  }
  const [known, guessed] = [living.filter(({ veiled }) => !veiled), living.filter(({ veiled }) => veiled)];
  const parts =
    known.length > MOST_SAVES_LISTED ? [spanFor(known)] : known.map((each) => `${each.name} ${spanFor([each])}`);
  if (guessed.length > 0) parts.push(`${known.length > 0 ? "others " : ""}about ${spanFor(guessed)}`);
  return [`Chance to save: ${parts.join(", ")}.`];
}

function friendlyFire(use: Use, delivery: Delivery): string[] {
  const { damage, roll } = delivery.casting.effect;
  const isHarmfulArea = (damage > 0 || roll === "save") && isArea(delivery);
  const caught = isHarmfulArea ? targetsOf(use, delivery) : [];
  const friends = caught.filter((each) => each.side === use.actor.side && !has(each, "dead"));
  return friends.length > 0 ? [`Friendly fire: ${namesOf(friends)}.`] : [];
}

/** Those on the user's own side whom an effect's best roll would bring down. */
function friendsAtRisk(use: Use, delivery: Delivery): string[] {
  const { table, actor } = use;
  const { damage, fire } = delivery.casting.effect;
  if (damage === 0) return [];
  const fateOf = (friend: Creature): Fate | undefined =>
    fateOfHit(friend, throughArmour(friend, ["at most", damage * fuelAround(table, friend, fire)]).total);
  const friends = targetsOf(use, delivery).filter(
    (each) => each.side === actor.side && !each.veiled && !has(each, "dead"),
  );
  return friends.flatMap((friend) => {
    const fate = fateOf(friend);
    return fate ? `${friend.name} could take the worst of it. ${FATES[fate]}` : [];
  });
}

type Delivering = Required<
  Pick<
    Action,
    "range" | "radius" | "catches" | "check" | "strike" | "roll" | "warnings" | "dangers" | "resolve" | "onHit"
  >
>;

/** The parts of an action that every power and usable item share. */
export function delivering(deliveryOf: (use: Use) => Delivery): Delivering {
  return {
    range: (use) => deliveryOf(use).range,
    radius(use) {
      const { casting, range, atSquare } = deliveryOf(use);
      if (!atSquare && casting.effect.radius === 0) return 0;
      const centre = (atSquare && use.order.to) || selfOrWithin(use, range).at;
      return radiusAt(use.table, use.actor, centre, casting.effect);
    },
    catches: (use) => targetsOf(use, deliveryOf(use)),
    check: (use) => void strikeOf(use, deliveryOf(use)),
    strike: (use) => strikeOf(use, deliveryOf(use)),
    roll(use) {
      const delivery = deliveryOf(use);
      const [first, second] = targetsOf(use, delivery);
      return delivery.casting.effect.roll === "save" && first && !second
        ? saveAgainst(delivery.casting, first)
        : undefined;
    },
    warnings(use) {
      const delivery = deliveryOf(use);
      const { effect } = delivery.casting;
      const targets = targetsOf(use, delivery);
      const isBlind = delivery.atSquare && use.order.to && !isExplored(use.scene, use.order.to);
      return [
        `${titled(describeEffect(effect))}.`,
        ...(isArea(delivery) ? [`It ${catchesText(targets)}`] : []),
        ...chancesToSave(use, delivery.casting, targets),
        ...(isBlind ? ["That ground is unexplored, so this is a guess."] : []),
        ...exceptionsAmong(use, effect, targets),
      ];
    },
    dangers: (use) => [...friendlyFire(use, deliveryOf(use)), ...friendsAtRisk(use, deliveryOf(use))],
    resolve(game, use) {
      const delivery = deliveryOf(use);
      const strike = strikeOf(use, delivery);
      if (strike) return attackWith(strike);
      const targets = targetsOf(use, delivery);
      if (isArea(delivery)) tellIfSeemsEmpty(game, use.actor, targets);
      affect(game, delivery.casting, targets);
      return undefined;
    },
    onHit(game, use, victim, { damage }) {
      // A GM may have taken the power off the sheet while the target chose its defence.
      const delivery = attempt(() => deliveryOf(use));
      if (delivery.ok) takeHold(game, delivery.value.casting, victim, damage);
    },
  };
}
