import { leapOf, type RecordBody } from "../../shared/engine/records.ts";
import { refuse } from "../../shared/engine/refusal.ts";
import type { Telling, UndoStep } from "../../shared/engine/undo.ts";
import { wasReadByAll } from "../../shared/engine/undo.ts";
import { GM_ONLY } from "../../shared/intents/carry-out.ts";
import { PAUSED } from "../../shared/intents/play.ts";
import { lookUp } from "../../shared/model/basics.ts";
import type { Scene } from "../../shared/model/scene.ts";
import type { Seat, Table } from "../../shared/model/table.ts";
import { mayPlay } from "../../shared/model/table.ts";
import type { HistoryIntent } from "../../shared/protocol/intents.ts";
import { retractingsAt } from "../../shared/view/retractions.ts";
import type { Ledger, TableRecord, UndoPoint } from "../store/ledger.ts";
import { lastStepIn, overlap } from "../store/ledger.ts";
import { backTo } from "./rewinding.ts";

/** A journey through a table's history that has been found to be allowed. */
export interface Journey {
  /** The table to restore from. */
  readonly past: Table;
  readonly step: UndoStep;
  readonly telling: Telling;
  /** What its record says of it. */
  readonly marks: Omit<RecordBody, "changes">;
  /** For a rewind, the steps whose changes to the table's own fields go back. */
  readonly tableWide?: readonly number[];
}

export interface Archive {
  afterRecord(seq: number): Promise<Ledger>;
  atTime(at: number): Promise<Ledger>;
  recordsAfter(seq: number): AsyncIterable<Omit<TableRecord, "intentId">>;
}

const ASK_THE_GM =
  "Only your own last move can be taken back, if it rolled and revealed nothing and nobody has acted since.";

async function back(
  { table, undo }: Ledger,
  archive: Archive,
  { seq, at, ...step }: UndoPoint,
  lead: string,
): Promise<Journey> {
  const blocker = undo.findLast((later) => later.seq > seq && overlap(later, step));
  if (blocker) {
    // That step may have removed one of its own scenes.
    const [place] = blocker.scenes.flatMap((id) => lookUp(table.scenes, id) ?? []);
    refuse(`More has happened since in ${place?.name ?? "another scene"}. Undo that first, from there.`);
  }
  const past = (await archive.afterRecord(seq - 1)).table;
  const told = wasReadByAll(past, table, step) ? step : { ...step, publicLabel: null };
  return { past, step: told, telling: { lead }, marks: { step: told, undoes: seq } };
}

async function forward({ redo }: Ledger, archive: Archive, scene: Scene): Promise<Journey> {
  const { seq, points, ...step } = lastStepIn(redo, scene.id) ?? refuse("There is nothing to redo.");
  if (redo.some((other) => other.seq > seq && overlap(other, step)))
    refuse("An earlier step in another scene must be redone first.");
  const past = (await archive.afterRecord(seq - 1)).table;
  const { at: undoneAt } = await archive.afterRecord(seq);
  // An answer given since the undo is no step, and is lost with the redo.
  const telling = { lead: "Redone by the GM: ", redoes: undoneAt };
  return { past, step, telling, marks: { redoes: seq } };
}

/** Works out where an undo, a redo, a rewind or a player's take-back leads. It refuses one that cannot be made. */
export async function planJourney(
  ledger: Ledger,
  archive: Archive,
  seat: Seat | undefined,
  scene: Scene,
  intent: HistoryIntent,
): Promise<Journey> {
  const last = lastStepIn(ledger.undo, scene.id);
  if (intent.type === "take-back") {
    if (ledger.table.paused) refuse(PAUSED);
    const mover = lookUp(ledger.table.creatures, last?.harmlessMove);
    if (!seat || !last || !mover || !mayPlay(ledger.table, seat, mover)) refuse(ASK_THE_GM);
    return await back(ledger, archive, last, `Taken back by ${seat.name}: `);
  }
  if (seat?.role !== "gm") refuse(GM_ONLY);
  if (intent.type === "redo") return await forward(ledger, archive, scene);
  if (intent.type === "rewind") return await backTo(ledger, archive, scene, intent.to);
  // A GM's Undo halts the autopilots whatever the step was, or they would act at once and leave nothing to redo.
  const { harmlessMove, ...step } = last ?? refuse("There is nothing to undo.");
  return await back(ledger, archive, step, "Undone by the GM: ");
}

/** Adds what each reader must be told is no longer so. */
export async function withRetractions(journey: Journey, ledger: Ledger, archive: Archive): Promise<Journey> {
  const { marks, tableWide, telling } = journey;
  const leap = leapOf(marks, ledger.redo);
  const first = marks.undoes ?? marks.redoes;
  if (!leap || first === undefined) return journey;
  const going = tableWide ? { ...leap, tableWide } : { ...leap, named: first, tableWide: [first] };
  const logs = retractingsAt(ledger.table, going);
  for await (const record of archive.recordsAfter(first - 1)) for (const log of logs) log.add(record);
  const results = logs.flatMap((log) => {
    const retraction = log.result();
    return retraction ? [[log.reader, retraction] as const] : [];
  });
  return { ...journey, telling: { ...telling, retractions: Object.fromEntries(results) } };
}
