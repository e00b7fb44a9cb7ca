import { apart } from "../../shared/board/measuring.ts";
import type { Point } from "../../shared/model/basics.ts";

const SLOP = { mouse: 7, finger: 14 };
/** A page that is enlarged less than this still shows its panels, and nobody notices it. */
const ZOOMED_SCALE = 1.15;

/** Pixels that a press may wander and still be a tap. A fingertip rolls as it lands and lifts. */
export function tapSlop({ pointerType }: PointerEvent): number {
  return pointerType === "touch" ? SLOP.finger : SLOP.mouse;
}

/** Tells of a two-finger pan whose other finger has landed on a panel. A thumb that only grips the screen's edge is none. */
export function onFingerMovingElsewhere(surface: HTMLElement, onMove: () => void): void {
  const firstSeenAt = new Map<number, Point>();
  function watch({ touches }: TouchEvent): void {
    for (const { identifier, target, clientX, clientY } of touches) {
      if (target === surface) continue;
      const start = firstSeenAt.get(identifier) ?? [clientX, clientY];
      firstSeenAt.set(identifier, start);
      if (apart(start, [clientX, clientY]) >= SLOP.finger) onMove();
    }
  }
  surface.addEventListener("touchstart", watch, { passive: true });
  surface.addEventListener("touchmove", watch, { passive: true });
  for (const type of ["touchend", "touchcancel"]) surface.addEventListener(type, () => firstSeenAt.clear());
}

/** A pinch on a panel enlarges the page, perhaps until only the map shows. A pinch on the map must then be able to undo it. */
export function notePageZoom(): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const note = (): boolean => document.documentElement.classList.toggle("zoomed", viewport.scale > ZOOMED_SCALE);
  viewport.addEventListener("resize", note);
  note();
}
