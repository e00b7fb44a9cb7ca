import { landBlow, spendShot } from "../../combat/blows.ts";
import { type Clash, clashOf } from "../../combat/clash.ts";
import { damageOf } from "../../combat/damage.ts";
import { loseWounds } from "../../combat/harm.ts";
import { has, isHelpless } from "../../creature/conditions.ts";
import { refuse } from "../../engine/refusal.ts";
import { phrase } from "../../model/log.ts";
import type { Action, Use } from "../action.ts";
import { targetOf } from "../targets.ts";
import { armVariants, chosenArm, strikeOf } from "./attack.ts";
import { knockbackOf, warningsAfterBlow } from "./knockback.ts";

function execution(use: Use): Clash {
  const clash = clashOf(use.table, { ...strikeOf(use), rider: false });
  return isHelpless(clash.target) ? clash : refuse(`${clash.target.name} is not helpless.`);
}

export const execute: Action = {
  id: "execute",
  name: "Execute",
  group: "Offensive",
  icon: "decapitation",
  summary: "Deal a helpless creature a maximum critical, with no roll. At death's door it loses every wound.",
  tp: 3,
  provokes: true,
  aimsAt: "enemy",
  variants: armVariants,
  ready: chosenArm,
  check: execution,
  warnings(use) {
    const clash = execution(use);
    const { total } = damageOf(clash, { face: clash.arm.die, critical: true, blocked: false });
    if (has(clash.target, "deaths-door")) return [`This kills ${clash.target.name}.`];
    const flight = knockbackOf(use, clash);
    return [`Deals ${total} damage.`, ...(flight ? warningsAfterBlow(use, clash.target, flight, total) : [])];
  },
  announce: (use) => phrase`${use.actor} moves to execute ${targetOf(use)}.`,
  resolve(game, use) {
    const clash = execution(use);
    spendShot(game, clash);
    if (has(clash.target, "deaths-door")) loseWounds(game, clash.target, clash.target.wounds);
    else landBlow(game, clash, { face: clash.arm.die, critical: true, blocked: false });
    return undefined;
  },
};
