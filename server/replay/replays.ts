import { type Id, sameData } from "../../shared/model/basics.ts";
import type { Table } from "../../shared/model/table.ts";
import { Chronicle } from "../../shared/replay/chronicle.ts";
import { pastView } from "../../shared/replay/past-view.ts";
import type { Bookmark, Reel, Step, Timeline } from "../../shared/replay/wire.ts";
import type { Audience } from "../../shared/view/knowledge.ts";
import { linesOf } from "../../shared/view/perceive.ts";
import { Lanes } from "../lanes.ts";
import type { Store } from "../store/store.ts";
import { cutAt, fightsKnownTo, type KnownFight, type Stretch } from "./fights.ts";
import { indexUpTo } from "./indexing.ts";
import { type Cursor, cursorAtStart, newsUpTo, stepsAfter } from "./walking.ts";

const CHRONICLES_KEPT = 24;
const RECORDS_OF_LOG = 40;

/** Someone who asks about a table's past. */
export interface Enquirer {
  readonly tableId: string;
  readonly audience: Audience;
  /** The latest time that they may know anything of. */
  readonly horizon: number;
}

/** A chronicle, and the stretches that it has been told. */
interface Telling {
  readonly chronicle: Chronicle;
  readonly cursor: Cursor;
  readonly told: readonly Stretch[];
}

/** Past fights, read from the store alone, so any process can serve them. */
export class Replays {
  readonly #store: Store;
  readonly #lanes = new Lanes();
  /** The one used longest ago comes first. */
  readonly #tellings = new Map<string, Telling>();

  constructor(store: Store) {
    this.#store = store;
  }

  async list({ tableId, audience, horizon }: Enquirer, scene?: Id): Promise<KnownFight[]> {
    const { fights } = this.#store;
    const upTo = await this.#store.history.seqAt(tableId, horizon);
    await this.#lanes.run(tableId, () => indexUpTo(this.#store, tableId, upTo));
    return fightsKnownTo(
      audience,
      await fights.junctures(tableId, upTo, scene),
      await fights.publications(tableId),
      upTo,
    );
  }

  /** The fight that a moment is in, unless it is none that the enquirer knows of. */
  async find(enquirer: Enquirer, { scene, at }: Bookmark): Promise<KnownFight | undefined> {
    const known = await this.list(enquirer, scene);
    return known.find(({ listing }) => listing.began <= at && at <= (listing.ended ?? Infinity));
  }

  /** The whole table at a time, or at the last moment before it that is part of the replay. */
  async momentIn(tableId: string, fight: KnownFight, at: number): Promise<{ seq: number; table: Table }> {
    const upTo = await this.#store.history.seqAt(tableId, at);
    const seq = cutAt(fight.stretches, upTo).at(-1)?.last;
    if (seq === undefined) throw new Error("That moment is before its fight");
    return await this.#store.history.load(tableId, seq);
  }

  async reel(tableId: string, fight: KnownFight, at: number, stepsAhead: number): Promise<Reel> {
    const { seq, table } = await this.momentIn(tableId, fight, at);
    const view = pastView(table, fight.viewer, fight.listing.scene);
    const ahead: Step[] = [];
    for await (const step of stepsAhead > 0 ? stepsAfter(this.#store, tableId, fight, { seq, table, view }) : []) {
      if (ahead.push({ at: step.at, changes: step.changes, entries: linesOf(step.entries) }) === stepsAhead) break;
    }
    return { view, ahead, news: await newsUpTo(this.#store, tableId, fight, seq, RECORDS_OF_LOG) };
  }

  /** A fight is read once for each viewer. After that only what is new is, unless some of it has been rewound. */
  timeline(tableId: string, fight: KnownFight): Promise<Timeline> {
    const { listing, viewer, stretches } = fight;
    const key = JSON.stringify([tableId, listing.scene, listing.began, viewer]);
    return this.#lanes.run(key, async () => {
      const kept = this.#tellings.get(key);
      this.#tellings.delete(key);
      const holds = kept && sameData(kept.told, cutAt(stretches, kept.cursor.seq));
      const { chronicle, cursor } = holds ? kept : { chronicle: new Chronicle(), cursor: cursorAtStart() };
      for await (const { at, view, entries } of stepsAfter(this.#store, tableId, fight, cursor))
        chronicle.add(at, view, entries);
      this.#tellings.set(key, { chronicle, cursor, told: stretches });
      for (const old of [...this.#tellings.keys()].slice(0, -CHRONICLES_KEPT)) this.#tellings.delete(old);
      return { fight: listing, ...chronicle.soFar() };
    });
  }
}
