import { type Ledger, type TableRecord, withRecord } from "./ledger.ts";

/** The records just before which Undo or Redo can still put the table. */
export function stepsOf({ undo, redo }: Ledger): number[] {
  return [...undo, ...redo, ...redo.flatMap(({ points }) => points)].map(({ seq }) => seq);
}

/** Applies records in turn, and keeps the ledgers that Undo or Redo could still go back to. */
export class Replay {
  ledger: Ledger;
  /** By the record in which a step began. */
  readonly #beforeStep = new Map<number, Ledger>();

  constructor(start: Ledger) {
    this.ledger = start;
  }

  add(record: Omit<TableRecord, "intentId" | "heard">): void {
    if (record.step) this.#beforeStep.set(record.seq, this.ledger);
    this.ledger = withRecord(this.ledger, record);
    if (!record.step) return;
    const steps = new Set(stepsOf(this.ledger));
    for (const seq of this.#beforeStep.keys()) if (!steps.has(seq)) this.#beforeStep.delete(seq);
  }

  /** Oldest first, ending with the present. */
  restorable(): Ledger[] {
    return [...this.#beforeStep.values(), this.ledger];
  }
}
