/** The second click of a double click comes well within this. */
export const DOUBLE_CLICK_MS = 400;
const SAME_SPOT_PIXELS = 5;

let lastOnButton: MouseEvent | undefined;

export function noteButtonClicks(): void {
  function note(event: MouseEvent): void {
    lastOnButton = event.target instanceof Element && event.target.closest("button") ? event : undefined;
  }
  addEventListener("click", note, true);
}

/** Whether this is the second half of a double click on a button that the first half has taken away. */
export function fellThroughButton({ timeStamp, clientX, clientY }: PointerEvent): boolean {
  if (!lastOnButton || timeStamp - lastOnButton.timeStamp > DOUBLE_CLICK_MS) return false;
  return Math.hypot(clientX - lastOnButton.clientX, clientY - lastOnButton.clientY) < SAME_SPOT_PIXELS;
}

/** The same deed, but a double click does it once, however slow the line. */
export function oncePerClick<Given, Result>(
  deed: (given: Given) => Promise<Result>,
): (given: Given) => Promise<Result | undefined> {
  let busyUntil = 0;
  return async (given) => {
    const begunAt = performance.now();
    if (begunAt < busyUntil) return undefined;
    busyUntil = Infinity;
    return await deed(given).finally(() => (busyUntil = begunAt + DOUBLE_CLICK_MS));
  };
}
