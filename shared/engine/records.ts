import { type ById, type Id, lookUp } from "../model/basics.ts";
import type { Change } from "../model/events.ts";
import type { UndoStep } from "./undo.ts";

/** What one accepted intent changed, and how that stands to Undo. */
export interface RecordBody {
  readonly changes: readonly Change[];
  /** The step that this record begins, or with `undoes`, takes back. */
  readonly step?: UndoStep;
  /** This record takes its step's scenes back to just before that record. */
  readonly undoes?: number;
  /** Or, for these of its scenes, to just before a later one. */
  readonly undoesIn?: ById<number>;
  /** This record cancels that undo. */
  readonly redoes?: number;
}

/** A record, and some of the scenes that it concerned. */
export interface Deed {
  readonly seq: number;
  readonly scenes: readonly Id[];
}

/** How far an Undo or a Rewind takes its scenes back. */
export type Reach = Pick<RecordBody, "undoesIn"> & { readonly undoes: number };

/** Undo, Rewind and Redo all put some scenes back as they were after an earlier record. */
export interface Leap {
  readonly scenes: readonly Id[];
  backTo(scene: Id): number;
}

/** `redoable` holds the undos that Redo could cancel when the record was made. Undefined for an ordinary record. */
export function leapOf(
  { step, undoes, undoesIn = {}, redoes }: Omit<RecordBody, "changes">,
  redoable: readonly Deed[],
): Leap | undefined {
  const first = undoes ?? redoes;
  if (first === undefined) return undefined;
  const travelled = undoes === undefined ? redoable.findLast(({ seq }) => seq === redoes) : step;
  return { scenes: travelled?.scenes ?? [], backTo: (scene) => (lookUp(undoesIn, scene) ?? first) - 1 };
}

/** Whether a step goes when these scenes are taken back so far. */
export function isTakenBack(point: Deed, scenes: readonly Id[], { undoes, undoesIn = {} }: Reach): boolean {
  return point.scenes.some((id) => scenes.includes(id) && point.seq >= (lookUp(undoesIn, id) ?? undoes));
}
