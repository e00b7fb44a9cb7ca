import { applyAll } from "../../shared/engine/apply.ts";
import type { UndoStep } from "../../shared/engine/undo.ts";
import type { Id } from "../../shared/model/basics.ts";
import type { Change } from "../../shared/model/events.ts";
import { LIMITS } from "../../shared/model/limits.ts";
import type { Table } from "../../shared/model/table.ts";
import type { Heard } from "../../shared/view/perceive.ts";

/** The version of record and snapshot bodies. */
export const STORED_VERSION = 1;

export interface UndoPoint extends UndoStep {
  /** The record in which the step began. */
  readonly seq: number;
}

/** A table after so many records. A snapshot is one of these. */
export interface Ledger {
  readonly seq: number;
  readonly at: number;
  readonly table: Table;
  /** Oldest first. */
  readonly undo: readonly UndoPoint[];
}

export interface RecordBody {
  readonly changes: readonly Change[];
  /** This record begins a step that can be undone. */
  readonly step?: UndoStep;
  /** This record is an undo: it takes the game back to just before that record. */
  readonly undoes?: number;
}

/** Everything that came of one accepted intent. */
export interface TableRecord extends RecordBody {
  readonly seq: number;
  /** Milliseconds, and always later than the record before. */
  readonly at: number;
  readonly intentId: string | null;
  readonly heard: readonly Heard[];
}

export function withRecord(
  ledger: Ledger,
  record: RecordBody & Pick<TableRecord, "seq" | "at">,
  table = applyAll(ledger.table, record.changes),
): Ledger {
  const { seq, at, step, undoes } = record;
  let { undo } = ledger;
  if (step) undo = [...undo, { seq, ...step }].slice(-LIMITS.undoSteps);
  if (undoes !== undefined) undo = undo.filter((point) => point.seq !== undoes);
  return { seq, at, table, undo };
}

/** Each scene has its own line of steps. */
export function lastStepIn(points: readonly UndoPoint[], scene: Id): UndoPoint | undefined {
  return points.findLast(({ scenes }) => scenes.includes(scene));
}
