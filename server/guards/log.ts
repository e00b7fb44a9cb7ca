import { format } from "node:util";
import { pino } from "pino";

const MOST_CAUSES = 3;

/** Libraries hang request bodies, queries and connection strings on their errors, so only these fields are kept. */
function plainError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { message: String((error as Partial<Error> | null)?.message ?? error) };
  const { name, message, stack, code, cause } = error as NodeJS.ErrnoException;
  const because = cause !== undefined && depth < MOST_CAUSES ? plainError(cause, depth + 1) : undefined;
  return { type: name, message, code, stack, cause: because };
}

/** JSON lines on standard error. Nothing that is logged may hold a header, a body or a path as it was sent. */
export const log = pino(
  {
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: plainError },
  },
  process.stderr,
);

function fromColyseus(level: "debug" | "warn"): (...parts: unknown[]) => void {
  return (...parts) => log[level]({ from: "colyseus" }, format(...parts));
}

/**
 * The state's encoder warns on the console, in several lines that are not JSON. Each time that it grows its buffer it
 * advises a change to our source, which is no use to a host.
 */
export function logConsoleWarnings(): void {
  console.warn = (...parts: unknown[]): void => {
    const message = format(...parts);
    log[message.includes("BUFFER_SIZE") ? "debug" : "warn"](message);
  };
}

/** For Colyseus's `logger` option. What it calls an error is mostly a client's doing, such as too large a message. */
export const colyseusLog = {
  trace: fromColyseus("debug"),
  debug: fromColyseus("debug"),
  info: fromColyseus("debug"),
  warn: fromColyseus("warn"),
  error: fromColyseus("warn"),
};
