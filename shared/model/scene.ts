import type { ById, Id, Point } from "./basics.ts";
import type { StarSystem, Trek } from "./cosmos.ts";
import type { Declaration, Frame, Prompt } from "./flow.ts";
import type { Item } from "./item.ts";
import type { NodeDesign } from "./library.ts";
import type { Mark } from "./marks.ts";
import type { Chunk, SquareSet } from "./square.ts";
import { type Hazard, NO_WEATHER, type Weather, type Zone } from "./surroundings.ts";
import type { Building, Encounter, Rest } from "./world.ts";

/** A window stops everything but sight. A low obstacle stops only walking. A closed secret door looks like a wall. */
export const WALL_KINDS = ["wall", "door", "secret-door", "window", "low"] as const;

/** A segment in grid corners; it may lie off the grid. */
export interface Wall {
  readonly from: Point;
  readonly to: Point;
  readonly kind: (typeof WALL_KINDS)[number];
  readonly open: boolean;
  readonly locked?: boolean;
}

export function isDoor({ kind }: Wall): boolean {
  return kind === "door" || kind === "secret-door";
}

export interface Light {
  /** In grid corners, like a wall's ends. */
  readonly at: Point;
  readonly range: number;
  /** As #rrggbb. */
  readonly colour: string;
}

/** The picture under a map. Its tiles are stored apart from the table, under its id. */
export interface Picture {
  readonly id: Id;
  /** The squares that it covers from the map's corner. Resizing the map does not stretch it. */
  readonly size: Point;
  /** The most pixels that a square has in its tiles. */
  readonly squarePixels: number;
}

export const FOGS = ["off", "sight", "manual"] as const;
export const LIGHTINGS = ["bright", "dim", "dark"] as const;

export interface ResourceNode extends NodeDesign {
  readonly at: Point;
  readonly emptied: boolean;
}

/** An item that nobody carries. */
export interface Loot {
  readonly at: Point;
  /** Metres above the ground, once helium has lifted it. */
  readonly altitude?: number;
  readonly item: Item;
}

/** The things that a side has seen, each as it last was. */
export interface Recollection {
  readonly doors: ById<Wall>;
  readonly nodes: ById<ResourceNode>;
  readonly loot: ById<Loot>;
}

export interface Fight {
  readonly round: number;
  /** How much of this round's shared count is used. */
  readonly actions: number;
  readonly totalActions: number;
  /** This round's count as of its last action, where fair share has promised more than the usual. */
  readonly promised?: number;
}

export interface Scene {
  readonly id: Id;
  name: string;
  size: Point;
  /** Keyed by "x,y" in chunks. A missing chunk is plain ground. */
  chunks: ById<Chunk>;
  zones: readonly Zone[];
  hazards: readonly Hazard[];
  weather: Weather;
  biome: string | null;
  /** A star system is shown in place of the map, which is then the deck of the party's ship. */
  system: StarSystem | null;
  trek: Trek | null;
  walls: ById<Wall>;
  lights: ById<Light>;
  marks: ById<Mark>;
  picture: Picture | null;
  /** What players know of the ground: all of it, what they have seen, or what the GM has revealed. */
  fog: (typeof FOGS)[number];
  lighting: (typeof LIGHTINGS)[number];
  /** Under manual fog, what the GM has uncovered. */
  revealed: SquareSet;
  /** The ground as each side last saw it, keyed by its audience and the chunk: "side:party 0,1". */
  explored: ById<Chunk>;
  /** By audience. */
  recalled: ById<Recollection>;
  /** Only in a view: what its side sees now, or in a GM's, what the party does. */
  inSight: SquareSet;
  /** Only in a view: its chunks, walls and things are a side's memory rather than the truth. */
  fogged: boolean;
  buildings: ById<Building>;
  /** It lies in a settlement, where anyone rests well. */
  safe: boolean;
  encounters: readonly Encounter[];
  /** A rest that the GM has proposed. */
  rest: Rest | null;
  /** The name of its timeline, or null for the table's first. */
  timeline: string | null;
  /** Seconds of game time. It runs only for what happens here, and catches up when players come from a later hour. */
  clock: number;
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
    hazards: [],
    weather: NO_WEATHER,
    biome: null,
    system: null,
    trek: null,
    buildings: {},
    safe: false,
    encounters: [],
    rest: null,
    timeline: null,
    clock: 0,
    walls: {},
    lights: {},
    marks: {},
    picture: null,
    fog: "off",
    lighting: "bright",
    revealed: {},
    explored: {},
    recalled: {},
    inSight: {},
    fogged: false,
    nodes: {},
    loot: {},
    fight: null,
    stack: [],
    prompts: [],
    queue: [],
  };
}
