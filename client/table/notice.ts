import { signal } from "@preact/signals";

const SHOWN_MS = 5000;
let timer: ReturnType<typeof setTimeout> | undefined;

/** A passing message, usually the reason for a refusal. */
export const notice = signal("");

export function notify(text: string): void {
  notice.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    notice.value = "";
  }, SHOWN_MS);
}
