import { whyNotEditable } from "../../shared/intents/sheets.ts";
import { lookUp } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { merged } from "../../shared/model/merging.ts";
import type { Fields } from "../../shared/protocol/commands.ts";
import { iPlay, isGm, send, view } from "../table/session.ts";

export type SheetEdit = Fields<"edit-creature">["set"];

/** What each part of a sheet is handed. */
export interface SheetProps {
  readonly creature: Creature;
}

/** With no field, asks about the sheet's ordinary ones. */
export function mayEdit(creature: Creature, field: keyof SheetEdit = "level"): boolean {
  return isGm.value || (iPlay(creature) && !whyNotEditable(creature, field));
}

let lastEdit = Promise.resolve(true);

/**
 * A list is sent whole, and on a slow line a second edit is made before the first has come back. So edits go one at a
 * time, each made again on the creature as it then is.
 */
export function edit(creature: Creature, set: SheetEdit): Promise<boolean> {
  lastEdit = lastEdit.then(() => {
    const latest = lookUp(view.value.creatures, creature.id) ?? creature;
    const fields = Object.entries(set).map(([field, value]) => [
      field,
      merged(Reflect.get(creature, field), value, Reflect.get(latest, field)),
    ]);
    return send({ type: "edit-creature", creature: creature.id, set: Object.fromEntries(fields) });
  });
  return lastEdit;
}
