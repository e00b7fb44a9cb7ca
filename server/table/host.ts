import { EventEmitter } from "node:events";
import type { Id } from "../../shared/model/basics.ts";
import { lookUp, sameData } from "../../shared/model/basics.ts";
import type { Table } from "../../shared/model/table.ts";
import { activeScene, isGmSeat } from "../../shared/model/table.ts";
import type { Reply } from "../../shared/protocol/intents.ts";
import type { Ping } from "../../shared/protocol/wire.ts";
import type { Heard } from "../../shared/view/perceive.ts";
import { type Live, project, type View } from "../../shared/view/project.ts";
import type { Viewpoint } from "../../shared/view/viewpoint.ts";
import type { Bulletin } from "../gallery/newswire.ts";
import { log } from "../guards/log.ts";
import { reportFault } from "../report.ts";
import { StaleOwnerError } from "../store/history.ts";
import type { Ledger, TableRecord } from "../store/ledger.ts";
import { lastLabelIn } from "../store/ledger.ts";
import { OutageError } from "../store/outage.ts";
import type { Request, Scribe } from "./scribe.ts";
import { Timekeeper } from "./timekeeper.ts";

const RETRY_MS = 1000;
/** An alarm that rings later than this was held up by a process that stood still. */
const STALL_MS = 250;
const REPRIEVE_MS = 1000;
/** By then its sender has all but given up, and may have chosen something else. */
const STALE_MS = 10_000;
const ACCEPTED: Reply = { ok: true };
const NOT_SAVED: Reply = { ok: false, reason: "The server could not save that, so it did not happen. Try again." };
const FAULT: Reply = { ok: false, reason: "That ran into a fault in the server, so it did not happen." };
export const UNCONFIRMED: Reply = {
  ok: false,
  reason: "The server could not confirm that it saved that. Once it recovers, the log will show whether it happened.",
};
/** An earlier sending of the same intent may have got through. */
const STALE: Reply = {
  ok: false,
  reason: "The table was held up for too long. The log will show whether that happened.",
};
/** Not an answer to the intent: the same one can be sent, under the same id, to the table's next host. */
export const CLOSED: Reply = { ok: false, reason: "The table is reopening. Try again in a moment." };

/** The table at one committed moment. */
export interface Update {
  readonly table: Table;
  readonly at: number;
  readonly heard: readonly Heard[];
  /** The same for a gallery, which keeps its own copy of the table. */
  readonly bulletin: Bulletin;
  viewFor(viewpoint: Viewpoint): View;
}

/** Whether an intent failed through no fault of its own. A reply that has crossed processes is a copy. */
export function isOutage(reply: Reply): boolean {
  return [NOT_SAVED, UNCONFIRMED, STALE, CLOSED].some((known) => sameData(known, reply));
}

interface HostEvents {
  update: [Update];
  ping: [Ping, Viewpoint];
  closed: [{ readonly hasLostRecords: boolean }];
}

/** The authority over one table. It knows no sockets: rooms submit to it, and show what it announces. */
export class TableHost extends EventEmitter<HostEvents> {
  readonly #scribe: Scribe;
  readonly #time = new Timekeeper();
  #lane: Promise<unknown> = Promise.resolve();
  readonly #queued = new Map<string, Promise<Reply>>();
  #alarm: NodeJS.Timeout | undefined;
  /** A record whose commit failed, and which may or may not be in the store. */
  #doubtful: TableRecord | undefined;
  #closed = false;

  constructor(scribe: Scribe) {
    super();
    this.#scribe = scribe;
    this.#time.review(this.table);
  }

  get ledger(): Ledger {
    return this.#scribe.ledger;
  }

  get table(): Table {
    return this.#scribe.ledger.table;
  }

  get isClosed(): boolean {
    return this.#closed;
  }

  /** Sending an id again is safe: it gets the first reply, and nothing happens twice. */
  submit(request: Request, intentId?: string): Promise<Reply> {
    const reply = intentId
      ? this.#queueOnce(request, `${request.seat}:${intentId}`)
      : this.#inLane(() => this.#handle(request, null));
    this.#attend();
    return reply;
  }

