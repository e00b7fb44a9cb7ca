import { log } from "./log.ts";

const QUIET_MS = 10_000;

/** Plain counts, which cost next to nothing to keep. The metrics read them when they are scraped. */
export const tally = {
  sockets: 0,
  messages: 0,
  bytesSent: 0,
  faults: 0,
  turnedAway: new Map<string, number>(),
  /** Set only while there are metrics, so that nothing is timed for nobody. */
  onAnswer: undefined as ((seconds: number) => void) | undefined,
};

const loggedAt = new Map<string, number>();

/** Counts a refusal. A flood of them must not fill the log, so each guard speaks only now and then. */
export function noteTurnedAway(guard: string, details: object = {}): void {
  const total = (tally.turnedAway.get(guard) ?? 0) + 1;
  tally.turnedAway.set(guard, total);
  if (Date.now() - (loggedAt.get(guard) ?? 0) < QUIET_MS) return;
  loggedAt.set(guard, Date.now());
  log.warn({ guard, total, ...details }, "Turned a client away");
}
