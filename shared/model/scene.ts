import type { ById, Id, Point } from "./basics.ts";
import type { Declaration, Frame, Prompt } from "./flow.ts";
import type { Item } from "./item.ts";
import type { NodeDesign } from "./library.ts";
import type { Chunk, Layers } from "./square.ts";

export const WALL_KINDS = ["wall", "door"] as const;

/** A segment in grid corners; it may lie off the grid. */
export interface Wall {
  readonly from: Point;
  readonly to: Point;
  readonly kind: (typeof WALL_KINDS)[number];
  readonly open: boolean;
}

/** Both corners are included. */
export type Area = readonly [x1: number, y1: number, x2: number, y2: number];

/** Overrides the painted layers of its area while it is on. Later zones lie on top of earlier ones. */
export interface Zone {
  readonly id: Id;
  readonly name: string;
  readonly area: Area;
  readonly layers: Layers;
  readonly on: boolean;
  readonly hidden: boolean;
}

export interface ResourceNode extends NodeDesign {
  readonly at: Point;
  readonly emptied: boolean;
}

/** An item on the ground. */
export interface Loot {
  readonly at: Point;
  readonly item: Item;
}

export interface Fight {
  readonly round: number;
  /** How much of this round's shared count is used. */
  readonly actions: number;
  readonly totalActions: number;
}

export interface Scene {
  readonly id: Id;
  name: string;
  size: Point;
  /** Keyed by "x,y" in chunks. A missing chunk is plain ground. */
  chunks: ById<Chunk>;
  zones: readonly Zone[];
  walls: ById<Wall>;
  nodes: ById<ResourceNode>;
  /** By item id. */
  loot: ById<Loot>;
  fight: Fight | null;
  /** The action in progress and the reactions nested in it, innermost last. */
  stack: Frame[];
  prompts: Prompt[];
  queue: readonly Declaration[];
}

export function newScene(id: Id, name: string, size: Point): Scene {
  return {
    id,
    name,
    size,
    chunks: {},
    zones: [],
    walls: {},
    nodes: {},
    loot: {},
    fight: null,
    stack: [],
    prompts: [],
    queue: [],
  };
}
