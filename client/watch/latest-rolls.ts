import type { LogEntry, Sum } from "../../shared/model/log.ts";

const MOST_ROLLS = 4;

/** A line's sums stay together: a DC means nothing without the roll against it. */
export function latestRolls(lines: readonly LogEntry[]): Sum[] {
  const rolls: Sum[] = [];
  for (const { sums = [] } of lines.toReversed()) {
    const shown = sums.filter(({ label }) => label !== "TP");
    if (rolls.length > 0 && rolls.length + shown.length > MOST_ROLLS) break;
    rolls.unshift(...shown.slice(-MOST_ROLLS));
  }
  return rolls;
}
