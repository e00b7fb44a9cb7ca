import { damageToldIn } from "../../shared/combat/harm-lines.ts";
import { isMention, type LogEntry, type Sum } from "../../shared/model/log.ts";

const MOST_ROLLS = 4;

export interface ShownRoll extends Sum {
  /** Whom it hurt, for a sum of damage. */
  readonly victim?: string;
}

/** A line's sums stay together: a DC means nothing without the roll against it. */
export function latestRolls(lines: readonly LogEntry[]): ShownRoll[] {
  const rolls: ShownRoll[] = [];
  for (const line of lines.toReversed()) {
    const victim = damageToldIn(line) === undefined ? undefined : line.text.find(isMention)?.[1];
    const shown = (line.sums ?? []).filter(({ label }) => label !== "TP");
    if (rolls.length > 0 && rolls.length + shown.length > MOST_ROLLS) break;
    rolls.unshift(...shown.slice(-MOST_ROLLS).map((sum) => (victim ? { ...sum, victim } : sum)));
  }
  return rolls;
}
