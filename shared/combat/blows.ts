import { has, inflict } from "../creature/conditions.ts";
import { changeOne, putOnGround, takeFrom } from "../creature/inventory.ts";
import { type Game, tell } from "../engine/game.ts";
import type { Point } from "../model/basics.ts";
import type { Condition } from "../model/conditions.ts";
import type { Creature } from "../model/creature.ts";
import type { Outcome } from "../model/flow.ts";
import { addUp, phrase } from "../model/log.ts";
import { type Clash, weaponModifier } from "./clash.ts";
import { type Blow, damageOf } from "./damage.ts";
import { awayFrom, fling } from "./fling.ts";
import { hurt } from "./harm.ts";

/** A shot is spent, or a thrown weapon lands in its target's square, hit or miss. */
export function spendShot(
  game: Game,
  { attacker, target, arm }: Pick<Clash, "attacker" | "arm"> & { target: Pick<Creature, "at"> },
): void {
  if (!arm.item) return;
  if (arm.kind === "thrown") putOnGround(game, attacker, takeFrom(attacker, arm.item, 1), target.at);
  else if (arm.capacity > 0) changeOne(game, attacker, arm.item, { loaded: arm.item.loaded - 1 });
}

export function tradesCriticalForRider({ arm, strike }: Clash): boolean {
  return strike.rider === true && (arm.type === "slashing" || arm.type === "bludgeoning");
}

function inflictRider(game: Game, { target, arm }: Clash, damage: number): void {
  const isStun = arm.type === "bludgeoning";
  const rider: Condition = isStun
    ? { name: "stunned", rounds: 1 }
    : { name: "gashed", amount: Math.floor(damage / 10) };
  if (rider.amount === 0) return;
  const { amount = 0 } = inflict(target, rider);
  tell(game, {
    kind: "harm",
    text: isStun ? phrase`${target} is stunned.` : phrase`${target} is gashed, for ${amount} a round.`,
  });
}

export const TO_GRAPPLE = "grapple";

/** Where a hit would knock its target, if anywhere. Nobody knocks away what they are grabbing. */
export function knockedTo({ attacker, target, arm, strike }: Clash): Point | undefined {
  return arm.knockback > 0 && strike.manoeuvre !== TO_GRAPPLE ? awayFrom(attacker, target, arm.knockback) : undefined;
}

/** Everything that comes of a hit: its damage, a critical's rider, and knockback. */
export function landBlow(game: Game, clash: Clash, blow: Blow): Outcome {
  const { attacker, target, arm, strike } = clash;
  const hasRider = blow.critical && tradesCriticalForRider(clash);
  const damage = damageOf(clash, { ...blow, critical: blow.critical && !hasRider });
  hurt(game, target, {
    amount: damage.total,
    sums: [{ of: attacker.id, label: "Damage", ...damage }],
    nonlethal: strike.nonlethal,
    by: attacker,
    weaponModifier: addUp([weaponModifier(attacker, arm)]),
  });
  if (hasRider && !has(target, "dead")) inflictRider(game, clash, damage.total);
  const landing = knockedTo(clash);
  if (landing) fling(game, target, landing, "knocked back", attacker);
  return { hit: true, damage: damage.total, victim: target.id, modifier: weaponModifier(attacker, arm) };
}
