import { damageToldIn, downfallToldIn } from "../../shared/combat/harm.ts";
import { isMention, type LogEntry, type Mention, type Phrase } from "../../shared/model/log.ts";

const MOST_LINES = 3;
const MOST_NAMED = 4;

interface Victim {
  readonly who: Mention;
  readonly damage: number;
  readonly downfall: string | undefined;
}

/** Those who fell come first, and then the worst hurt. */
function victimsIn(lines: readonly LogEntry[]): Victim[] {
  const victims = new Map<string, Victim>();
  for (const line of lines) {
    const [who] = line.text;
    const [damage, downfall] = [damageToldIn(line), downfallToldIn(line)];
    if (!who || !isMention(who) || (damage === undefined && !downfall)) continue;
    const earlier = victims.get(who[0]);
    victims.set(who[0], {
      who,
      damage: (earlier?.damage ?? 0) + (damage ?? 0),
      downfall: downfall ?? earlier?.downfall,
    });
  }
  const hasFallen = ({ downfall }: Victim): number => (downfall ? 1 : 0);
  return [...victims.values()].sort((a, b) => hasFallen(b) - hasFallen(a) || b.damage - a.damage);
}

function lossOf({ damage, downfall }: Victim): string {
  if (damage === 0) return ` ${downfall ?? "unhurt"}`;
  return ` −${damage}${downfall ? ` (${downfall})` : ""}`;
}

function tollOf(victims: readonly Victim[]): Phrase {
  const named = victims.slice(0, MOST_NAMED).flatMap((victim) => [", ", victim.who, lossOf(victim)]);
  const others = victims.length - MOST_NAMED;
  return [...named.slice(1), others > 0 ? `, and ${others} more.` : "."];
}

/** How some lines began, and how they ended. Where several were hurt, the last of them must not stand for all. */
export function gistOf(lines: readonly LogEntry[]): readonly LogEntry[] {
  if (lines.length <= MOST_LINES) return lines;
  const victims = victimsIn(lines);
  const ending: LogEntry[] = victims.length > 1 ? [{ kind: "harm", text: tollOf(victims) }] : lines.slice(-2);
  return [...lines.slice(0, 1), ...ending];
}
