import { damageToldIn, type Plight, plightToldIn } from "../../shared/combat/harm-lines.ts";
import type { Id } from "../../shared/model/basics.ts";
import { isMention, type LogEntry, type Mention, type Phrase, plainText } from "../../shared/model/log.ts";
import type { News } from "../../shared/view/perceive.ts";
import { undoneIn } from "../../shared/view/undone.ts";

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
export function victimsIn(lines: readonly LogEntry[]): Victim[] {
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

/** One line for all who were hurt in some lines, if anyone was. The reader's own creatures are named first. */
export function tollIn(lines: readonly LogEntry[], isMine: (creature: Id) => boolean): LogEntry[] {
  const victims = victimsIn(lines).sort((a, b) => Number(isMine(b.who[0])) - Number(isMine(a.who[0])));
  return victims.length > 0 ? [{ kind: "harm", text: tollOf(victims) }] : [];
}

/** What the reader's own creatures have suffered since some time, if anything. What was undone does not count. */
export function tollSince(log: readonly News[], time: number, isMine: (creature: Id) => boolean): string | undefined {
  const undone = undoneIn(log);
  const lines = log.flatMap(({ at, entries }) => (at > time ? entries.filter((line) => !undone.has(line)) : []));
  const victims = victimsIn(lines).filter(({ who: [id] }) => isMine(id));
  return victims.length > 0 ? plainText(tollOf(victims)) : undefined;
}
