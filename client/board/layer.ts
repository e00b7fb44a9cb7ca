import type { Container } from "pixi.js";

/** One sheet of the board. `draw` runs again whenever a signal that it read has changed. */
export interface Layer {
  readonly display: Container;
  draw(): void;
}
