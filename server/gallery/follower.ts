import { applyAll } from "../../shared/engine/apply.ts";
import type { Gallery, Table } from "../../shared/model/table.ts";
import type { Ping } from "../../shared/protocol/wire.ts";
import { CLOSE } from "../../shared/protocol/wire.ts";
import type { News } from "../../shared/view/perceive.ts";
import { newsFor } from "../../shared/view/perceive.ts";
import type { View } from "../../shared/view/project.ts";
import { project } from "../../shared/view/project.ts";
import type { Viewpoint } from "../../shared/view/viewpoint.ts";
import { reportFault } from "../report.ts";
import type { History } from "../store/history.ts";
import type { Ledger, TableRecord } from "../store/ledger.ts";
import { OutageError } from "../store/outage.ts";
import type { Bulletin, Moment, Newswire, Subscriber } from "./newswire.ts";

/** Who was online is not stored. For a past that was not followed live, nobody is said to have been away. */
function unknownMoment({ seats }: Table): Moment {
  return { online: Object.keys(seats), away: [], countdowns: {} };
}

interface Update {
  readonly at: number;
  readonly moment: Moment;
  readonly record: Omit<TableRecord, "intentId"> | null;
  readonly table?: Table;
}

/** An update that is waiting out the delay. */
interface Pending extends Update {
  readonly since: number;
}

interface Source {
  readonly history: History;
  readonly wire: Newswire;
  readonly tableId: string;
}

export interface Watcher {
  /** The delayed table has moved on, and this was heard. */
  onAdvance(news: News | undefined): void;
  onTerms(): void;
  /** The seats have changed. Like the terms, this is never delayed. */
  onSeats(seats: Table["seats"]): void;
  onPing(ping: Ping, from: Viewpoint): void;
  /** It can follow no further: the wire was down, the delay has changed, or the link was renewed. */
  onEnd(code: number): void;
}

/** Follows a table by its committed records alone, the GM's delay behind. It needs nothing of the table's owner but bulletins, and can do without some. */
export class Follower {
  /** As spectators may know it. */
  table: Table;
  /** As the GM has set them now. */
  terms: Gallery;
  #moment: Moment;
  /** The last record that it has, shown or not. */
  #last: Pick<Ledger, "seq" | "at">;
  readonly #pending: Pending[] = [];
  #timer: NodeJS.Timeout | undefined;
  #watcher: Watcher | undefined;
  #unsubscribe = (): void => {};
  /** Bulletins that came before there was a watcher to tell. */
  #early: Parameters<Subscriber>[] = [];

  readonly #source: Source;
  #catchingUp = false;

  constructor(source: Source, shown: Ledger, terms: Gallery) {
    this.#source = source;
    this.table = shown.table;
    this.terms = terms;
    this.#last = { seq: shown.seq, at: shown.at };
    this.#moment = unknownMoment(shown.table);
  }

  static async open(history: History, wire: Newswire, tableId: string): Promise<Follower> {
    const early: Parameters<Subscriber>[] = [];
    let follower: Follower | undefined;
    // Listening comes before reading, so that no record falls between the two.
    const unsubscribe = await wire.subscribe(tableId, (...heard) =>
      follower ? follower.#hear(...heard) : early.push(heard),
    );
    try {
      const present = await history.load(tableId);
      const { gallery } = present.table;
      const shown = gallery.delay > 0 ? await history.loadAt(tableId, Date.now() - gallery.delay * 1000) : present;
      follower = new Follower({ history, wire, tableId }, shown, gallery);
      follower.#early = early;
      for await (const record of history.recordsAfter(tableId, shown.seq)) {
        if (record.seq > present.seq) break;
        follower.#hold({ at: record.at, moment: unknownMoment(present.table), record });
        follower.#last = record;
      }
    } catch (error) {
      unsubscribe();
      throw error;
    }
    follower.#unsubscribe = unsubscribe;
    wire.publish(tableId, { kind: "hello" });
    return follower;
  }

