import { signal } from "@preact/signals";
import type { Point } from "../../shared/model/basics.ts";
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
}

export interface Tool {
  readonly name: ToolName;
  readonly label: string;
  readonly icon: UiIcon;
  readonly key: string;
  readonly gmOnly?: boolean;
  readonly hint?: string;
  tap?(at: Touch): void;
  hover?(at: Touch): void;
  /** Takes over a drag. Without one, dragging pans the map. */
  drag?(from: Touch): Drag | undefined;
}

/** What a tool is about to do, drawn over the map until it is done. */
export interface Sketch {
  readonly squares?: readonly Point[];
  readonly lines?: readonly (readonly [Point, Point])[];
  readonly label?: string;
  readonly destructive?: boolean;
}

export const sketch = signal<Sketch | null>(null);
