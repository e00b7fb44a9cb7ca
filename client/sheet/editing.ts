import { whyNotEditable } from "../../shared/intents/sheets.ts";
import { lookUp } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { merged } from "../../shared/model/merging.ts";
import type { Fields } from "../../shared/protocol/commands.ts";
import { sendInTurn } from "../table/in-turn.ts";
import { iPlay, isGm, view } from "../table/session.ts";

export type SheetEdit = Fields<"edit-creature">["set"];

/** What each part of a sheet is handed. */
export interface SheetProps {
  readonly creature: Creature;
}

/** With no field, asks about the sheet's ordinary ones. */
export function mayEdit(creature: Creature, field: keyof SheetEdit = "level"): boolean {
  return isGm.value || (iPlay(creature) && !whyNotEditable(creature, field));
}

/** A list is sent whole, so the edit is made again on the creature as it is when its turn comes. */
export function edit(creature: Creature, set: SheetEdit): Promise<boolean> {
  return sendInTurn(() => {
    const latest = lookUp(view.value.creatures, creature.id) ?? creature;
    const fields = Object.entries(set).map(([field, value]) => [
      field,
      merged(Reflect.get(creature, field), value, Reflect.get(latest, field)),
    ]);
    return { type: "edit-creature", creature: creature.id, set: Object.fromEntries(fields) };
  });
}
