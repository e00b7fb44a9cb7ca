import { refuse } from "../engine/refusal.ts";
import type { Action } from "./action.ts";
import { move } from "./movement/move.ts";
import { attack } from "./offensive/attack.ts";
import { reload } from "./offensive/reload.ts";

/** Every action, in the order that the page and the reference list them. */
export const ACTIONS: readonly Action[] = [move, attack, reload];

const byId = new Map(ACTIONS.map((action) => [action.id, action]));

export function actionNamed(id: string): Action {
  return byId.get(id) ?? refuse(`There is no action called "${id}".`);
}
