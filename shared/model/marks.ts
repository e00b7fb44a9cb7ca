import type { Point } from "./basics.ts";
import type { Seat } from "./table.ts";

interface Placed {
  /** In grid corners. Under fog, a side knows of a mark once it has explored this point. */
  readonly at: Point;
  /** The GMs alone know of it. */
  readonly hidden: boolean;
  /** Drawn by a player of this side, so that rival sides do not see it. Null for a GM's. */
  readonly side: string | null;
}

export interface Label extends Placed {
  readonly kind: "label";
  readonly text: string;
  /** The height of its letters, in squares. */
  readonly size: number;
  readonly colour: string;
}

export interface Drawing extends Placed {
  readonly kind: "drawing";
  /** Measured from `at`, so that moving a drawing changes one field. */
  readonly points: readonly Point[];
  readonly colour: string;
}

export const TEMPLATE_SHAPES = ["circle", "cone", "line", "square"] as const;

export interface Template extends Placed {
  readonly kind: "template";
  readonly shape: (typeof TEMPLATE_SHAPES)[number];
  /** A circle's radius, a cone's or a line's length, or a square's side. */
  readonly metres: number;
  /** Clockwise from east. A square lies in the quarter that this points into. */
  readonly degrees: number;
  readonly colour: string;
}

export interface PinnedNote extends Placed {
  readonly kind: "note";
  readonly title: string;
  readonly text: string;
}

export const MARK_LIMITS = {
  label: 80,
  note: 1000,
  points: 200,
  metres: 50,
  /** On one map, so that players cannot use up the GM's room. */
  ofOneSide: 100,
} as const;

/** Something written or drawn on the map, which no rule reads. */
export type Mark = Label | Drawing | Template | PinnedNote;

/** A GM may change any mark, and a player those that their side drew. */
export function mayChangeMark(seat: Seat, mark: Mark): boolean {
  return seat.role === "gm" || (mark.side === seat.side && !mark.hidden);
}
