import type { LogEntry } from "../model/log.ts";
import type { News } from "./perceive.ts";

interface Cut {
  readonly from: number;
  readonly scene: News["scene"];
}

/** A step that concerns the whole table, such as a setting, has no scene. It goes only with a cut that begins at it. */
function isCutBy({ at, scene }: News, cut: Cut): boolean {
  return scene === undefined ? at === cut.from : scene === cut.scene && at >= cut.from;
}

/** The lines of a log, oldest first, that tell of what has been taken back and not brought back since. */
export function undoneIn(log: readonly News[]): Set<LogEntry> {
  const undone = new Set<LogEntry>();
  const reversed = new Set<number>();
  const cuts: Cut[] = [];
  for (const news of log.toReversed()) {
    const isCut = cuts.some((cut) => isCutBy(news, cut));
    for (const entry of news.entries) {
      const { from: speaker, stands, undoes, redoes } = entry;
      if (isCut && !stands && !speaker) undone.add(entry);
      if (redoes) reversed.add(redoes);
      if (undoes && !reversed.has(news.at)) cuts.push({ from: undoes, scene: news.scene });
    }
  }
  return undone;
}
