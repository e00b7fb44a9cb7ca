import { signal } from "@preact/signals";
import type { Id } from "../../shared/model/basics.ts";
import type { LogEntry } from "../../shared/model/log.ts";
import type { LogPage } from "../../shared/protocol/wire.ts";
import type { News } from "../../shared/view/perceive.ts";
import { takesBack, undoneFinder } from "../../shared/view/undone.ts";
import { callTable, messageOf, type Pass } from "../net/api.ts";
import { latestExchange } from "./exchange.ts";
import { notify } from "./notice.ts";

/** Records kept on the page while a game runs. Older ones can be fetched again. */
const KEPT = 400;

export const log = signal<LogPage>({ news: [], more: false });

/** Counts live news only, so that opening a table does not look like unread messages. */
export const chatsHeard = signal(0);

export function addNews({ at, entries, scene }: News): void {
  const lines = entries.filter(({ kind }) => kind !== "cue");
  if (lines.length === 0) return;
  const { news, more } = log.value;
  // One record can reach a seat twice: in its audience's patch, and as a whisper.
  const earlier = news.find((each) => each.at === at);
  const record = { at, entries: [...(earlier?.entries ?? []), ...lines], scene: scene ?? earlier?.scene };
  const all = [...news.filter((each) => each !== earlier), record];
  const overflows = all.length > 2 * KEPT;
  log.value = { news: overflows ? all.slice(-KEPT) : all, more: more || overflows };
  if (lines.some(({ from }) => from)) chatsHeard.value += 1;
}

async function fetchPage(pass: Pass, query: { as?: Id; before?: number }): Promise<LogPage | undefined> {
  try {
    const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
    return await callTable<LogPage>(pass, `log?${new URLSearchParams(given)}`);
  } catch (error) {
    notify(`The log did not load. ${messageOf(error)}`);
    return undefined;
  }
}

/** Replaces the log with the server's newest page, keeping what arrived live while that was fetched. */
export async function reloadLog(pass: Pass, as?: Id): Promise<void> {
  const old = new Set(log.value.news);
  const page = await fetchPage(pass, { as });
  if (!page) return;
  const newest = page.news.at(-1)?.at ?? 0;
  // An old line can be newer than the page: a spectator's, when the GM has just set a delay.
  const live = log.value.news.filter((each) => each.at > newest && !old.has(each));
  log.value = { news: [...page.news, ...live], more: page.more };
}

export async function loadEarlier(pass: Pass, as?: Id): Promise<void> {
  const oldest = log.value.news[0]?.at;
  const page = await fetchPage(pass, { as, before: oldest });
  if (page && log.value.news[0]?.at === oldest)
    log.value = { news: [...page.news, ...log.value.news], more: page.more };
}

/** The log's lines without those of other scenes. */
export function linesIn(scene: Id | undefined): LogEntry[] {
  return log.value.news.filter((each) => (each.scene ?? scene) === scene).flatMap(({ entries }) => entries);
}

/** The lines of each record of a scene that still stands. Talk and news of the whole table are no part of it. */
export function playIn(scene: Id | undefined): (readonly LogEntry[])[] {
  const records = log.value.news.filter((each) => each.scene === scene && !each.entries.some(({ from }) => from));
  const undoneOf = undoneFinder(log.value.news.filter(takesBack));
  return records.filter((each) => undoneOf(each).length === 0).map(({ entries }) => entries);
}

export function exchangeIn(scene: Id | undefined): readonly LogEntry[] {
  return latestExchange(playIn(scene));
}
