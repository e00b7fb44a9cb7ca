import type { Wall } from "./scene.ts";

export const WALL_NOUNS: Readonly<Record<Wall["kind"], string>> = {
  wall: "wall",
  door: "door",
  "secret-door": "secret door",
  window: "window",
  low: "low obstacle",
};