  /** An intent that is sent again while it waits shares the first sending's place, and its deadline. */
  #queueOnce(request: Request, intentId: string): Promise<Reply> {
    const staleAt = performance.now() + STALE_MS;
    const reply =
      this.#queued.get(intentId) ??
      this.#inLane(async () => {
        try {
          return performance.now() > staleAt ? STALE : await this.#handle(request, intentId);
        } finally {
          this.#queued.delete(intentId);
        }
      });
    this.#queued.set(intentId, reply);
    return reply;
  }

  arrive(seat: Id): void {
    this.#time.presence.arrive(seat);
    this.#announce();
    this.#attend();
  }

  leave(seat: Id): void {
    this.#time.presence.leave(seat);
    this.#announce();
    this.#attend();
  }

  current(record: TableRecord | null = null): Update {
    const { table, seq, at, undo, redo } = this.#scribe.ledger;
    const live: Live = {
      online: this.#time.presence.online,
      away: this.#time.away(table),
      countdowns: this.#time.countdowns.all,
      undo: (scene) => lastLabelIn(undo, scene),
      redo: (scene) => lastLabelIn(redo, scene),
    };
    function viewFor({ audience, scene: id }: Viewpoint): View {
      const scene = lookUp(table.scenes, id) ?? activeScene(table);
      return project(table, audience, live, scene);
    }
    const moment = { online: live.online, away: [...live.away], countdowns: live.countdowns };
    return { table, at, heard: record?.heard ?? [], bulletin: { kind: "update", seq, moment, record }, viewFor };
  }

  /** Lets what is already in the lane finish. */
  async close(): Promise<void> {
    await this.#inLane(async () => this.#shut());
  }

  /** Closes a host whose table is no longer its own, or is no longer as it left it. */
  standDown(): Promise<void> {
    return this.#inLane(() => this.#giveUp());
  }

  async #giveUp(): Promise<void> {
    if (this.#closed) return;
    const hasLostRecords = await this.#scribe.isAheadOfStore().catch(() => false);
    if (hasLostRecords)
      log.warn(
        `The database no longer has record ${this.ledger.seq} of table ${this.#scribe.tableId}. Play goes on from the last one that it has`,
      );
    this.#shut(hasLostRecords);
  }

  #shut(hasLostRecords = false): void {
    if (this.#closed) return;
    this.#closed = true;
    clearTimeout(this.#alarm);
    this.emit("closed", { hasLostRecords });
  }

  /** Intents, timeouts and edits take turns, so each sees the whole of the one before. */
  #inLane<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#lane.then(job);
    this.#lane = result.catch((error) => reportFault("running a table", error));
    return result;
  }

  async #handle(request: Request, intentId: string | null): Promise<Reply> {
    if (this.#closed) return CLOSED;
    if (!(await this.#regainCertainty())) return this.#closed ? CLOSED : NOT_SAVED;
    try {
      const draft = await this.#scribe.draft(request, intentId, this.#time.away(this.table));
      if (draft.ok && draft.value) this.#noticeEdit(request, draft.value);
      if (draft.ok) return draft.value ? await this.#commit(draft.value) : ACCEPTED;
      // A repeat is often refused because the first one worked: the prompt is answered, or the TP are spent.
      return intentId && (await this.#scribe.wasAccepted(intentId)) ? ACCEPTED : draft;
    } catch (error) {
      reportFault(`deciding "${request.intent.type}"`, error);
      return error instanceof OutageError ? NOT_SAVED : FAULT;
    }
  }

  #noticeEdit({ seat }: Request, { heard }: TableRecord): void {
    const edit = heard.find(({ entry }) => entry.kind === "gm" && !entry.stands);
    const scene = lookUp(this.table.scenes, edit?.scene);
    if (scene && isGmSeat(this.table, seat)) this.#time.allowForEdit(this.table, scene);
  }

  async #commit(record: TableRecord): Promise<Reply> {
    try {
      await this.#scribe.commit(record);
    } catch (error) {
      return await this.#afterFailedCommit(record, error);
    }
    this.#announce(record);
    await this.#scribe.snapshotIfDue();
    return ACCEPTED;
  }

  /** The write may have landed even though it failed, or have failed because its id had landed before. */
  async #afterFailedCommit(record: TableRecord, error: unknown): Promise<Reply> {
    if (error instanceof StaleOwnerError) {
      await this.#giveUp();
      return CLOSED;
    }
    this.#doubtful = record;
    const isCertain = await this.#regainCertainty();
    if (this.#closed) return CLOSED;
    if (isCertain && this.ledger.seq === record.seq) return ACCEPTED;
    if (isCertain && record.intentId && (await this.#scribe.wasAccepted(record.intentId))) return ACCEPTED;
    reportFault("saving a record", error);
    return isCertain ? NOT_SAVED : UNCONFIRMED;
  }

  async #regainCertainty(): Promise<boolean> {
    const doubtful = this.#doubtful;
    if (!doubtful) return true;
    try {
      await this.#scribe.reload();
    } catch (error) {
      if (error instanceof StaleOwnerError) await this.#giveUp();
      return false;
    }
    this.#doubtful = undefined;
    this.#announce(this.ledger.seq === doubtful.seq ? doubtful : null);
    return true;
  }

  #announce(record: TableRecord | null = null): void {
    if (this.#closed) return;
    try {
      this.#time.review(this.table);
      this.emit("update", this.current(record));
    } catch (error) {
      // What is committed has happened, even if showing it failed.
      reportFault("showing a table", error);
    }
  }

  /** Does one thing that is due and comes back for the next, or else sleeps until something may be. */
  #attend(): void {
    void this.#inLane(async () => {
      if (this.#closed) return;
      if (this.#doubtful && !(await this.#regainCertainty())) return this.#sleepUntil(Date.now() + RETRY_MS);
      const due = this.#time.due(this.table);
      const seq = this.#scribe.ledger.seq;
      const reply = due && (await this.#handle(due, null));
      if (this.#scribe.ledger.seq > seq) this.#attend();
      else if (reply && isOutage(reply)) this.#sleepUntil(Date.now() + RETRY_MS);
      else if (reply) this.#sleepUntil(Math.min(Date.now() + RETRY_MS, this.#time.nextPilotWake()));
      else this.#sleepUntil(this.#time.nextWake(this.table));
    });
  }

  #sleepUntil(time: number): void {
    clearTimeout(this.#alarm);
    if (time === Infinity || this.#closed) return;
    const ringsAt = Math.max(time, Date.now());
    this.#alarm = setTimeout(() => {
      // After a stall, timers run before the sockets are read, where an answer that came in time may be waiting.
      if (Date.now() - ringsAt > STALL_MS) this.#time.countdowns.reprieve(REPRIEVE_MS);
      this.#announce();
      setImmediate(() => this.#attend());
    }, time - Date.now());
  }
}
