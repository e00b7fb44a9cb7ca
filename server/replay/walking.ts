import { setImmediate as nextTurn } from "node:timers/promises";
import { applyAll } from "../../shared/engine/apply.ts";
import { changesBetween } from "../../shared/engine/diff.ts";
import type { Change } from "../../shared/model/events.ts";
import type { LogEntry } from "../../shared/model/log.ts";
import type { Table } from "../../shared/model/table.ts";
import { pastEntries, pastView } from "../../shared/replay/past-view.ts";
import { linesOf, type News } from "../../shared/view/perceive.ts";
import type { View } from "../../shared/view/project.ts";
import type { TableRecord } from "../store/ledger.ts";
import type { Store } from "../store/store.ts";
import { cutAt, type KnownFight, type Stretch } from "./fights.ts";
import { pacer } from "./pacing.ts";

const RECORDS_A_READ = 100;

/** How far a walk through a fight has come. */
export interface Cursor {
  /** The last record read, and the whole table after it. */
  seq: number;
  table: Table | undefined;
  /** That of the last step. */
  view: View | undefined;
}

export interface WalkedStep {
  readonly at: number;
  readonly view: View;
  readonly changes: readonly Change[];
  readonly entries: readonly LogEntry[];
}

export function cursorAtStart(): Cursor {
  return { seq: -1, table: undefined, view: undefined };
}

/** An undo is no step, and its line is left out along with what it took back. */
function isJourney(stretch: Stretch, seq: number): boolean {
  return seq === stretch.seq && stretch.backTo !== undefined;
}

type Passed = Pick<TableRecord, "seq" | "at" | "heard"> & { readonly table: Table };

async function* recordsOf({ history }: Store, tableId: string, stretch: Stretch, from: Cursor): AsyncGenerator<Passed> {
  const first = Math.max(stretch.seq, from.seq + 1);
  if (first > stretch.last) return;
  const before = Math.max(0, first - 1);
  let table = (from.seq === before && from.table) || (await history.load(tableId, before)).table;
  if (first === 0) yield { seq: 0, at: stretch.at, heard: [], table };
  for await (const { seq, at, heard, changes } of history.recordsAfter(tableId, before)) {
    if (seq > stretch.last) return;
    table = applyAll(table, changes);
    yield { seq, at, heard, table };
  }
}

/** Moves the cursor on through a fight, and yields each moment at which its viewer saw or read something new. */
export async function* stepsAfter(
  store: Store,
  tableId: string,
  fight: KnownFight,
  cursor: Cursor,
): AsyncGenerator<WalkedStep> {
  const { viewer, stretches, listing } = fight;
  const breathe = pacer();
  for (const stretch of stretches) {
    for await (const { seq, at, heard, table } of recordsOf(store, tableId, stretch, cursor)) {
      await breathe();
      Object.assign(cursor, { seq, table });
      if (cursor.view && isJourney(stretch, seq)) continue;
      const view = pastView(table, viewer, listing.scene);
      const changes = cursor.view ? changesBetween(cursor.view, view) : [];
      const entries = isJourney(stretch, seq) ? [] : pastEntries(heard, viewer, listing.scene);
      // The table's own fields, such as its seats, are not the fight's doing.
      if (cursor.view && entries.length === 0 && changes.every(({ kind }) => kind === "table")) continue;
      cursor.view = view;
      yield { at, view, changes, entries };
    }
  }
}

/** The last so many records of a fight in which its viewer read something, up to one. Oldest first. */
export async function newsUpTo(
  store: Store,
  tableId: string,
  fight: KnownFight,
  upTo: number,
  most: number,
): Promise<News[]> {
  const news: News[] = [];
  for (const stretch of cutAt(fight.stretches, upTo).reverse()) {
    for (let last = stretch.last; last >= stretch.seq; last -= RECORDS_A_READ) {
      const first = Math.max(stretch.seq, last - RECORDS_A_READ + 1);
      for (const { seq, at, heard } of await store.fights.heardIn(tableId, first, last)) {
        const entries = linesOf(pastEntries(heard, fight.viewer, stretch.scene));
        if (entries.length > 0 && !isJourney(stretch, seq)) news.unshift({ at, entries });
        if (news.length === most) return news;
      }
      await nextTurn();
    }
  }
  return news;
}
