import type { Cut, LogEntry } from "../model/log.ts";
import type { News } from "./perceive.ts";

/** `until` is the time of the undo itself. */
function isCutBy({ at, scene }: News, cut: Cut, until: number): boolean {
  if (at >= until || scene !== cut.scene) return false;
  return scene === undefined ? at === cut.from : at >= cut.from;
}

export function takesBack({ entries }: News): boolean {
  return entries.some(({ cuts, redoes }) => cuts || redoes);
}

export function canBeStruckOut({ stands, from }: LogEntry): boolean {
  return !stands && !from;
}

/** Finds a record's lines that have been taken back and not brought back since. Of the log, it needs only what `takesBack`. */
export function undoneFinder(log: readonly News[]): (news: News) => LogEntry[] {
  const reversed = new Set(log.flatMap(({ entries }) => entries.flatMap(({ redoes }) => redoes ?? [])));
  const made = log
    .filter(({ at }) => !reversed.has(at))
    .flatMap(({ at, entries }) => entries.flatMap(({ cuts = [] }) => cuts.map((cut) => ({ cut, until: at }))));
  return (news) =>
    made.some(({ cut, until }) => isCutBy(news, cut, until)) ? news.entries.filter(canBeStruckOut) : [];
}

export function undoneIn(log: readonly News[]): Set<LogEntry> {
  return new Set(log.flatMap(undoneFinder(log.filter(takesBack))));
}
