import { whyNotEditable } from "../../shared/creature/editable.ts";
import { type Id, keysOf } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
import type { Fields } from "../../shared/protocol/commands.ts";
import { sendInTurn } from "../table/in-turn.ts";
import { iPlay, isGm } from "../table/session.ts";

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

/** Notes that are on their way to the table, by creature. Each resolves to its text once that is saved. */
const notesUnderWay = new Map<Id, Promise<string | undefined>>();

/** Typing can go on while its first part is being saved. That part must not then be taken for someone else's. */
export async function editNotes({ id }: Creature, notes: string, began: string): Promise<boolean> {
  async function save(earlier: Promise<string | undefined> | undefined): Promise<string | undefined> {
    const was = { notes: (await earlier) ?? began };
    const isSaved = await sendInTurn(() => ({ type: "edit-creature", creature: id, set: { notes }, was }));
    return isSaved ? notes : undefined;
  }
  const saving = save(notesUnderWay.get(id));
  notesUnderWay.set(id, saving);
  const saved = await saving;
  if (notesUnderWay.get(id) === saving) notesUnderWay.delete(id);
  return saved !== undefined;
}
