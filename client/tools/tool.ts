import { type Signal, signal } from "@preact/signals";
import type { Point } from "../../shared/model/basics.ts";
import type { Layer } from "../board/layer.ts";
import type { ToolName } from "../table/screen.ts";
import type { UiIcon } from "../ui/icon-names.ts";

/** Where a mouse or a finger is. Tools never see which it was, beyond `byTouch`. */
export interface Touch {
  readonly square: Point;
  /** In squares, with fractions. */
  readonly exact: Point;
  readonly byTouch: boolean;
  readonly shift: boolean;
}

export interface Drag {
  move(to: Touch): void;
  end(at: Touch): void;
  /** Clears away what it drew, whether it ended or was broken off. */
  tidy?(): void;
  /** Puts back what it changed as it began, if it is broken off. */
  abandon?(): void;
}

/** What a tool does with the pointer and the keys. */
export interface Handling {
  /** The square that a pointer means, where that is not always the one it is in. */
  aim?(at: Touch): Point;
  tap?(at: Touch): void;
  hover?(at: Touch): void;
  /** Takes over a drag. Without one, dragging pans the map. */
  drag?(from: Touch): Drag | undefined;
  /** Lets go of what it holds, on Escape or a right click. False if it held nothing. */
  backOut?(): boolean;
  /** What a player's Ctrl+Z does while this is in hand, in place of taking back a move. */
  takeBack?(): void;
  /** What each key does, by its name in capitals: "DELETE", or "CTRL+D". */
  readonly keys?: Readonly<Record<string, () => unknown>>;
  /** An arrow key. Returns whether the tool had something to move; if not, the cursor moves. */
  nudge?(way: Point): boolean;
  /** Drawn over the map while it is in hand. */
  layers?(): Layer[];
}

export interface Tool extends Handling {
  readonly name: ToolName;
  readonly label: string;
  readonly icon: UiIcon;
  readonly key: string;
  readonly gmOnly?: boolean;
  readonly hint?: string;
  /** Fetches its handling, when it is first picked up. */
  load?(): Promise<Handling>;
}

/** What a tool is about to do, drawn over the map until it is done. */
export interface Sketch {
  readonly squares?: readonly Point[];
  readonly lines?: readonly (readonly [Point, Point])[];
  readonly label?: string;
  readonly destructive?: boolean;
}

export const sketch = signal<Sketch | null>(null);

/** Empties a signal, and says whether it held anything. */
export function letGo<Held>(held: Signal<Held | null>): boolean {
  const wasHeld = held.value !== null;
  held.value = null;
  return wasHeld;
}
