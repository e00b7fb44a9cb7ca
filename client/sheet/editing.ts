import { whyNotEditable } from "../../shared/creature/editable.ts";
import { keysOf } from "../../shared/model/basics.ts";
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

/** Lists and notes are sent whole, with what they were, so that the table can keep what else has changed in them. */
export function edit(creature: Creature, set: SheetEdit): Promise<boolean> {
  const wholes = keysOf(set).filter((field) => field === "notes" || set[field] instanceof Object);
  const was = Object.fromEntries(wholes.map((field) => [field, creature[field]]));
  return send({ type: "edit-creature", creature: creature.id, set, ...(wholes.length > 0 && { was }) });
}
