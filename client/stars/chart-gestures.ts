import { apart } from "../../shared/board/measuring.ts";
import { pointAlong } from "../../shared/board/segments.ts";
import type { Point } from "../../shared/model/basics.ts";
import type { ShotEnd } from "../../shared/model/cosmos.ts";
import { tapSlop } from "../ui/fingers.ts";
import { wheelPixels } from "../ui/wheel.ts";
import { bodyNamedAt } from "./captions.ts";
import { aiming, endUnder, pickOnChart, slideLens, spotOf, throughLens, zoomLens } from "./chart.ts";

function meantBy(point: Point): ShotEnd {
  return bodyNamedAt(point) ?? endUnder(point);
}

/** A drag pans, a wheel or a pinch zooms, and a tap picks. */
export function handleChartGestures(surface: HTMLElement): void {
  const pointers = new Map<number, Point>();
  let wandered = 0;
  surface.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
    surface.setPointerCapture(pointerId);
    wandered = pointers.size > 0 ? Infinity : 0;
    pointers.set(pointerId, [clientX, clientY]);
  });
  surface.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const [last, now] = [pointers.get(pointerId), [clientX, clientY] as const];
    if (!last) {
      surface.style.cursor = aiming.value ? "crosshair" : typeof meantBy(now) === "string" ? "pointer" : "";
      return;
    }
    pointers.set(pointerId, now);
    wandered += apart(last, now);
    slideLens((now[0] - last[0]) / pointers.size, (now[1] - last[1]) / pointers.size);
    const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
    if (other && apart(other, last) > 0)
      zoomLens(pointAlong({ from: now, to: other }, 0.5), apart(other, now) / apart(other, last));
  });
  surface.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && wandered < tapSlop(event))
      pickOnChart(meantBy([event.clientX, event.clientY]));
  });
  surface.addEventListener("pointercancel", ({ pointerId }) => pointers.delete(pointerId));
  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pointer: Point = [event.clientX, event.clientY];
      // A planet is far smaller than its dot, so zooming on the dot keeps the planet itself in place.
      const body = spotOf(endUnder(pointer))?.body;
      zoomLens(body ? throughLens(body.at) : pointer, Math.exp(-wheelPixels(event) * (event.ctrlKey ? 0.015 : 0.004)));
    },
    { passive: false },
  );
}
