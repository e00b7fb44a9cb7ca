/** The second click of a double click comes well within this. */
export const DOUBLE_CLICK_MS = 400;
const SAME_SPOT_PIXELS = 5;

function isSecondHalf(event: MouseEvent, first: MouseEvent | undefined): boolean {
  if (!first || event.timeStamp - first.timeStamp > DOUBLE_CLICK_MS) return false;
  return Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < SAME_SPOT_PIXELS;
}

let lastSpent: MouseEvent | undefined;

/** For a press that changes what the map does with the next one. */
export function spendPress(event: MouseEvent): void {
  lastSpent = event;
}

/**
 * The first half of a double click can move things about. The second must not press a button that has slid under it, or
 * one that now says something else.
 */
export function watchButtonClicks(): void {
  let last: { button?: Element | null; label?: string | null; click?: MouseEvent } = {};
  function onClick(event: MouseEvent): void {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    const label = button?.getAttribute("aria-label") ?? button?.textContent;
    const isAnother = button !== null && (button !== last.button || label !== last.label);
    // A phone counts quick taps on two neighbouring buttons as a double tap, so the place is checked too.
    if (isAnother && event.detail > 1 && isSecondHalf(event, last.click)) {
      event.stopImmediatePropagation();
      event.preventDefault();
      return;
    }
    last = { button, label, click: event };
    if (button) spendPress(event);
  }
  addEventListener("click", onClick, true);
}

/** Whether this is the second half of a double click whose first half was spent, as on a button that it took away. */
export function fellThrough(event: PointerEvent): boolean {
  return isSecondHalf(event, lastSpent);
}

type Guard = <Result>(
  name: string,
  deed: () => Promise<Result>,
  couldBeDoubleClick?: boolean,
) => Promise<Result | undefined>;

/** Skips a deed, giving undefined, while another of its name is under way or was begun within a double click. */
export function doubleClickGuard(): Guard {
  const begunAt = new Map<string, number>();
  const underWay = new Set<string>();
  return async (name, deed, couldBeDoubleClick = true) => {
    const isHasty = performance.now() - (begunAt.get(name) ?? -Infinity) < DOUBLE_CLICK_MS;
    if (underWay.has(name) || (isHasty && couldBeDoubleClick)) return undefined;
    begunAt.set(name, performance.now());
    underWay.add(name);
    return await deed().finally(() => underWay.delete(name));
  };
}

/** The same deed, but a double click does it once, however slow the line. */
export function oncePerClick<Given, Result>(
  deed: (given: Given) => Promise<Result>,
): (given: Given) => Promise<Result | undefined> {
  const once = doubleClickGuard();
  return (given) => once("", () => deed(given));
}
