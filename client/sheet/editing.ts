import { whyNotEditable } from "../../shared/intents/sheets.ts";
import type { Creature } from "../../shared/model/creature.ts";
import type { Fields } from "../../shared/protocol/commands.ts";
import { iPlay, isGm, send } from "../table/session.ts";

export type SheetEdit = Fields<"edit-creature">["set"];

/** What each part of a sheet is handed. */
export interface SheetProps {
  readonly creature: Creature;
}

/** With no field, asks about the sheet's ordinary ones. */
export function mayEdit(creature: Creature, field: keyof SheetEdit = "level"): boolean {
  return isGm.value || (iPlay(creature) && !whyNotEditable(creature, field));
}

export function edit(creature: Creature, set: SheetEdit): Promise<boolean> {
  return send({ type: "edit-creature", creature: creature.id, set });
}
