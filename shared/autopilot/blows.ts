import { BARE_HAND } from "../actions/offensive/attack.ts";
import { EXTRA_TP, planOrder, useOf } from "../actions/plan.ts";
import { grapple } from "../actions/utility/grapple.ts";
import { ALL_WAYS, shifted } from "../board/shapes.ts";
import { clearLine, distance, groundDistance, levelOf } from "../board/space.ts";
import { onMap, squareAt } from "../board/squares.ts";
import { STEP_HEIGHT } from "../board/steps.ts";
import { clashOf } from "../combat/clash.ts";
import { caughtIn } from "../combat/effects.ts";
import { exposedStrike } from "../combat/exposure.ts";
import { flightOf } from "../combat/fling.ts";
import { rangeOf } from "../combat/threat.ts";
import { captiveOf, has } from "../creature/conditions.ts";
import { throwRange } from "../creature/stats.ts";
import { chanceToPass } from "../engine/checks.ts";
import { whyNot } from "../engine/refusal.ts";
import type { Point } from "../model/basics.ts";
import { lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Power } from "../model/effect.ts";
import type { Order } from "../model/flow.ts";
import type { Square } from "../model/square.ts";
import { everyoneAt } from "../model/table.ts";
import { listed } from "../model/words.ts";
import { readyArms } from "./arms.ts";
import { harmOfLanding } from "./danger.ts";
import { isDown } from "./outcome.ts";
import type { Idea, Situation } from "./situation.ts";
import { best, exposureCost, ifPossible, likelyDamage, planFor, situationOf } from "./situation.ts";

/** Something to do from where it stands, and its worth in points of damage. */
interface Gambit extends Idea {
  readonly worth: number;
}

/** What a TP might have done instead. */
export const TP_WORTH = 10;
const CONDITION_WORTH = 30;
/** A save halves a power's damage, and most saves pass. */
const PAST_A_SAVE = 0.65;
/** A grapple takes a second action to finish, and the captive may slip it first. */
const PAST_AN_ESCAPE = 0.7;
const HURT = 0.5;

function usablePowers(me: Creature): Power[] {
  const isBusy = has(me, "concentrating");
  return me.powers.filter(({ sp, mp, concentration }) => sp <= me.sp && mp <= me.mp && !(concentration && isBusy));
}

function appeal({ temper }: Situation, foe: Creature): number {
  return 1 + temper.cruelty * (1 - foe.hp / foe.maxHp);
}

function attacks(situation: Situation, foe: Creature): Gambit[] {
  const { table, scene, me } = situation;
  const metres = distance(scene, me, foe);
  return readyArms(me).flatMap((arm) => {
    if (metres > rangeOf(table, me, arm) || !clearLine(scene, me, foe)) return [];
    const strike = { actor: me.id, target: foe.id, item: arm.item?.id ?? null, exposed: false };
    const damage = likelyDamage({ table, strike, attacker: me, target: foe, arm, metres });
    const risk = arm.kind === "melee" ? 0 : exposureCost(situation);
    const order = { action: "attack", target: foe.id, item: strike.item ?? BARE_HAND };
    const why = foe.hp < foe.maxHp ? `${foe.name} is hurt` : `${foe.name} is within reach`;
    return { order, why, worth: damage * appeal(situation, foe) - risk - arm.tp * TP_WORTH };
  });
}

function powerWorth(situation: Situation, { effect }: Power, caught: Creature): number {
  const harm = ((effect.damage * (effect.die + 1)) / 2 / effect.die) * (effect.roll === "save" ? PAST_A_SAVE : 1);
  const isHostile = effect.damage > 0 || effect.roll !== "none";
  const hindrance = isHostile && effect.condition && !has(caught, effect.condition) ? CONDITION_WORTH : 0;
  const isOutOfIt = isDown(caught) || !caught.inFight;
  // The fallen and bystanders are not to be hurt, whatever else the blast would catch.
  if (isOutOfIt && harm > 0 && !has(caught, "dead")) return -Infinity;
  if (caught.side !== situation.me.side)
    return isOutOfIt ? 0 : (harm + hindrance) * appeal(situation, caught) - effect.healing;
  const isInNeed = caught.hp > 0 && caught.hp < caught.maxHp * HURT;
  return (isInNeed ? effect.healing * 2 : 0) - (harm + hindrance) * 2;
}

/** The powers that hurt one target, and are worth their time against some foe. */
export function worthwhileBolts(situation: Situation): Power[] {
  const paysOff = (power: Power): boolean =>
    situation.foes.some((foe) => powerWorth(situation, power, foe) > power.tp * TP_WORTH);
  return usablePowers(situation.me).filter(
    (power) => power.effect.damage > 0 && power.effect.radius === 0 && paysOff(power),
  );
}

