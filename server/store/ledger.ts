import { applyAll } from "../../shared/engine/apply.ts";
import { isTakenBack, type RecordBody } from "../../shared/engine/records.ts";
import type { Scope, UndoStep } from "../../shared/engine/undo.ts";
import type { Id } from "../../shared/model/basics.ts";
import { LIMITS } from "../../shared/model/limits.ts";
import type { Table } from "../../shared/model/table.ts";
import type { Heard } from "../../shared/view/perceive.ts";

/** The version of record and snapshot bodies. */
export const STORED_VERSION = 1;

export const SNAPSHOT_EVERY = 200;

export interface UndoPoint extends UndoStep {
  /** The record in which the step began, and its time. */
  readonly seq: number;
  readonly at: number;
}

/** Steps that were taken back together, and the record that did it. */
export interface RedoPoint extends UndoStep {
  readonly seq: number;
  readonly points: readonly UndoPoint[];
}

/** A table after so many records. A snapshot is one of these. */
export interface Ledger {
  readonly seq: number;
  readonly at: number;
  readonly table: Table;
  /** Oldest first. */
  readonly undo: readonly UndoPoint[];
  readonly redo: readonly RedoPoint[];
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
  const { seq, at } = record;
  return { seq, at, table, ...stepsAfter(ledger, record) };
}

function stepsAfter(
  { undo, redo }: Ledger,
  { seq, at, step, undoes, undoesIn, redoes }: Omit<TableRecord, "intentId" | "heard">,
): Pick<Ledger, "undo" | "redo"> {
  const redone = redo.find((point) => point.seq === redoes);
  if (redone) {
    // A scene that a rewind kept can have steps that are newer than some of those coming back.
    const steps = [...undo, ...redone.points].sort((a, b) => a.seq - b.seq);
    return { undo: steps, redo: redo.filter((point) => point !== redone) };
  }
  if (!step) return { undo, redo };
  if (undoes === undefined)
    return {
      undo: [...undo, { seq, at, ...step }].slice(-LIMITS.undoSteps),
      redo: stillRedoable(redo, step),
    };
  const points = undo.filter((point) => isTakenBack(point, step.scenes, { undoes, undoesIn }));
  return {
    undo: undo.filter((point) => !points.includes(point)),
    redo: [...redo, { ...step, seq, points }].slice(-LIMITS.undoSteps),
  };
}

/** A new step ends the redos that it overlaps, and so too any that could only have been made after one of those. */
function stillRedoable(redo: readonly RedoPoint[], step: Scope): RedoPoint[] {
  const ended = [step];
  for (const point of redo.toReversed()) if (ended.some((other) => overlap(point, other))) ended.push(point);
  return redo.filter((point) => !ended.includes(point));
}

export function firstLedger(table: Table, at: number): Ledger {
  return { seq: 0, at, table, undo: [], redo: [] };
}

/** Whether both changed one scene, or one of the table's own fields, which every scene shares. */
export function overlap(a: Scope, b: Scope): boolean {
  return a.fields.some((field) => b.fields.includes(field)) || a.scenes.some((id) => b.scenes.includes(id));
}

/** Each scene has its own line of steps. */
export function lastStepIn<Point extends Scope>(points: readonly Point[], scene: Id): Point | undefined {
  return points.findLast(({ scenes }) => scenes.includes(scene));
}

/** How the GM's screen names the step that Undo, or Redo, would take in a scene. */
export function lastLabelIn(steps: readonly UndoStep[], scene: Id): string | null {
  return lastStepIn(steps, scene)?.label ?? null;
}
