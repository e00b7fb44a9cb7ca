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
