import type { Creature } from "../../shared/model/creature.ts";
import type { Fields } from "../../shared/protocol/commands.ts";
import { isGm, send } from "../table/session.ts";

export type SheetEdit = Fields<"edit-creature">["set"];

/** What each part of a sheet is handed. */
export interface SheetProps {
  readonly creature: Creature;
}

export function mayEdit(_creature: Creature): boolean {
  return isGm.value;
}

export function edit(creature: Creature, set: SheetEdit): Promise<boolean> {
  return send({ type: "edit-creature", creature: creature.id, set });
}
