import { notify } from "../table/notice.ts";
import { DOUBLE_CLICK_MS } from "../ui/double-clicks.ts";

/** Buttons that act on the fields around them, and not those that go back or remove. */
const ACTING = "footer :is(.primary, .acts), :is(.ruling, .own-form) > button, .entry-row button:not(.square)";

let stoppedAt = -Infinity;

/**
 * A number that could not be read has been put back as it was, and a form's button would act on that unawares. The
 * press goes to the field instead, once: the old number may be good enough.
 */
export function stopAtMistake(event: MouseEvent): void {
  const button = event.target instanceof Element ? event.target.closest(ACTING) : null;
  const form = button?.closest(".ruling, .entry-row, .own-form, dialog");
  const mistake = form?.querySelector<HTMLInputElement>("[aria-invalid=true]");
  if (!form || !(mistake || event.timeStamp - stoppedAt < DOUBLE_CLICK_MS)) return;
  event.stopPropagation();
  event.preventDefault();
  if (!mistake) return;
  stoppedAt = event.timeStamp;
  // The field forgets its reason when it has the focus.
  const reason = mistake.closest("label")?.nextElementSibling?.textContent ?? "";
  mistake.focus();
  mistake.select();
  notify(`Check ${mistake.labels?.[0]?.textContent} first. ${reason}`);
}
