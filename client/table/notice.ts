import { signal } from "@preact/signals";

const SHOWN_MS = 5000;
const MS_A_LETTER = 90;
let timer: ReturnType<typeof setTimeout> | undefined;

/** A passing message, usually the reason for a refusal. */
export const notice = signal<{ readonly text: string; readonly mood: "bad" | "good" } | null>(null);

export function dismissNotice(): void {
  notice.value = null;
}

export function notify(text: string, mood: "bad" | "good" = "bad"): void {
  notice.value = { text, mood };
  clearTimeout(timer);
  timer = setTimeout(dismissNotice, Math.max(SHOWN_MS, text.length * MS_A_LETTER));
}
