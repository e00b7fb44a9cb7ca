import { checkLine, distance } from "../../board/space.ts";
import { isOpaque } from "../../board/walls.ts";
import { has } from "../../creature/conditions.ts";
import { hasTrait } from "../../creature/traits.ts";
import { type Check, opposedBy, settleCheck } from "../../engine/checks.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Creature, MECHA_TRAIT } from "../../model/creature.ts";
import type { Order } from "../../model/flow.ts";
import { phrase } from "../../model/log.ts";
import type { Action, Use } from "../action.ts";
import { askGm, checkGmCanAnswer, checkInboxRoom } from "../support/inbox.ts";
import { otherOf } from "../targets.ts";

const CYBERNETICS_OF_A_MECHA = 3;

/** An order's `choice` while the page is still asking what the target should be made to do. */
export const COMMAND_TO_FOLLOW = "command";

export function isHackForInformation(order: Order | undefined): boolean {
  return order?.action === hack.id && !order.command;
}

function isCommanded({ order }: Use): boolean {
  return order.choice === COMMAND_TO_FOLLOW || order.command !== undefined;
}

function machine(use: Use): Creature {
  const target = otherOf(use);
  // It takes only sight, which a window does not stop.
  checkLine(use.scene, use.actor, target, isOpaque);
  if (has(use.actor, "blinded") && distance(use.scene, use.actor, target) > 1)
    refuse(`${use.actor.name} is blinded, and can hack only what is within touch.`);
  const isMecha = hasTrait(target, MECHA_TRAIT) || target.cybernetics.length >= CYBERNETICS_OF_A_MECHA;
  if (!isCommanded(use)) checkGmCanAnswer(use.table);
  // If no command follows after all, it is carried out as a request for information.
  else if (!use.order.command) checkInboxRoom(use.table);
  return isMecha
    ? target
    : refuse(`${target.name} is no Mecha, and has fewer than ${CYBERNETICS_OF_A_MECHA} cybernetics.`);
}

function hackCheck(use: Use): Check {
  return { roller: use.actor, ability: "intellect", dc: opposedBy(machine(use), "composure") };
}

export const hack: Action = {
  id: "hack",
  name: "Hack",
  group: "Miscellaneous",
  icon: "processor",
  summary:
    "Pass Intellect against the Composure of a Mecha in sight. Learn what it knows, or make it Move or take an action of up to 1 TP, which it pays for.",
  tp: 2,
  provokes: true,
  aimsAt: "creature",
  variants: () => [
    { label: "Move or Action", order: { choice: COMMAND_TO_FOLLOW } },
    { label: "Access Information", order: {} },
  ],
  check: machine,
  roll: hackCheck,
  warnings(use) {
    const { name, tp } = machine(use);
    return isCommanded(use) && use.scene.fight && tp === 0 ? [`${name} has no TP left to obey with.`] : [];
  },
  announce: (use) => phrase`${use.actor} tries to hack ${machine(use)}.`,
  resolve(game, use, { byGm }) {
    const { actor, order } = use;
    const target = machine(use);
    const success = phrase`${target} is hacked.${order.command ? "" : " The GM will tell what it knows."}`;
    if (!settleCheck(game, hackCheck(use), success, phrase`${target} shuts the hack out.`)) return undefined;
    if (order.command)
      return { kind: "follow-up", occasion: "hacked", begun: false, actor: target.id, order: order.command, byGm };
    askGm(game, actor, `Access Information on ${target.name}`, {
      guidance: "The hack worked: tell them all that it knows.",
    });
    return undefined;
  },
};
