import { damageToldIn, type Plight, plightToldIn } from "../../shared/combat/harm-lines.ts";
import { isMention, type LogEntry, type Mention, type Phrase } from "../../shared/model/log.ts";

const MOST_LINES = 3;
const MOST_NAMED = 4;

interface Victim {
  readonly who: Mention;
  readonly damage: number;
  /** The worst that befell it, besides damage. */
  readonly plight: Plight | undefined;
}

function severityOf(plight: Plight | undefined): number {
  return plight?.severity ?? 0;
}

/** Those who fell come first, and then the worst hurt. */
function victimsIn(lines: readonly LogEntry[]): Victim[] {
  const victims = new Map<string, Victim>();
  for (const line of lines) {
    const [who] = line.text;
    const [damage, plight] = [damageToldIn(line), plightToldIn(line)];
    if (!who || !isMention(who) || (damage === undefined && !plight)) continue;
    const earlier = victims.get(who[0]);
    const isWorse = plight && severityOf(plight) >= severityOf(earlier?.plight);
    victims.set(who[0], {
      who,
      damage: (earlier?.damage ?? 0) + (damage ?? 0),
      plight: isWorse ? plight : earlier?.plight,
    });
  }
  return [...victims.values()].sort((a, b) => severityOf(b.plight) - severityOf(a.plight) || b.damage - a.damage);
}

function lossOf({ damage, plight }: Victim): string {
  if (damage === 0) return ` (${plight?.label ?? "no damage"})`;
  return ` −${damage}${plight ? ` (${plight.label})` : ""}`;
}

function tollOf(victims: readonly Victim[]): Phrase {
  const named = victims.slice(0, MOST_NAMED).flatMap((victim) => [", ", victim.who, lossOf(victim)]);
  const others = victims.length - MOST_NAMED;
  return [...named.slice(1), others > 0 ? `, and ${others} more.` : "."];
}

function tollLine(victims: readonly Victim[]): LogEntry {
  return { kind: "harm", text: tollOf(victims) };
}

/** How some lines began, and how they ended. Where several were hurt, the last of them must not stand for all. */
export function gistOf(lines: readonly LogEntry[]): readonly LogEntry[] {
  if (lines.length <= MOST_LINES) return lines;
  const start = lines[0]?.kind === "harm" ? lines.findIndex(({ kind }) => kind === "action") : 0;
  // Harm in front of an action came of the one before.
  const earlier = victimsIn(lines.slice(0, Math.max(0, start)));
  if (earlier.length > 0) return [tollLine(earlier), ...gistOf(lines.slice(start))];
  const victims = victimsIn(lines);
  return [...lines.slice(0, 1), ...(victims.length > 1 ? [tollLine(victims)] : lines.slice(-2))];
}
