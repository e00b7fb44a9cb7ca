import { applyAll } from "../../shared/engine/apply.ts";
import { decide, decideWith } from "../../shared/engine/decide.ts";
import { streamDice } from "../../shared/engine/dice.ts";
import { signAsGm } from "../../shared/engine/game.ts";
import { harmlessMover } from "../../shared/engine/harmless-move.ts";
import { whyOutdated } from "../../shared/engine/premise.ts";
import type { Attempt } from "../../shared/engine/refusal.ts";
import { attemptLater } from "../../shared/engine/refusal.ts";
import type { Scope } from "../../shared/engine/undo.ts";
import { rewind, scopeOf, type UndoStep } from "../../shared/engine/undo.ts";
import { type Id, lookUp } from "../../shared/model/basics.ts";
import { copyTable } from "../../shared/model/copy-table.ts";
import { notesIn } from "../../shared/model/events.ts";
import { plainText } from "../../shared/model/log.ts";
import type { Scene } from "../../shared/model/scene.ts";
import { homeScene, type Table } from "../../shared/model/table.ts";
import type { Command } from "../../shared/protocol/commands.ts";
import type { HistoryIntent, Premise } from "../../shared/protocol/intents.ts";
import { type Heard, isPublicIn, perceive } from "../../shared/view/perceive.ts";
import { reportFault } from "../report.ts";
import { type Claim, type History, StaleOwnerError } from "../store/history.ts";
import { type Ledger, lastLabelIn, lastStepIn, SNAPSHOT_EVERY, type TableRecord, withRecord } from "../store/ledger.ts";
import type { Archive, Journey } from "./undoing.ts";
import { planJourney, withRetractions } from "./undoing.ts";

const TRAVELLING: readonly string[] = ["undo", "redo", "rewind", "take-back"];
const ANSWERING: readonly string[] = ["answer", "prompts-expired", "answer-for-absent"];

export type Request = (Command | { readonly seat: Id; readonly scene?: Id; readonly intent: HistoryIntent }) & {
  readonly premise?: Premise;
};

/** A step is known by its first line in the log. That is repeated in public only if everyone read it as the GM did. */
function stepOf(table: Table, scene: Scene, heard: readonly Heard[], isAnswer: boolean): Omit<UndoStep, keyof Scope> {
  const first = heard.find(({ to, entry }) => to.includes("gm") && entry.text.length > 0);
  const interrupts = !isAnswer && scene.stack.length > 0;
  if (!first) return { label: isAnswer ? "An answer." : "An edit.", publicLabel: null, interrupts };
  const isPublic = isPublicIn(table, scene.id, first);
  return { label: plainText(first.entry.text), publicLabel: isPublic ? first.entry.text : null, interrupts };
}

/** Turns requests into records and stores them. The ledger moves on only once a record is committed. */
export class Scribe {
  readonly #history: History;
  #claim: Claim;
  ledger: Ledger;
  /** The last draft and the table that it leads to, which saves working that out again at its commit. */
  #drafted: { record: TableRecord; after: Table } | undefined;

  constructor(history: History, claim: Claim, ledger: Ledger) {
    this.#history = history;
    this.#claim = claim;
    this.ledger = ledger;
  }

  static async open(history: History, tableId: string, owner?: string): Promise<Scribe> {
    const claim = await history.claim(tableId, owner);
    return new Scribe(history, claim, await history.load(tableId));
  }

  get tableId(): string {
    return this.#claim.tableId;
  }

