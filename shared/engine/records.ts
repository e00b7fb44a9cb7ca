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

/** Whether a step goes when these scenes are taken back so far. */
export function isTakenBack(
  point: { readonly seq: number; readonly scenes: readonly Id[] },
  scenes: readonly Id[],
  { undoes, undoesIn = {} }: Pick<RecordBody, "undoesIn"> & { readonly undoes: number },
): boolean {
  return point.scenes.some((id) => scenes.includes(id) && point.seq >= (lookUp(undoesIn, id) ?? undoes));
}
