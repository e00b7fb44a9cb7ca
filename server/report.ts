import { log } from "./guards/log.ts";
import { tally } from "./guards/tally.ts";

/** Logs a fault, with what was being done. */
export function reportFault(doing: string, error: unknown): void {
  tally.faults++;
  log.error({ err: error }, `Failed while ${doing}`);
}
