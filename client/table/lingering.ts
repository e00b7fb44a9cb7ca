import { useEffect, useRef, useState } from "preact/hooks";
import type { LogEntry } from "../../shared/model/log.ts";
import { isOutcome } from "./exchange.ts";

/** Long enough to read who was hit, and how hard. */
export const READING_MS = 2500;

/** A move, a pass or the start of an attack can follow a blow within a moment. Talk and the GM's word cannot wait. */
function canWait(lines: readonly LogEntry[]): boolean {
  return lines.every(({ kind }) => kind === "action" || kind === "round");
}

/** The lines to show: these, unless they can wait while an earlier result has its time. */
export function useLingering(lines: readonly LogEntry[], readingMs: number): readonly LogEntry[] {
  const shown = useRef({ lines, until: 0 });
  const [, wake] = useState(0);
  const isNew = lines.at(-1) !== shown.current.lines.at(-1);
  const waitMs = isNew && lines.length > 0 && canWait(lines) ? shown.current.until - performance.now() : 0;
  if (isNew && waitMs <= 0) shown.current = { lines, until: lines.some(isOutcome) ? performance.now() + readingMs : 0 };
  useEffect(() => {
    const timer = waitMs > 0 ? setTimeout(() => wake((count) => count + 1), waitMs) : undefined;
    return () => clearTimeout(timer);
  });
  return shown.current.lines;
}
