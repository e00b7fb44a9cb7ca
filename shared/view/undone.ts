import type { LogEntry } from "../model/log.ts";
import type { News } from "./perceive.ts";

interface Cut {
  readonly from: number;
  /** The time of the undo itself. */
  readonly until: number;
  readonly scene: News["scene"];
}

/** A step that concerns the whole table, such as a setting, has no scene. It goes only with a cut that begins at it. */
function isCutBy({ at, scene }: News, cut: Cut): boolean {
  if (at >= cut.until) return false;
  return scene === undefined ? at === cut.from : scene === cut.scene && at >= cut.from;
}

export function takesBack({ entries }: News): boolean {
  return entries.some(({ undoes, redoes }) => undoes || redoes);
}

/** Finds a record's lines that have been taken back and not brought back since. Of the log, it needs only what `takesBack`. */
export function undoneFinder(log: readonly News[]): (news: News) => LogEntry[] {
  const reversed = new Set(log.flatMap(({ entries }) => entries.flatMap(({ redoes }) => redoes ?? [])));
  const cuts = log
    .filter(({ at }) => !reversed.has(at))
    .flatMap(({ at, scene, entries }) =>
      entries.flatMap(({ undoes }): Cut[] => (undoes ? [{ from: undoes, until: at, scene }] : [])),
    );
  return (news) =>
    cuts.some((cut) => isCutBy(news, cut)) ? news.entries.filter(({ stands, from }) => !stands && !from) : [];
}

export function undoneIn(log: readonly News[]): Set<LogEntry> {
  return new Set(log.flatMap(undoneFinder(log.filter(takesBack))));
}
