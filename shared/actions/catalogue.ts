import { refuse } from "../engine/refusal.ts";
import type { Action } from "./action.ts";
import { forage, processMaterial } from "./miscellaneous/forage.ts";
import { hack } from "./miscellaneous/hack.ts";
import { useItem } from "./miscellaneous/use-item.ts";
import { climb } from "./movement/climb.ts";
import { dive } from "./movement/dive.ts";
import { jump } from "./movement/jump.ts";
import { move } from "./movement/move.ts";
import { crawl, disengage, doubleTime } from "./movement/paces.ts";
import { crouch, prone, standUp } from "./movement/stances.ts";
import { attack } from "./offensive/attack.ts";
import { demolish } from "./offensive/demolish.ts";
import { execute } from "./offensive/execute.ts";
import { reload } from "./offensive/reload.ts";
import { usePower } from "./offensive/use-power.ts";
import { assist, breakOff, heal, stabilise } from "./support/aid.ts";
import { analyse, hardRead, investigation, knowledge, quickThinking } from "./support/study.ts";
import { discourage, feint, steal, tackle, taunt, wallop } from "./utility/contests.ts";
import { craft, repair, salvage } from "./utility/craft.ts";
import { useDoor } from "./utility/door.ts";
import { escapeHold, grapple, release, throwCaptive } from "./utility/grapple.ts";
import { drop, give } from "./utility/handling.ts";
import { loot } from "./utility/loot.ts";
import { disarm, interrupt, sunder, trip } from "./utility/manoeuvres.ts";
import { sneak, stopSneaking } from "./utility/sneak.ts";
import { swapItems } from "./utility/swap-items.ts";

/** Every action, in the order that the page and the reference list them. */
export const ACTIONS: readonly Action[] = [
  [move, doubleTime, disengage, dive, crouch, prone, standUp, crawl, climb, jump],
  [attack, execute, demolish, reload, usePower],
  [knowledge, analyse, investigation, hardRead, quickThinking, assist, stabilise, heal, breakOff],
  [interrupt, tackle, wallop, grapple, throwCaptive, release, escapeHold, disarm, sunder, trip, steal, feint],
  [taunt, discourage, craft, repair, salvage, swapItems, give, drop, loot, useDoor, sneak, stopSneaking],
  [hack, forage, processMaterial, useItem],
].flat();

const byId = new Map(ACTIONS.map((action) => [action.id, action]));

export function actionNamed(id: string): Action {
  return byId.get(id) ?? refuse(`There is no action called "${id}".`);
}