  start(watcher: Watcher): void {
    this.#watcher = watcher;
    for (const heard of this.#early.splice(0)) this.#hear(...heard);
    this.#release();
  }

  stop(): void {
    this.#unsubscribe();
    this.#watcher = undefined;
    clearTimeout(this.#timer);
  }

  view(): View {
    const lateness = this.terms.delay * 1000;
    const { online, away, countdowns } = this.#moment;
    const later = Object.entries(countdowns).map(([name, countdown]) => [
      name,
      { ...countdown, endsAt: countdown.endsAt && countdown.endsAt + lateness },
    ]);
    return project(this.table, "spectators", {
      online,
      away: new Set(away),
      countdowns: Object.fromEntries(later),
      undo: () => null,
      redo: () => null,
    });
  }

  #end(code: number): void {
    const watcher = this.#watcher;
    this.stop();
    watcher?.onEnd(code);
  }

  #hear(bulletin: Bulletin, table?: Table): void {
    if (!this.#watcher) {
      this.#early.push([bulletin, table]);
      return;
    }
    if (bulletin.kind === "revoked" || bulletin.kind === "deleted") this.#end(CLOSE.revoked);
    // A ping is of its moment, and is not worth keeping through a delay.
    if (bulletin.kind === "ping" && this.terms.delay === 0) this.#watcher?.onPing(bulletin.ping, bulletin.from);
    if (bulletin.kind === "resumed") this.#end(CLOSE.rejoin);
    if (bulletin.kind === "check") void this.#catchUp().then(() => this.#endIfSetBack());
    if (bulletin.kind !== "update") return;
    // An owner that is behind has usually just been overtaken by a catching up.
    if (bulletin.seq < this.#last.seq) {
      void this.#endIfSetBack();
      return;
    }
    const record = bulletin.seq > this.#last.seq ? bulletin.record : null;
    const reaches = record ? this.#last.seq + 1 : this.#last.seq;
    const hasMissedOne = bulletin.seq > reaches;
    if (hasMissedOne) void this.#catchUp();
    else this.#queue({ at: record?.at ?? Date.now(), moment: bulletin.moment, record, table });
  }

  /** A standby that takes over can lack records that the gallery has already had. */
  async #endIfSetBack(): Promise<void> {
    const { history, tableId } = this.#source;
    if (await history.hasLost(tableId, this.#last).catch(() => false)) this.#end(CLOSE.setBack);
  }

  /** Reads from the store what never came over the wire. */
  async #catchUp(): Promise<void> {
    if (this.#catchingUp) return;
    this.#catchingUp = true;
    const { history, wire, tableId } = this.#source;
    const before = this.#last.seq;
    try {
      for await (const record of history.recordsAfter(tableId, before)) {
        const moment = this.#pending.at(-1)?.moment ?? this.#moment;
        if (this.#watcher && record.seq === this.#last.seq + 1) this.#queue({ at: record.at, moment, record });
      }
    } catch (error) {
      if (!(error instanceof OutageError)) reportFault("catching a gallery up", error);
    }
    this.#catchingUp = false;
    if (this.#last.seq > before) wire.publish(tableId, { kind: "hello" });
  }

  /** A table from a server whose clock ran ahead has records dated in the future. Their delay counts from now. */
  #hold(update: Update): void {
    this.#pending.push({ ...update, since: Math.min(update.at, Date.now()) });
  }

  #queue(update: Update): void {
    const changed = update.record?.changes.find((change) => change.kind === "table")?.set;
    if (changed?.seats) this.#watcher?.onSeats(changed.seats);
    const terms = changed?.gallery ?? this.terms;
    if (terms.delay !== this.terms.delay) {
      this.#end(CLOSE.rejoin);
      return;
    }
    this.#last = update.record ?? this.#last;
    this.#hold(update);
    if (terms !== this.terms) {
      this.terms = terms;
      this.#watcher?.onTerms();
    }
    this.#release();
  }

  #release(): void {
    clearTimeout(this.#timer);
    for (let [next] = this.#pending; next && this.#watcher; [next] = this.#pending) {
      const wait = this.terms.delay > 0 ? next.since + this.terms.delay * 1000 - Date.now() : 0;
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#release(), wait);
        return;
      }
      this.#pending.shift();
      const { at, moment, record, table } = next;
      this.#moment = moment;
      this.table = table ?? applyAll(this.table, record?.changes ?? []);
      this.#watcher.onAdvance(newsFor(at, record?.heard ?? [], ["spectators"]));
    }
  }
}
