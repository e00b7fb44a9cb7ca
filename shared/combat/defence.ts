import { squareOf } from "../board/space.ts";
import { captiveOf, has, incapacity, suffersFrom } from "../creature/conditions.ts";
import { isOverloaded, score } from "../creature/stats.ts";
import { armourTerm, moodTerms, slipTerm } from "../engine/checks.ts";
import { gravityForbids } from "../environment/gravity.ts";
import type { Creature } from "../model/creature.ts";
import type { Answer, Offer } from "../model/flow.ts";
import { addUp, nonZero, type Term } from "../model/log.ts";
import { sceneOf, type Table } from "../model/table.ts";
import { type Clash, isPointBlank, undodgeable } from "./clash.ts";
import { tpPrice, tpShortfall } from "./time-points.ts";

export const DODGE_TP = 1;
export const BLOCK_TP = 0.5;
const HUMAN_SHIELD_TP = 1;

/** Everything that is added to a Dodge's d100. */
export function dodgeTerms(table: Table, dodger: Creature): Term[] {
  const agility = score(dodger, "agility");
  const terms: Term[] = [["Agility", agility]];
  if (isOverloaded(table, dodger)) terms.push(["overloaded", -Math.max(0, agility)]);
  terms.push(armourTerm(dodger, addUp(terms)));
  terms.push(["blinded", has(dodger, "blinded") ? -100 : 0], slipTerm(table, dodger), ...moodTerms(table, dodger));
  return nonZero(terms);
}

function feinted({ attacker, target }: Clash): string | undefined {
  return suffersFrom(target, "feinted", attacker) ? "Fooled by a Feint." : undefined;
}

function unblockable(clash: Clash): string | undefined {
  if (isPointBlank(clash)) return "A point-blank shot cannot be blocked.";
  if (clash.strike.exposed && !clash.table.settings.exposedBlock)
    return "At this table an exposed attack cannot be blocked.";
  return feinted(clash);
}

/** An answer with its price, barred by the first reason that holds. */
export function offerOf(table: Table, creature: Creature, answer: Answer, listedTp: number, reason?: string): Offer {
  const tp = tpPrice(table, creature, listedTp);
  const { gravity } = squareOf(table, creature);
  const outOfFight = sceneOf(table, creature).fight !== null && !creature.inFight;
  const barred =
    (incapacity(creature) || outOfFight ? `${creature.name} cannot react.` : undefined) ??
    (gravityForbids(gravity, answer, creature) ? `Impossible in ${gravity} gravity.` : undefined) ??
    (creature.lacks.includes(answer) ? `${creature.name} has no body for it.` : undefined) ??
    reason ??
    tpShortfall(creature, tp);
  return barred ? { answer, tp, barred } : { answer, tp };
}

export function defenceOffers(clash: Clash): Offer[] {
  const { table, target, attacker, strike } = clash;
  const captive = strike.shield ? undefined : captiveOf(table, target);
  const hasShield = captive !== undefined && captive.id !== attacker.id;
  return [
    offerOf(table, target, "dodge", DODGE_TP, undodgeable(clash) ?? feinted(clash)),
    offerOf(table, target, "block", BLOCK_TP, unblockable(clash)),
    ...(hasShield ? [offerOf(table, target, "human-shield", HUMAN_SHIELD_TP, unblockable(clash))] : []),
    { answer: "absorb", tp: 0 },
  ];
}
