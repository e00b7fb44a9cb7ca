import type { Point } from "../model/basics.ts";
import { squaresApart } from "./shapes.ts";

/** Whether a line from so high over one square to so high over another clears all the ground between them. */
export function passesOver(
  heightAt: (x: number, y: number) => number,
  from: Point,
  fromLevel: number,
  to: Point,
  toLevel: number,
): boolean {
  const steps = squaresApart(from, to);
  const [east, south, up] = [(to[0] - from[0]) / steps, (to[1] - from[1]) / steps, (toLevel - fromLevel) / steps];
  for (let step = 1; step < steps; step++) {
    const ground = heightAt(Math.round(from[0] + east * step), Math.round(from[1] + south * step));
    if (ground > fromLevel + up * step) return false;
  }
  return true;
}