function powers(situation: Situation, foes: readonly Creature[]): Gambit[] {
  const { table, scene, me } = situation;
  return usablePowers(me).flatMap((power) => {
    const { name, effect, provokes, tp } = power;
    const friends = everyoneAt(table).filter(({ side }) => side === me.side);
    const marks = effect.range === 0 ? [me] : effect.healing > 0 ? friends : foes;
    return marks
      .filter((mark) => distance(scene, me, mark) <= effect.range)
      .map((mark) => {
        const isSpared = (each: Creature): boolean => each === me && effect.range === 0 && effect.roll === "save";
        const caught = effect.radius > 0 ? caughtIn(table, me, mark, effect).filter((each) => !isSpared(each)) : [mark];
        const gain = caught.reduce((sum, each) => sum + powerWorth(situation, power, each), 0);
        const aim = effect.range === 0 ? {} : effect.radius > 0 ? { to: mark.at } : { target: mark.id };
        return {
          order: { action: "use-power", choice: name, ...aim },
          why: `it reaches ${listed(caught.map((each) => each.name))}`,
          worth: gain - (provokes ? exposureCost(situation) : 0) - tp * TP_WORTH,
        };
      });
  });
}

/** The square within a throw of a creature that would hurt it most. */
function worstLanding(
  situation: Situation,
  victim: Creature,
): { readonly to: Point; readonly harm: number } | undefined {
  const { table, scene, me } = situation;
  const range = throwRange(table, me);
  const level = levelOf(scene, victim);
  const isPerilous = ({ height, air }: Square): boolean => level - height > STEP_HEIGHT || air === "vacuum";
  const landings = ALL_WAYS.flatMap(([dx, dy]) =>
    Array.from({ length: range }, (_, step) => shifted(victim.at, [dx * (step + 1), dy * (step + 1)]))
      .filter((to) => onMap(scene, to) && isPerilous(squareAt(scene, to)))
      .map((to) => ({ to, harm: harmOfLanding(situation, victim, flightOf(table, victim, to)) })),
  );
  return best(
    landings.filter(({ harm }) => harm > 0),
    ({ harm }) => harm,
  );
}

/** The rules have no shove as such: it is a Grapple, and then a Throw. */
function shoves(situation: Situation, foe: Creature): Gambit[] {
  const { table, scene, me, temper } = situation;
  if (
    temper.backsOff === "at-once" ||
    groundDistance(me, foe) > 1 ||
    Object.keys(scene.chunks).length + scene.zones.length === 0
  )
    return [];
  const landing = worstLanding(situation, foe);
  const order: Order = { action: grapple.id, target: foe.id };
  const plan = landing && planFor(situation, order);
  const check = plan && grapple.roll?.(useOf(table, me, order));
  if (!landing || !plan || !check) return [];
  const blow = likelyDamage(clashOf(table, exposedStrike(me, foe.id))) * appeal(situation, foe);
  const fall = (landing.harm * PAST_AN_ESCAPE * chanceToPass(table, check)) / 100;
  return [
    {
      order,
      why: `${foe.name} could be thrown over the edge`,
      worth: blow + fall - exposureCost(situation) - plan.tp * TP_WORTH,
    },
  ];
}

export function throwOrRelease(situation: Situation): Idea | undefined {
  const captive = captiveOf(situation.table, situation.me);
  if (!captive) return undefined;
  const landing = isDown(captive) ? undefined : worstLanding(situation, captive);
  if (!landing) return ifPossible(situation, { action: "release" }, "there is nowhere worth throwing its captive");
  // A hold is worth the reserve to finish.
  const allOut = { ...situation, spare: situation.me.tp };
  return ifPossible(allOut, { action: "throw", to: landing.to }, `it is a long way down for ${captive.name}`);
}

/** The best blow that it can strike from here. With `atAnyPrice`, even one that costs more than it deals. */
export function bestBlow(situation: Situation, foes: readonly Creature[], atAnyPrice = false): Idea | undefined {
  const gambits = [
    ...foes.flatMap((foe) => [...attacks(situation, foe), ...shoves(situation, foe)]),
    ...powers(situation, foes),
  ];
  return gambits
    .filter(({ worth, order }) => worth > 0 || (atAnyPrice && order.action === "attack"))
    .sort((a, b) => b.worth - a.worth)
    .find(({ order }) => planFor(situation, order));
}

/** A round has few actions, so a walk that ends within reach carries an attack as its dual-wield extra. */
export function withBlowOnArrival(situation: Situation, walk: Idea, foes: readonly Creature[]): Idea {
  const { table, me, spare } = situation;
  const { action, to } = walk.order;
  if (action !== "move" || !to) return walk;
  const arrived = { ...me, at: to, altitude: 0 };
  const there = situationOf({ ...table, creatures: { ...table.creatures, [me.id]: arrived } }, arrived);
  const blow = best(
    foes.flatMap((foe) => attacks(there, foe)),
    ({ worth }) => worth,
  );
  const plan = blow && blow.worth > 0 && planFor(situation, walk.order);
  if (!plan || plan.isLong || plan.tp + EXTRA_TP > spare) return walk;
  const isAllowed = !whyNot(() => planOrder(useOf(there.table, arrived, blow.order, "extra")));
  const target = lookUp(table.creatures, blow.order.target);
  return isAllowed
    ? { order: { ...walk.order, extra: blow.order }, why: `it can attack ${target?.name} on arriving` }
    : walk;
}
