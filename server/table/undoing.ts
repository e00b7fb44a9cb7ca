import { refuse } from "../../shared/engine/refusal.ts";
import { scopeOfRewind, withNewerPreparation, withSceneAsOf } from "../../shared/engine/rewinding.ts";
import type { UndoStep } from "../../shared/engine/undo.ts";
import { wasReadByAll } from "../../shared/engine/undo.ts";
import { GM_ONLY } from "../../shared/intents/carry-out.ts";
import { PAUSED } from "../../shared/intents/play.ts";
import { type ById, type Id, lookUp } from "../../shared/model/basics.ts";
import type { Scene } from "../../shared/model/scene.ts";
import type { Seat, Table } from "../../shared/model/table.ts";
import { mayPlay } from "../../shared/model/table.ts";
import { counted } from "../../shared/model/words.ts";
import type { HistoryIntent } from "../../shared/protocol/intents.ts";
import type { Ledger, RecordBody, UndoPoint } from "../store/ledger.ts";
import { isTakenBack, lastStepIn, shareFields } from "../store/ledger.ts";

/** A journey through a table's history that has been found to be allowed. */
export interface Journey {
  /** The table to restore from. */
  readonly past: Table;
  readonly step: UndoStep;
  readonly lead: string;
  /** What its record says of it. */
  readonly marks: Omit<RecordBody, "changes">;
}

export interface Archive {
  afterRecord(seq: number): Promise<Ledger>;
  atTime(at: number): Promise<Ledger>;
}

const ASK_THE_GM =
  "Only your own last move can be taken back, if it rolled and revealed nothing and nobody has acted since.";

async function back(
  { table, undo }: Ledger,
  archive: Archive,
  { seq, at, ...step }: UndoPoint,
  lead: string,
): Promise<Journey> {
  const isInTheWay = (later: UndoPoint): boolean =>
    later.seq > seq && (shareFields(later, step) || later.scenes.some((id) => step.scenes.includes(id)));
  const blocker = undo.findLast(isInTheWay);
  if (blocker) {
    // That step may have removed one of its own scenes.
    const [place] = blocker.scenes.flatMap((id) => lookUp(table.scenes, id) ?? []);
    refuse(`More has happened since in ${place?.name ?? "another scene"}. Undo that first, from there.`);
  }
  const past = (await archive.afterRecord(seq - 1)).table;
  const told = wasReadByAll(past, table, step) ? step : { ...step, publicLabel: null };
  return { past, step: told, lead, marks: { step: told, undoes: seq } };
}

async function forward({ redo }: Ledger, archive: Archive, scene: Scene): Promise<Journey> {
  const { seq, points, ...step } = lastStepIn(redo, scene.id) ?? refuse("There is nothing to redo.");
  const skipsOne = redo.some((other) => other.seq > seq && shareFields(other, step));
  if (skipsOne || step.scenes.some((id) => lastStepIn(redo, id)?.seq !== seq))
    refuse("An earlier step in another scene must be redone first.");
  const past = (await archive.afterRecord(seq - 1)).table;
  return { past, step, lead: "Redone by the GM: ", marks: { redoes: seq } };
}

/**
 * The other scenes of a rewind go back only to just before they were tied to it, which keeps what was prepared or
 * played there until then. Gives that past, and the record from which each of them is taken back.
 */
async function sparingOtherScenes(
  past: Table,
  others: readonly Id[],
  since: readonly UndoPoint[],
  archive: Archive,
): Promise<{ past: Table; undoesIn: ById<number> }> {
  const undoesIn: Record<Id, number> = {};
  let spared = past;
  for (const id of others) {
    const tie = since.find(({ scenes }) => scenes.length > 1 && scenes.includes(id));
    if (!tie) continue;
    const { table: untied } = await archive.afterRecord(tie.seq - 1);
    // A landing makes its scene and brings the group there in one step.
    if (!lookUp(untied.scenes, id)) spared = withNewerPreparation(spared, (await archive.afterRecord(tie.seq)).table);
    const joined = withSceneAsOf(spared, untied, id);
    if (!joined) continue;
    spared = joined;
    undoesIn[id] = tie.seq;
  }
  return { past: spared, undoesIn };
}

function momentIn({ fight }: Scene): string {
  if (!fight) return "an earlier moment";
  return fight.actions > 0 ? `round ${fight.round}, after ${counted(fight.actions, "action")}` : `round ${fight.round}`;
}

async function backTo({ table, seq, undo }: Ledger, archive: Archive, scene: Scene, time: number): Promise<Journey> {
  const past = await archive.atTime(time);
  if (past.seq === seq) refuse("Nothing has happened since then.");
  const then = lookUp(past.table.scenes, scene.id) ?? refuse(`${scene.name} did not exist then.`);
  const moment = momentIn(then);
  const since = undo.filter((point) => point.seq > past.seq);
  const { scenes, fields } = scopeOfRewind(past.table, table, scene.id, since);
  const others = scenes.filter((id) => id !== scene.id);
  const { past: spared, undoesIn } = await sparingOtherScenes(past.table, others, since, archive);
  const reach = { undoes: past.seq + 1, undoesIn };
  const elsewhere = since.filter((point) => !isTakenBack(point, scenes, reach));
  // The table's own fields go back with the steps that changed them, unless that would take another scene's changes too.
  const own = since
    .flatMap((point) => point.fields)
    .filter((field) => field !== "activeScene" && !elsewhere.some((point) => point.fields.includes(field)));
  const scope = { scenes, fields: [...new Set([...fields, ...own])] };
  const labelled = (label: string): UndoStep => ({ ...scope, label, publicLabel: [label], interrupts: false });
  return {
    past: withNewerPreparation(spared, table),
    step: labelled(`back to ${moment}.`),
    lead: "Rewound by the GM: ",
    // This is how Redo will offer it, and tell of it.
    marks: { step: labelled(`everything since ${moment}.`), ...reach },
  };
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
  return await back(ledger, archive, last ?? refuse("There is nothing to undo."), "Undone by the GM: ");
}
