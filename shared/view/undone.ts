import type { News } from "./perceive.ts";

interface Cut {
  readonly from: number;
  readonly scene: News["scene"];
}

/** Lines about the GM and about people may tell of what Undo leaves alone, so they go only as a step of their own. */
function isCutBy({ at, scene, entries }: News, cut: Cut): boolean {
  return at === cut.from || (at > cut.from && scene === cut.scene && entries.some(({ kind }) => kind !== "gm"));
}

/** The times of the records in a log, oldest first, that have been taken back and not brought back since. */
export function undoneIn(log: readonly News[]): Set<number> {
  const [undone, reversed] = [new Set<number>(), new Set<number>()];
  const cuts: Cut[] = [];
  for (const news of log.toReversed()) {
    if (cuts.some((cut) => isCutBy(news, cut))) undone.add(news.at);
    for (const { undoes, redoes } of news.entries) {
      if (redoes) reversed.add(redoes);
      if (undoes && !reversed.has(news.at)) cuts.push({ from: undoes, scene: news.scene });
    }
  }
  return undone;
}
