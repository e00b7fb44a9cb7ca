import { signal } from "@preact/signals";
import type { Intent } from "../../shared/protocol/intents.ts";
import { DOUBLE_CLICK_MS } from "../ui/double-clicks.ts";

/** Any longer without an answer, and a person wonders whether their click counted. */
const NOTICEABLE_MS = 1000;

/**
 * These take a new step each time that they arrive, so a second click waits for the first one's answer and for so long.
 * Undo and Redo are often pressed again at once, on purpose.
 */
const LEAST_GAP_MS: Partial<Record<Intent["type"], number>> = {
  "end-round": DOUBLE_CLICK_MS,
  pass: DOUBLE_CLICK_MS,
  undo: 0,
  redo: 0,
};

const busyUntil = new Map<string, number>();

/** How many intents have gone unanswered for a noticeable time. */
export const overdue = signal(0);

function keyOf(intent: Intent): string {
  return intent.type === "pass" ? `pass ${intent.actors.join()}` : intent.type;
}

export function isImpatientRepeat(intent: Intent): boolean {
  return (busyUntil.get(keyOf(intent)) ?? 0) > performance.now();
}

/** Keeps track of an intent until its answer has come. */
export async function whileSending<Answer>(intent: Intent, answer: Promise<Answer>): Promise<Answer> {
  const [gap, sentAt] = [LEAST_GAP_MS[intent.type], performance.now()];
  if (gap !== undefined) busyUntil.set(keyOf(intent), Infinity);
  let isOverdue = false;
  const timer = setTimeout(() => {
    isOverdue = true;
    overdue.value += 1;
  }, NOTICEABLE_MS);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    if (isOverdue) overdue.value -= 1;
    if (gap !== undefined) busyUntil.set(keyOf(intent), sentAt + gap);
  }
}
