import type { ById } from "./basics.ts";
export const TERRAINS = ["smooth", "difficult", "dangerous", "slippery", "fragile"] as const;
/** From the coldest to the hottest. */
export const TEMPERATURE_STEPS: readonly number[] = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
export const SURFACES = ["solid", "soft", "liquid", "non-newtonian"] as const;
export const GRAVITIES = ["zero", "low", "normal", "high", "extreme"] as const;
export const AIRS = ["breathable", "airless", "vacuum", "hydrogen", "helium", "argon"] as const;

export type Terrain = (typeof TERRAINS)[number];
export type Gravity = (typeof GRAVITIES)[number];

export interface Square {
  readonly terrain: Terrain;
  readonly surface: (typeof SURFACES)[number];
  readonly gravity: Gravity;
  readonly air: (typeof AIRS)[number];
  /** A step from −4 to +4. */
  readonly temperature: number;
  /** The ground's height in metres. */
  readonly height: number;
  /** Metres of liquid, or of liquid under ice. */
  readonly depth: number;
  /** How far the floor drops if it collapses. */
  readonly hollow: number;
  /** Part of a room that holds its own air. */
  readonly sealed: boolean;
  /** Out of the weather. */
  readonly covered: boolean;
}

export type Layers = Partial<Square>;

export const PLAIN_SQUARE: Square = {
  terrain: "smooth",
  surface: "solid",
  gravity: "normal",
  air: "breathable",
  temperature: 0,
  height: 0,
  depth: 0,
  hollow: 4,
  sealed: false,
  covered: false,
};

export const CHUNK_SIDE = 16;

/** A block of squares. Maps repeat themselves, so it lists each kind of square once. */
export interface Chunk {
  readonly palette: readonly Square[];
  /** One character a square, row by row: "0" is the palette's first entry, and so on up the character codes. */
  readonly cells: string;
  /** Only in a side's memory: the pieces of wall seen from each square. Its cells then include weather and zones. */
  readonly walls?: string;
}

/** The cell of a square that a side has never seen. */
export const UNEXPLORED = " ";

/** Some of a map's squares. By chunk, four hex digits for each row, in which bit n is the row's nth square. */
export type SquareSet = ById<string>;
