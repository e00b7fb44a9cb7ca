const SLOP = { mouse: 7, finger: 14 };
/** A page that has been zoomed back out can report a little over 1. */
const ZOOMED_SCALE = 1.02;

/** Pixels that a press may wander and still be a tap. A fingertip rolls as it lands and lifts. */
export function tapSlop({ pointerType }: PointerEvent): number {
  return pointerType === "touch" ? SLOP.finger : SLOP.mouse;
}

/** A pinch on a panel enlarges the page, perhaps until only the map shows. A pinch on the map must then be able to undo it. */
export function notePageZoom(): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const note = (): boolean => document.documentElement.classList.toggle("zoomed", viewport.scale > ZOOMED_SCALE);
  viewport.addEventListener("resize", note);
  note();
}
