import type { Point } from "./basics.ts";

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
}

/** Something written or drawn on the map, which no rule reads. */
export type Mark = Label;
