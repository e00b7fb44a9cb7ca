import { useOf } from "../../shared/actions/plan.ts";
import { answerDangers } from "../../shared/actions/side-effects.ts";
import { interrupt } from "../../shared/actions/utility/manoeuvres.ts";
import { blockTerms } from "../../shared/combat/damage.ts";
import { dodgeTerms } from "../../shared/combat/defence.ts";
import { ableToStrike } from "../../shared/combat/exposure.ts";
import { woundsLeftAfterHit } from "../../shared/combat/harm.ts";
import { interruptingArm, interruptingClash } from "../../shared/combat/interruption.ts";
import { oddsOf } from "../../shared/combat/odds.ts";
import { provokedByDodge, threatsTo } from "../../shared/combat/threat.ts";
import { captiveOf } from "../../shared/creature/conditions.ts";
import { meleeArm } from "../../shared/creature/gear.ts";
import { chanceToPass } from "../../shared/engine/checks.ts";
import type { Id } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
import type { Answer, Offer, Prompt } from "../../shared/model/flow.ts";
import { addUp } from "../../shared/model/log.ts";
import type { Table } from "../../shared/model/table.ts";
import { namesOf, signed } from "../../shared/model/words.ts";

function provoking(table: Table, effect: string, atHand: readonly Creature[]): string {
  const enemies = ableToStrike(table, atHand);
  if (enemies.length === 0) return effect;
  return `${effect}; provokes ${enemies.length > 2 ? `${enemies.length} enemies` : namesOf(enemies)}`;
}

function interruptText(table: Table, creature: Creature, target: Id | null): string {
  const arm = target !== null && interruptingArm(table, creature, target);
  if (!arm) return "An attack: a hit may spoil it";
  const { hit } = oddsOf(interruptingClash(table, creature, target, arm));
  const save = interrupt.roll?.(
    useOf(table, creature, { action: interrupt.id, target, item: arm.item?.id ?? "unarmed" }),
  );
  const spoils = save ? 100 - chanceToPass(table, save) : 0;
  return `${arm.name}: ${hit}% to hit, then ${save?.roller.veiled ? "about " : ""}${spoils}% to spoil it`;
}

function purposeOf(table: Table, answer: Answer, creature: Creature, { about }: Prompt): string {
  const woundsLeft = woundsLeftAfterHit(creature);
  if ((answer === "block" || answer === "absorb") && woundsLeft !== undefined) {
    const cost = woundsLeft > 0 ? "costs a wound" : "kills";
    return answer === "block" ? `A hit still ${cost}` : `A hit ${cost}`;
  }
  switch (answer) {
    case "strike":
      return `${meleeArm(creature).name}; cannot be dodged`;
    case "pass":
      return "Keep your TP";
    case "dodge": {
      const roll = `d100 ${signed(addUp(dodgeTerms(table, creature)))} to avoid it`;
      return provoking(table, roll, provokedByDodge(table, creature, about));
    }
    case "block":
      return `Take ${addUp(blockTerms(creature))} less`;
    case "interrupt":
      return provoking(table, interruptText(table, creature, about), threatsTo(table, creature));
    case "human-shield":
      return `${captiveOf(table, creature)?.name ?? "Your captive"} takes it`;
    case "absorb":
      return "Take it on your armour";
  }
}

/** What an answer would do, in the few words that its button has room for. */
export function effectOf(table: Table, offer: Offer, creature: Creature, prompt: Prompt): string {
  const dangers = answerDangers(table, creature, offer);
  const purpose = purposeOf(table, offer.answer, creature, prompt);
  return dangers.length > 0 ? `${purpose}. ${dangers.join(" ")}` : purpose;
}
