import {
  type Body,
  clearLine,
  distance,
  groundDistance,
  neighboursOf,
  obstacleBetween,
  sceneAround,
} from "../board/space.ts";
import { onMap, squareAt } from "../board/squares.ts";
import { has, inflict, inflicted } from "../creature/conditions.ts";
import { score } from "../creature/stats.ts";
import { type Check, opposedBy, rollCheck } from "../engine/checks.ts";
import { type Game, tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { fuelAround, HYDROGEN_FIRE } from "../environment/air.ts";
import type { Point } from "../model/basics.ts";
import { CONDITIONS } from "../model/conditions.ts";
import type { Creature } from "../model/creature.ts";
import type { Effect } from "../model/effect.ts";
import type { Strike } from "../model/flow.ts";
import { PLAIN_WEAPON } from "../model/item.ts";
import { dieLabel, phrase, scaledLabel } from "../model/log.ts";
import { sceneOf, type Table } from "../model/table.ts";
import { counted, titled } from "../model/words.ts";
import { audiencesOf } from "../view/knowledge.ts";
import { isUnseenBy } from "../view/witness.ts";
import { throughArmour } from "./damage.ts";
import { heal, hurtBy, restoreSp } from "./harm.ts";

/** A perk, a power or an item at work. */
export interface Casting {
  readonly user: Creature;
  readonly name: string;
  readonly effect: Effect;
  readonly sustained: boolean;
  readonly isItem?: true;
}

/** Refuses a square that an effect cannot be sent to. */
export function checkReach(table: Table, user: Creature, at: Point, range: number, thrown: boolean): void {
  const scene = sceneOf(table, user);
  const spot = { at, size: 1, altitude: 0 };
  if (!onMap(scene, at)) refuse("That square is off the map.");
  const metres = thrown ? groundDistance(user, spot) : distance(scene, user, spot);
  if (metres > range) refuse(`That is ${metres} m away; it reaches ${range} m.`);
  const obstacle = obstacleBetween(scene, user, spot);
  if (obstacle) refuse(`${obstacle} is in the way.`);
}

/** Fire reaches further through hydrogen. */
export function radiusAt(table: Table, user: Creature, at: Point, { radius, fire }: Effect): number {
  return radius + (fire && squareAt(sceneAround(table, user), at).air === "hydrogen" ? HYDROGEN_FIRE.extraRadius : 0);
}

/** Everyone within the radius and not behind a wall, friend or foe. */
export function caughtIn(table: Table, user: Creature, centre: Body, effect: Effect): Creature[] {
  const scene = sceneOf(table, user);
  const radius = radiusAt(table, user, centre.at, effect);
  return [user, ...neighboursOf(table, user)].filter(
    (each) => distance(scene, centre, each) <= radius && clearLine(scene, centre, each),
  );
}

export function saveAgainst({ user, effect, isItem }: Casting, target: Creature): Check {
  const situation = !isItem && has(target, "argon-sick") ? [["argon: it cannot pass", -1000] as const] : [];
  return { roller: target, ability: effect.save, dc: opposedBy(user, effect.score), situation };
}

/** An effect that attacks is a weapon for that moment, with all of a weapon's defences against it. */
export function conjuredStrike({ user, name, effect }: Casting, target: Creature, range: number): Strike {
  const { damage, die } = effect;
  const conjured = {
    ...PLAIN_WEAPON,
    name,
    kind: range > 1 ? "ranged" : "melee",
    type: "energy",
    score: effect.score,
    damage,
    die,
    range,
  } as const;
  return {
    actor: user.id,
    target: target.id,
    item: null,
    exposed: false,
    conjured,
    ...(effect.fire && { fire: true }),
  };
}

/** Everything but the damage: what follows a hit, a failed save, or an effect that needs no roll. */
export function takeHold(game: Game, { user, effect, sustained }: Casting, target: Creature, damage: number): void {
  if (has(target, "dead")) return;
  if (effect.healing > 0) heal(game, target, effect.healing);
  if (effect.stamina > 0) restoreSp(game, target, effect.stamina);
  const { condition: name, rounds } = effect;
  if (!name) return;
  inflict(target, {
    ...inflicted(name, rounds, damage),
    // A grapple with a source would need that source to stay adjacent.
    ...((sustained || name !== "grappled") && { source: user.id }),
    ...(sustained && { sustained }),
  });
  tell(game, { kind: "harm", text: phrase`${target} is ${CONDITIONS[name].label.toLowerCase()}.` });
}

/** Those who cannot see the user read nothing of its action, and would put what follows down to the one before. */
function tellOfUnseenCause(game: Game, { user, effect }: Casting, target: Creature): void {
  const { table } = game;
  const { roll, damage, healing, stamina, condition } = effect;
  // What only the GM rules on has no line that would follow.
  if (roll !== "save" && !damage && !healing && !stamina && !condition) return;
  const toldTo = audiencesOf(table).filter((audience) => isUnseenBy(table, audience, user));
  if (toldTo.length > 0) tell(game, { kind: "action", text: phrase`Something unseen affects ${target}.`, toldTo });
}

/** The damage is rolled once for everyone caught. A save halves it, and avoids the rest. */
export function affect(game: Game, casting: Casting, targets: readonly Creature[]): void {
  const { user, effect } = casting;
  const face = effect.damage > 0 && effect.die > 1 ? game.dice.roll(effect.die, user.id) : effect.die;
  for (const target of targets) {
    tellOfUnseenCause(game, casting, target);
    const save = effect.roll === "save" ? rollCheck(game, saveAgainst(casting, target)) : undefined;
    if (save)
      tell(game, {
        kind: "result",
        text: phrase`${target} ${save.passed ? "saves" : "fails to save"}.`,
        sums: save.sums,
      });
    const fuel = fuelAround(game.table, target, effect.fire);
    const label = scaledLabel(dieLabel(face, effect.die, effect.damage), save?.passed, fuel);
    const damage = throughArmour(target, [label, (effect.damage * face * fuel) / effect.die / (save?.passed ? 2 : 1)]);
    if (effect.damage > 0) hurtBy(game, target, damage, { by: user, weaponModifier: score(user, effect.score) });
    if (!save?.passed) takeHold(game, casting, target, damage.total);
  }
}

export function describeEffect(effect: Effect): string {
  const { range, radius, roll, damage, die, healing, stamina, condition, rounds } = effect;
  const facts = [
    range > 0 && `${range} m`,
    radius > 0 && `${radius} m radius`,
    roll === "attack" && `${titled(effect.score)} attack`,
    roll === "save" && `${titled(effect.save)} save${damage > 0 ? " for half" : ""}`,
    damage > 0 && `${damage} (d${die}) damage`,
    healing > 0 && `heals ${healing}`,
    stamina > 0 && `restores ${stamina} SP`,
    condition && `${CONDITIONS[condition].label.toLowerCase()}${rounds > 0 ? ` for ${counted(rounds, "round")}` : ""}`,
  ];
  return facts.filter(Boolean).join(", ");
}