  /** The record that a request would make, null if it would change nothing, or why it is refused. */
  async draft(request: Request, intentId: string | null, away: ReadonlySet<Id>): Promise<Attempt<TableRecord | null>> {
    const { table, seq, at, undo } = this.ledger;
    const outside = { dice: streamDice(this.#claim.diceKey, seq + 1), away };
    const seat = lookUp(table.seats, request.seat);
    const scene = lookUp(table.scenes, request.scene) ?? homeScene(table, seat);
    const lastStep = lastStepIn(undo, scene.id);
    const journey = TRAVELLING.includes(request.intent.type) ? await this.#plan(request, scene) : undefined;
    if (journey?.ok === false) return journey;
    const decision = journey
      ? decideWith(table, outside, (game) => {
          game.scene = game.table.scenes[scene.id] ?? game.scene;
          rewind(game, journey.value.past, journey.value.step, journey.value.telling);
          if (seat?.role === "gm") signAsGm(game, seat);
        })
      : decide(table, request as Command, outside);
    if (!decision.ok) return decision;
    // Only now is it known that this seat may undo, and so may learn whether it has named the last step rightly.
    const outdated = this.#whyOutdated(request, scene);
    if (outdated) return { ok: false, reason: outdated };
    const { events, undoable } = decision.value;
    if (events.length === 0) return { ok: true, value: null };
    const changes = events.filter((event) => event.kind !== "note");
    const after = copyTable(applyAll(table, changes));
    const heard = perceive(table, after, notesIn(events));
    const isAnswer = ANSWERING.includes(request.intent.type);
    const isOwnMove = request.intent.type === "declare" && seat?.role === "player";
    const beginsStep = undoable || (isAnswer && lastStep?.interrupts);
    const record: TableRecord = {
      seq: seq + 1,
      at: Math.max(Date.now(), at + 1),
      intentId,
      changes,
      heard,
      ...(beginsStep &&
        changes.length > 0 && {
          step: {
            ...stepOf(table, scene, heard, isAnswer),
            ...scopeOf(table, after, scene.id, changes),
            harmlessMove: isOwnMove ? harmlessMover(table, after, heard) : undefined,
          },
        }),
      ...journey?.value.marks,
    };
    this.#drafted = { record, after };
    return { ok: true, value: record };
  }

  #whyOutdated({ intent, premise }: Request, scene: Scene): string | undefined {
    if (!premise) return undefined;
    const [undo, redo] = [lastLabelIn(this.ledger.undo, scene.id), lastLabelIn(this.ledger.redo, scene.id)];
    return whyOutdated(intent, premise, { scene, undo, redo, now: Date.now() });
  }

  #plan(request: Request, scene: Scene): Promise<Attempt<Journey>> {
    const { tableId } = this.#claim;
    const archive: Archive = {
      afterRecord: (seq) => this.#history.load(tableId, seq),
      atTime: (at) => this.#history.loadAt(tableId, at),
      recordsAfter: (seq) => this.#history.recordsAfter(tableId, seq),
    };
    const { ledger } = this;
    const seat = lookUp(ledger.table.seats, request.seat);
    const planning = planJourney(ledger, archive, seat, scene, request.intent as HistoryIntent);
    return attemptLater(planning.then((journey) => withRetractions(journey, ledger, archive)));
  }

  async commit(record: TableRecord): Promise<void> {
    await this.#history.append(this.#claim, record);
    this.ledger = withRecord(this.ledger, record, this.#drafted?.record === record ? this.#drafted.after : undefined);
  }

  /** A snapshot only speeds up loading, so failing to write one loses nothing. */
  async snapshotIfDue(): Promise<void> {
    if (this.ledger.seq % SNAPSHOT_EVERY !== 0) return;
    await this.#history
      .saveSnapshot(this.tableId, this.ledger)
      .catch((error) => reportFault("saving a snapshot", error));
  }

  /** After a commit whose fate is unknown, the store has the truth. */
  async reload(): Promise<void> {
    this.#claim = await this.#history.renew(this.#claim);
    const stored = await this.#history.load(this.tableId);
    if (stored.seq < this.ledger.seq) throw new StaleOwnerError(`Table ${this.tableId} has lost records`);
    this.ledger = stored;
  }

  /** As after a failover to a standby that was behind. */
  isAheadOfStore(): Promise<boolean> {
    return this.#history.hasLost(this.tableId, this.ledger);
  }

  /** Leaves the table for any process to take. */
  vacate(): Promise<void> {
    return this.#history.vacate(this.#claim);
  }

  wasAccepted(intentId: string): Promise<boolean> {
    return this.#history.hasIntent(this.tableId, intentId);
  }
}
