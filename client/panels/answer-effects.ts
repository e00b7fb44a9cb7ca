import { blockTerms } from "../../shared/combat/damage.ts";
import { dodgeTerms } from "../../shared/combat/defence.ts";
import { woundsLeftAfterHit } from "../../shared/combat/harm.ts";
import { interruptingArm } from "../../shared/combat/interruption.ts";
import { provokedByDodge, threatsTo } from "../../shared/combat/threat.ts";
import { meleeArm } from "../../shared/creature/gear.ts";
import type { Creature } from "../../shared/model/creature.ts";
import type { Answer, Prompt } from "../../shared/model/flow.ts";
import { addUp } from "../../shared/model/log.ts";
import { listed, signed } from "../../shared/model/words.ts";
import { view } from "../table/session.ts";

function provoking(effect: string, enemies: readonly Creature[]): string {
  if (enemies.length === 0) return effect;
  return `${effect}; provokes ${enemies.length > 2 ? `${enemies.length} enemies` : listed(enemies.map(({ name }) => name))}`;
}

/** What an answer would do, in the few words that its button has room for. */
export function effectOf(answer: Answer, creature: Creature, { about, manoeuvre }: Prompt): string {
  const table = view.value;
  const woundsLeft = manoeuvre ? undefined : woundsLeftAfterHit(creature);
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
      return provoking(roll, provokedByDodge(table, creature, about));
    }
    case "block":
      return `Take ${addUp(blockTerms(creature))} less`;
    case "interrupt": {
      const arm = about === null ? undefined : interruptingArm(table, creature, about);
      return provoking(`${arm?.name ?? "An attack"}: a hit may spoil it`, threatsTo(table, creature));
    }
    case "human-shield":
      return "Your captive takes it";
    case "absorb":
      return "Take it on your armour";
  }
}
