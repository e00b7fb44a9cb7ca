import { squareOf } from "../../board/space.ts";
import { isWithin } from "../../combat/bonds.ts";
import { isInKillingClimate, heal as restoreHp } from "../../combat/harm.ts";
import { afflict, conditionOf, has, lift } from "../../creature/conditions.ts";
import { isSealedOff } from "../../creature/traits.ts";
import { abilityTerms, type Check, settleCheck } from "../../engine/checks.ts";
import { refuse } from "../../engine/refusal.ts";
import { lookUp } from "../../model/basics.ts";
import type { Creature } from "../../model/creature.ts";
import { addUp, nonZero, phrase } from "../../model/log.ts";
import { creaturesIn } from "../../model/table.ts";
import type { Action, Use } from "../action.ts";
import { otherWithin, selfOrWithin, targetOf } from "../targets.ts";

const DC_WITH_NO_ATTACKER = 50;

export const assist: Action = {
  id: "assist",
  name: "Assist",
  group: "Support",
  icon: "shaking-hands",
  summary: "Give an adjacent ally +10 on its next check that is not combat.",
  tp: 1,
  provokes: true,
  aimsAt: "creature",
  check(use) {
    const ally = otherWithin(use, 1);
    if (ally.side !== use.actor.side) refuse(`${ally.name} is not an ally.`);
  },
  announce: (use) => phrase`${use.actor} assists ${targetOf(use)}.`,
  resolve(_game, use) {
    afflict(targetOf(use), { name: "assisted" });
    return undefined;
  },
};

function dying(use: Use): Creature {
  const patient = selfOrWithin(use, 1);
  if (!has(patient, "deaths-door")) refuse(`${patient.name} is not at death's door.`);
  if (squareOf(use.table, patient).air === "vacuum" && !isSealedOff(patient))
    refuse("Nobody can be stabilised in a vacuum.");
  return patient;
}

function stabiliseCheck(use: Use): Check {
  const { source, dc = DC_WITH_NO_ATTACKER } = conditionOf(dying(use), "deaths-door") ?? {};
  const owner = lookUp(use.table.creatures, source);
  return {
    roller: use.actor,
    ability: "heal",
    isTask: true,
    dc: owner ? { owner, terms: nonZero([["last attack's modifier", dc]]) } : dc,
  };
}

function patientsOf({ table, scene, actor }: Use): Creature[] {
  return creaturesIn(table, scene).filter((other) => has(other, "deaths-door") && isWithin(table, actor, other, 1));
}

export const stabilise: Action = {
  id: "stabilise",
  name: "Stabilise",
  group: "Support",
  family: "Heal",
  icon: "defibrilate",
  summary:
    "Bring yourself or a neighbour back from death's door, awake at 1 HP: Heal against the last attack's weapon modifier.",
  // In a fight, an enemy who lies dying is seldom what the bar's room is wanted for.
  onBar: (use) => !use.scene.fight || patientsOf(use).some(({ side }) => side === use.actor.side),
  tp: 2,
  provokes: true,
  aimsAt: "creature",
  ready(use) {
    if (patientsOf(use).length === 0) refuse("Nobody within reach is at death's door.");
  },
  check: dying,
  roll: stabiliseCheck,
  announce: (use) => phrase`${use.actor} tries to stabilise ${dying(use) === use.actor ? "itself" : dying(use)}.`,
  resolve(game, use) {
    const patient = dying(use);
    if (
      settleCheck(
        game,
        stabiliseCheck(use),
        phrase`${patient} is stable, and awake at 1 HP.`,
        phrase`${patient} is still at death's door.`,
      )
    ) {
      lift(patient, "deaths-door", "unconscious", "gashed");
      patient.hp = 1;
    }
    return undefined;
  },
};

function healing({ actor }: Use): number {
  return Math.max(0, addUp(abilityTerms(actor, "heal")));
}

export const heal: Action = {
  id: "heal",
  name: "Heal",
  group: "Support",
  family: "Heal",
  icon: "healing",
  summary:
    "Restore your Heal modifier in HP to yourself or a neighbour. In a fight it takes all your TP for about a minute.",
  tp: 50,
  provokes: true,
  aimsAt: "creature",
  check(use) {
    const patient = selfOrWithin(use, 1);
    if (has(patient, "deaths-door")) refuse(`${patient.name} is at death's door. Stabilise them first.`);
  },
  warnings(use, { isLong }) {
    const patient = selfOrWithin(use, 1);
    if (isInKillingClimate(patient)) return ["Nothing restores at this temperature."];
    const missing = patient.maxHp - patient.hp;
    const surplus = !patient.veiled && missing < healing(use) ? `, but ${patient.name} lacks only ${missing}` : "";
    const mustStay = isLong && patient !== use.actor ? [`${patient.name} must be beside you when it ends.`] : [];
    return [`Restores ${healing(use)} HP${surplus}.`, ...mustStay];
  },
  announce: (use) =>
    selfOrWithin(use, 1) === use.actor
      ? phrase`${use.actor} tends their own wounds.`
      : phrase`${use.actor} tends to ${targetOf(use)}.`,
  resolve(game, use) {
    restoreHp(game, selfOrWithin(use, 1), healing(use));
    return undefined;
  },
};

export const breakOff: Action = {
  id: "break-off",
  name: "Break Off",
  group: "Support",
  icon: "halt",
  summary: "Give up a long action. The TP put into it are lost.",
  ours: true,
  onBar: "when-ready",
  tp: 0,
  provokes: false,
  uncounted: true,
  aimsAt: "nothing",
  // Starting any action is what loses a long one, so by the time that this resolves its work is done.
  variants: ({ actor }) => (actor.longAction ? [{ label: "Break Off", order: {} }] : []),
  withoutVariants: "is not in the middle of a long action.",
  announce: ({ actor }) => phrase`${actor} stops.`,
  resolve: () => undefined,
};
