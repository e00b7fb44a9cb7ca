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

type Guard = <Result>(name: string, deed: () => Promise<Result>) => Promise<Result | undefined>;

/** Skips a deed, giving undefined, while another of its name is under way or was begun within a double click. */
export function doubleClickGuard(): Guard {
  const busyUntil = new Map<string, number>();
  return async (name, deed) => {
    const begunAt = performance.now();
    if (begunAt < (busyUntil.get(name) ?? 0)) return undefined;
    busyUntil.set(name, Infinity);
    return await deed().finally(() => busyUntil.set(name, begunAt + DOUBLE_CLICK_MS));
  };
}

/** The same deed, but a double click does it once, however slow the line. */
export function oncePerClick<Given, Result>(
  deed: (given: Given) => Promise<Result>,
): (given: Given) => Promise<Result | undefined> {
  const once = doubleClickGuard();
  return (given) => once("", () => deed(given));
}
