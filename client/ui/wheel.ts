import { clamp } from "../../shared/model/basics.ts";

const LINE_PIXELS = 30;
const LARGEST_PINCH_STEP = 20;

/** A trackpad's pinch arrives as small steps with Ctrl held, which zoom fast. A mouse's notch with Ctrl is far larger. */
export function wheelPixels({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  const pixels = deltaY * (deltaMode === WheelEvent.DOM_DELTA_LINE ? LINE_PIXELS : 1);
  return ctrlKey ? clamp(pixels, -LARGEST_PINCH_STEP, LARGEST_PINCH_STEP) : pixels;
}
