import { BROKEN_PENALTY } from "../../combat/clash.ts";
import { type Arm, findItem, heldArms, isBroken } from "../../creature/gear.ts";
import { changeOne, countOf, useUp } from "../../creature/inventory.ts";
import { type Check, settleCheck } from "../../engine/checks.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Item } from "../../model/item.ts";
import { phrase } from "../../model/log.ts";
import type { Action, Use } from "../action.ts";

const RELOAD_DC = 50;

function reloadable({ actor }: Use): Arm[] {
  return heldArms(actor).filter((arm) => arm.capacity > 0);
}

function chosenGun(use: Use): Arm & { item: Item } {
  const guns = reloadable(use).filter((arm) => !use.order.item || (arm.item && findItem([arm.item], use.order.item)));
  const arm = guns.find(({ item, capacity }) => item && item.loaded < capacity && !item.depleted) ?? guns[0];
  if (!arm?.item) refuse(`${use.actor.name} holds no weapon that reloads.`);
  if (arm.item.depleted) refuse(`The ${arm.name} is depleted until it is repaired or the fight ends.`);
  if (arm.item.loaded >= arm.capacity) refuse(`The ${arm.name} is full.`);
  if (arm.ammunition && countOf(use.actor, arm.ammunition) === 0)
    refuse(`${use.actor.name} is out of ${arm.ammunition}.`);
  return { ...arm, item: arm.item };
}

function reloadCheck(use: Use): Check | undefined {
  if (!use.scene.fight || !use.table.settings.reloadCheck) return undefined;
  const { score, item } = chosenGun(use);
  return {
    roller: use.actor,
    ability: score,
    dc: RELOAD_DC,
    situation: [["broken weapon", isBroken(item) ? BROKEN_PENALTY : 0]],
  };
}

export const reload: Action = {
  id: "reload",
  name: "Reload",
  group: "Offensive",
  icon: "reload-gun-barrel",
  summary: `Fill a weapon. In a fight this is a check against ${RELOAD_DC}, and failing it leaves the weapon depleted.`,
  tp: { text: "The weapon's", of: (use) => chosenGun(use).reload },
  onBar: "when-ready",
  provokes: true,
  aimsAt: "nothing",
  variants: (use) => reloadable(use).map((arm) => ({ label: arm.name, order: { item: arm.item?.id } })),
  ready: chosenGun,
  announce: (use) => phrase`${use.actor} reloads the ${chosenGun(use).name}.`,
  roll: reloadCheck,
  warnings: (use) => (reloadCheck(use) ? [`Failing jams the ${chosenGun(use).name}.`] : []),
  resolve(game, use) {
    const { actor } = use;
    const { item, name, capacity, ammunition } = chosenGun(use);
    const check = reloadCheck(use);
    if (
      check &&
      !settleCheck(game, check, phrase`${actor} gets it loaded.`, phrase`${actor} jams it: the ${name} is depleted.`)
    ) {
      changeOne(game, actor, item, { depleted: true });
      return undefined;
    }
    const shots = Math.min(capacity - item.loaded, ammunition ? countOf(actor, ammunition) : Infinity);
    changeOne(game, actor, item, { loaded: item.loaded + shots });
    if (ammunition) useUp(actor, ammunition, shots);
    return undefined;
  },
};
