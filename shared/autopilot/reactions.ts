import { distance } from "../board/space.ts";
import type { Clash } from "../combat/clash.ts";
import { attackTerms } from "../combat/clash.ts";
import { BLOCK_TP, dodgeTerms } from "../combat/defence.ts";
import { heldArms, UNARMED } from "../creature/gear.ts";
import { cautiousAnswer, usableOffer } from "../engine/frames.ts";
import { clamp, lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Answer, Prompt } from "../model/flow.ts";
import { PLAIN_WEAPON } from "../model/item.ts";
import { addUp } from "../model/log.ts";
import type { Table } from "../model/table.ts";
import { TP_WORTH } from "./blows.ts";
import { isDown } from "./outcome.ts";
import type { Situation } from "./situation.ts";
import { best, exposureCost, likelyDamage, situationOf } from "./situation.ts";

/** The blow that a prompt tells of, as far as it can be made out. */
function blowComing({ table, scene, me }: Situation, attacker: Creature, cause: string): Clash {
  const arm = [...heldArms(attacker), UNARMED].find(({ name }) => name === cause) ?? {
    ...PLAIN_WEAPON,
    name: cause,
    item: null,
  };
  const strike = { actor: attacker.id, target: me.id, item: arm.item?.id ?? null, exposed: false };
  return { table, strike, attacker, target: me, arm, metres: distance(scene, attacker, me) };
}

function chooseDefence(situation: Situation, prompt: Prompt): Answer {
  const { table, me, threats } = situation;
  const attacker = lookUp(table.creatures, prompt.about);
  if (usableOffer(prompt, "human-shield")) return "human-shield";
  if (!attacker) return cautiousAnswer(prompt);
  const clash = blowComing(situation, attacker, prompt.cause);
  const [whole, blocked] = [likelyDamage(clash), likelyDamage(clash, true)];
  const dodgeChance = clamp(50 + addUp(dodgeTerms(table, me)) - addUp(attackTerms(clash)), 0, 100) / 100;
  const others = threats.filter((enemy) => enemy !== attacker);
  const saved: Partial<Record<Answer, number>> = {
    block: whole - blocked,
    // When even a blocked blow would drop it, only a Dodge is any use.
    dodge: whole * dodgeChance * (blocked >= me.hp ? 2 : 1) - exposureCost(situation, others),
  };
  const offers = prompt.offers.filter(({ barred }) => !barred);
  return best(offers, ({ answer, tp }) => (saved[answer] ?? 0) - tp * TP_WORTH)?.answer ?? "absorb";
}

/** An opening uses none of the round's actions, so it is taken whenever that leaves TP for a Block. */
export function chooseAnswer(known: Table, me: Creature, prompt: Prompt): Answer {
  const situation = situationOf(known, me);
  if (prompt.kind === "defence") return chooseDefence(situation, prompt);
  const offer = usableOffer(prompt, prompt.kind === "exposure" ? "strike" : "interrupt");
  const target = lookUp(known.creatures, prompt.about);
  if (!offer || (target && isDown(target))) return "pass";
  return offer.tp === 0 || me.tp - offer.tp >= BLOCK_TP * situation.temper.caution ? offer.answer : "pass";
}
