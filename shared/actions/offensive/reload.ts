import { weaponModifier } from "../../combat/clash.ts";
import { type Arm, changeItem, heldArms } from "../../creature/gear.ts";
import { fixedDc, rollCheck } from "../../engine/checks.ts";
import { tell } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Item } from "../../model/item.ts";
import { nonZero, phrase } from "../../model/log.ts";
import type { Action, Use } from "../action.ts";

const RELOAD_DC = 50;

function reloadable({ actor }: Use): Arm[] {
  return heldArms(actor).filter((arm) => arm.capacity > 0);
}

function chosenGun(use: Use): Arm & { item: Item } {
  const guns = reloadable(use).filter((arm) => !use.order.item || arm.item?.id === use.order.item);
  const arm = guns.find(({ item, capacity }) => item && item.loaded < capacity && !item.depleted) ?? guns[0];
  if (!arm?.item) refuse(`${use.actor.name} holds no weapon that reloads.`);
  if (arm.item.depleted) refuse(`The ${arm.name} is depleted until it is repaired or the fight ends.`);
  if (arm.item.loaded >= arm.capacity) refuse(`The ${arm.name} is full.`);
  return { ...arm, item: arm.item };
}

export const reload: Action = {
  id: "reload",
  name: "Reload",
  group: "Offensive",
  icon: "reload-gun-barrel",
  summary: `Fill a weapon. In a fight this is a check against ${RELOAD_DC}, and failing it leaves the weapon depleted.`,
  tp: { text: "The weapon's", of: (use) => chosenGun(use).reload },
  provokes: true,
  aimsAt: "nothing",
  variants: (use) => reloadable(use).map((arm) => ({ label: arm.name, order: { item: arm.item?.id } })),
  ready: chosenGun,
  announce: (use) => phrase`${use.actor} reloads the ${chosenGun(use).name}.`,
  resolve(game, use) {
    const { actor, scene, table } = use;
    const gun = chosenGun(use);
    if (scene.fight && table.settings.reloadCheck) {
      const terms = nonZero([weaponModifier(actor, gun)]);
      const { passed, sums } = rollCheck(game, actor, "Reload", terms, fixedDc(actor, RELOAD_DC));
      const text = passed ? phrase`${actor} gets it loaded.` : phrase`${actor} jams it: the ${gun.name} is depleted.`;
      tell(game, { kind: "result", text, sums });
      if (!passed) {
        changeItem(actor, gun.item.id, { depleted: true });
        return undefined;
      }
    }
    changeItem(actor, gun.item.id, { loaded: gun.capacity });
    return undefined;
  },
};
