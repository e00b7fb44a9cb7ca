import { whyNotEditable } from "../../shared/creature/editable.ts";
import { type Id, keysOf, lookUp } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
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

/** Lists are sent whole, with what they were, so that the table can keep what else has changed in them. */
export function edit(creature: Creature, set: SheetEdit): Promise<boolean> {
  const wholes = keysOf(set).filter((field) => set[field] instanceof Object);
  const was = Object.fromEntries(wholes.map((field) => [field, creature[field]]));
  return sendInTurn(() => ({ type: "edit-creature", creature: creature.id, set, ...(wholes.length > 0 && { was }) }));
}

/** Each creature's notes as this screen last saved them, and what the typing began from. */
const savedNotes = new Map<Id, { readonly began: string; readonly typed: string }>();

/** Typing can go on while its first part is being saved. That part must not then be taken for someone else's. */
export async function editNotes({ id }: Creature, typed: string, began: string): Promise<boolean> {
  const isSaved = await sendInTurn(() => {
    const earlier = savedNotes.get(id);
    const goesOn = earlier?.began === began && lookUp(view.value.creatures, id)?.notes !== began;
    return {
      type: "edit-creature",
      creature: id,
      set: { notes: typed },
      was: { notes: goesOn ? earlier.typed : began },
    };
  });
  if (isSaved) savedNotes.set(id, { began, typed });
  return isSaved;
}
