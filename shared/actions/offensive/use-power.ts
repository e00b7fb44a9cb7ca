import { reviewBonds } from "../../combat/bonds.ts";
import type { Casting } from "../../combat/effects.ts";
import { afflict, has, lift } from "../../creature/conditions.ts";
import { isHeld } from "../../creature/gear.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Power } from "../../model/effect.ts";
import { findNamed } from "../../model/library.ts";
import { phrase } from "../../model/log.ts";
import { creaturesIn } from "../../model/table.ts";
import type { Action, Aim, Use } from "../action.ts";
import { type Delivery, delivering, onWhom } from "../delivering.ts";

function powerOf({ actor, order }: Use): Power {
  if (actor.veiled) refuse(`You do not know ${actor.name}'s perks and powers.`);
  const power = order.choice === undefined ? actor.powers[0] : findNamed(actor.powers, order.choice);
  return power ?? refuse(`${actor.name} has no ${order.choice === undefined ? "" : "such "}perk or power.`);
}

function aimOfPower(use: Use): Aim {
  const { range, radius } = powerOf(use).effect;
  if (range === 0) return "nothing";
  return radius > 0 ? "square" : "creature";
}

function deliveryOf(use: Use): Delivery {
  const { name, effect, concentration } = powerOf(use);
  const casting: Casting = { user: use.actor, name, effect, sustained: concentration };
  return { casting, range: effect.range, atSquare: aimOfPower(use) === "square" };
}

const delivered = delivering(deliveryOf);

export const usePower: Action = {
  ...delivered,
  id: "use-power",
  name: "Perk or Power",
  group: "Offensive",
  icon: "magic-swirl",
  summary: "Use a perk or a power from your sheet. Enemies in range may Interrupt it.",
  onBar: "always",
  tp: { text: "Its own", of: (use) => powerOf(use).tp },
  sp: { text: "Its own", of: (use) => powerOf(use).sp },
  mp: { text: "Its own", of: (use) => powerOf(use).mp },
  provokes: { text: "Its own", of: (use) => powerOf(use).provokes },
  aimsAt: { text: "Its own", of: aimOfPower },
  variants: ({ actor }) => actor.powers.map(({ name }) => ({ label: name, order: { choice: name } })),
  ready(use) {
    const { actor } = use;
    const { name, equipped } = powerOf(use);
    if (equipped && has(actor, "grappled")) refuse(`${name} needs a free grip, and ${actor.name} is grappled.`);
    if (equipped && !actor.items.some(isHeld)) refuse(`${name} needs an item in hand.`);
  },
  interruptibleAs: (use) => powerOf(use).name,
  announce: (use) => [...phrase`${use.actor} uses ${powerOf(use).name}`, ...onWhom(use, deliveryOf(use))],
  resolve(game, use, frame) {
    const { concentration, effect } = powerOf(use);
    if (concentration) {
      // Whatever was being sustained ends first.
      lift(use.actor, "concentrating");
      for (const creature of creaturesIn(game.table, use.scene)) reviewBonds(game, creature);
      // With a source it ends once nobody bears the condition. What has no condition is for the GM to end.
      afflict(use.actor, { name: "concentrating", ...(effect.condition && { source: use.actor.id }) });
    }
    return delivered.resolve(game, use, frame);
  },
};
