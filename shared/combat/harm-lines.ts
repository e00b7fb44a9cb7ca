import { CONDITIONS } from "../model/conditions.ts";
import type { LogEntry } from "../model/log.ts";

// Reads back what the rules have told of harm, for summing up a stretch of the log.

export interface Plight {
  /** How the line goes on after its subject. */
  readonly words: string;
  readonly label: string;
  /** 0 for a mere condition. */
  readonly severity: number;
  /** The condition, if it is one that takes a creature out of a fight. */
  readonly downfall?: "dead" | "deaths-door" | "unconscious";
}

const PLIGHTS: readonly Plight[] = [
  { words: " dies", label: "dead", severity: 4, downfall: "dead" },
  { words: " is at death's door", label: "death's door", severity: 3, downfall: "deaths-door" },
  { words: " falls unconscious", label: "unconscious", severity: 2, downfall: "unconscious" },
  { words: " loses ", label: "wounded", severity: 1 },
  ...Object.values(CONDITIONS)
    .map(({ label }) => label.toLowerCase())
    .map((label) => ({ words: ` is ${label}`, label, severity: 0 })),
];

function predicateOf({ kind, text: [, words] }: LogEntry): string {
  return kind === "harm" && typeof words === "string" ? words : "";
}

export function damageToldIn(line: LogEntry): number | undefined {
  const [, amount] = /^ takes (\d+) /.exec(predicateOf(line)) ?? [];
  return amount === undefined ? undefined : Number(amount);
}

export function plightToldIn(line: LogEntry): Plight | undefined {
  return PLIGHTS.find(({ words }) => predicateOf(line).startsWith(words));
}
