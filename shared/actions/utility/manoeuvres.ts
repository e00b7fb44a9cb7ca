import { endCondition, loseLongAction } from "../../combat/bonds.ts";
import { againstWeapon, clashOf } from "../../combat/clash.ts";
import { INTERRUPT, powerInProgress } from "../../combat/interruption.ts";
import { has } from "../../creature/conditions.ts";
import { changeItem, heldArms, isBroken, isHeld, meleeArm } from "../../creature/gear.ts";
import { putOnGround, takeFrom } from "../../creature/inventory.ts";
import { type Check, settleCheck } from "../../engine/checks.ts";
import { tell } from "../../engine/game.ts";
import { attempt, refuse } from "../../engine/refusal.ts";
import type { Creature } from "../../model/creature.ts";
import { attackWith, type Outcome, type Strike } from "../../model/flow.ts";
import type { Item } from "../../model/item.ts";
import { nonZero, phrase } from "../../model/log.ts";
import type { Ability } from "../../model/scores.ts";
import type { Action, Use } from "../action.ts";
import { knockDownWarnings } from "../movement/fall-warnings.ts";
import { armVariants, chosenArm, strikeOf } from "../offensive/attack.ts";
import { asPieces, pieceAmong, targetOf } from "../targets.ts";

// Manoeuvres that ride on an attack: it deals its damage, and the rest follows only if it hits.

export function meleeStrike(use: Use): Strike {
  return strikeOf(use, meleeArm(use.actor).item?.id ?? null);
}

type Riding = Pick<Action, "group" | "provokes" | "aimsAt" | "strike" | "announce" | "resolve">;

export function ridingOn(plainStrike: (use: Use) => Strike, verb: string): Riding {
  const strike = (use: Use): Strike => ({ ...plainStrike(use), manoeuvre: verb });
  return {
    group: "Utility",
    provokes: true,
    aimsAt: "enemy",
    strike,
    announce: (use) => phrase`${use.actor} tries to ${verb} ${targetOf(use)}.`,
    resolve: (_game, use) => attackWith(strike(use)),
  };
}

const WITH_ANY_WEAPON = { variants: armVariants, ready: chosenArm };
const WEAPON_TP_PLUS_ONE = { text: "The weapon's + 1", of: (use: Use) => chosenArm(use).tp + 1 };

function saveAgainstWeapon(use: Use, ability: Ability, roller = targetOf(use), outcome?: Outcome): Check {
  const dc = outcome?.modifier
    ? { owner: use.actor, terms: nonZero([outcome.modifier]) }
    : againstWeapon(use.actor, chosenArm(use));
  return { roller, ability, dc };
}

function weaponsOf(creature: Creature): Item[] {
  return heldArms(creature).flatMap(({ item }) => (item && !item.natural ? item : []));
}

export const disarm: Action = {
  ...ridingOn(strikeOf, "disarm"),
  ...WITH_ANY_WEAPON,
  id: "disarm",
  name: "Disarm",
  icon: "drop-weapon",
  summary: "Attack. If it hits, the target passes Bodyguard against your weapon modifier or drops its weapon.",
  tp: WEAPON_TP_PLUS_ONE,
  sp: 50,
  pieces: (use) => asPieces(weaponsOf(targetOf(use))),
  check(use) {
    const { target } = clashOf(use.table, strikeOf(use));
    pieceAmong(use, weaponsOf(target), `${target.name} holds no such weapon that could be dropped.`);
  },
  roll: (use) => saveAgainstWeapon(use, "bodyguard"),
  onHit(game, use, victim, outcome) {
    const weapons = weaponsOf(victim);
    const chosen = attempt(() => pieceAmong(use, weapons, ""));
    const weapon = chosen.ok ? chosen.value : weapons[0];
    if (!weapon) return;
    const [keeps, drops] = [
      phrase`${victim} keeps hold of the ${weapon.name}.`,
      phrase`${victim} drops the ${weapon.name}.`,
    ];
    if (!settleCheck(game, saveAgainstWeapon(use, "bodyguard", victim, outcome), keeps, drops)) {
      putOnGround(game, victim, takeFrom(victim, weapon), victim.at);
    }
  },
};

function sunderable(creature: Creature): Item[] {
  return creature.items.filter((item) => (isHeld(item) || item.slot === "worn") && !isBroken(item));
}

const sunderingStrike = (use: Use): Strike => ({ ...strikeOf(use), sunders: true });

export const sunder: Action = {
  ...ridingOn(sunderingStrike, "sunder the gear of"),
  ...WITH_ANY_WEAPON,
  id: "sunder",
  name: "Sunder",
  icon: "shattered-sword",
  summary: "Attack at −40. If it hits, an item that the target holds or wears also takes half the damage.",
  tp: WEAPON_TP_PLUS_ONE,
  sp: 30,
  pieces: (use) => asPieces(sunderable(targetOf(use))),
  check(use) {
    const { target } = clashOf(use.table, sunderingStrike(use));
    pieceAmong(use, sunderable(target), `${target.name} holds or wears nothing like that to break.`);
  },
  onHit(game, use, victim, { damage }) {
    const piece = attempt(() => pieceAmong(use, sunderable(victim), ""));
    if (!piece.ok || victim.id !== use.order.target) return;
    const { id, name, hp } = piece.value;
    const taken = Math.floor(damage / 2);
    changeItem(victim, id, { hp: Math.max(0, hp - taken) });
    tell(game, {
      kind: "harm",
      text: phrase`${victim}'s ${name} takes ${taken} damage${taken >= hp ? ", and is broken" : ""}.`,
    });
  },
};

export const trip: Action = {
  ...ridingOn(meleeStrike, "trip"),
  id: "trip",
  name: "Trip",
  icon: "tripwire",
  summary: "A melee attack. If it hits, the target passes Balance against the damage or falls prone.",
  tp: 1,
  sp: 50,
  check: (use) => void clashOf(use.table, meleeStrike(use)),
  warnings: (use) => ["On a hit they roll Balance against the damage dealt.", ...knockDownWarnings(use, targetOf(use))],
  onHit(game, _use, victim, { damage }) {
    const check: Check = { roller: victim, ability: "balance", dc: damage };
    if (!settleCheck(game, check, phrase`${victim} keeps its feet.`, phrase`${victim} falls prone.`))
      victim.stance = "prone";
  },
};

function isAtLongPower({ longAction }: Creature): boolean {
  return longAction?.order.action === "use-power";
}

export const interrupt: Action = {
  ...ridingOn(strikeOf, "interrupt"),
  ...WITH_ANY_WEAPON,
  ...INTERRUPT,
  id: "interrupt",
  name: "Interrupt",
  icon: "interdiction",
  summary:
    "Attack someone who is starting or sustaining a power. If it hits, they pass Composure against your weapon modifier or lose it.",
  check(use) {
    const { target } = clashOf(use.table, strikeOf(use));
    if (!has(target, "concentrating") && !powerInProgress(use.scene, target.id) && !isAtLongPower(target))
      refuse(`${target.name} is not sustaining a power.`);
  },
  roll: (use) => saveAgainstWeapon(use, "composure"),
  onHit(game, use, victim, outcome) {
    if (victim.id !== use.order.target) return;
    if (
      settleCheck(
        game,
        saveAgainstWeapon(use, "composure", victim, outcome),
        phrase`${victim} stays composed.`,
        phrase`${victim} is interrupted.`,
      )
    )
      return;
    const starting = powerInProgress(use.scene, victim.id);
    if (starting) starting.spoiled = true;
    else if (isAtLongPower(victim)) loseLongAction(game, victim);
    else endCondition(game, victim, "concentrating");
  },
};
