import type { Id, Point } from "./basics.ts";
import type { BiomeName } from "./biome-names.ts";
import type { Gravity, Square } from "./square.ts";
import type { Weather } from "./surroundings.ts";

export const BODY_KINDS = ["star", "planet", "giant", "moon", "belt", "station"] as const;
export type BodyKind = (typeof BODY_KINDS)[number];

/** What can be locked and rerolled, in the order in which each depends on those before it. */
export const BODY_PARTS = [
  "name",
  "size",
  "orbit",
  "temperature",
  "atmosphere",
  "biomes",
  "weather",
  "nodes",
  "hook",
] as const;
export type BodyPart = (typeof BODY_PARTS)[number];

export const SITES = ["wilderness", "settlement", "station", "space"] as const;
export type Site = (typeof SITES)[number];

export const COSMOS_LIMITS = {
  bodies: 40,
  biomes: 4,
  nodes: 8,
  hook: 500,
  /** In gigametres. */
  distance: 100_000,
  voyageDays: 30,
  legs: 20,
  legKm: 100,
} as const;

export interface CelestialBody {
  readonly id: Id;
  readonly kind: BodyKind;
  readonly name: string;
  /** In kilometres. A belt's is that of its largest rock. */
  readonly diameter: number;
  /** In grams to the cubic centimetre. */
  readonly density: number;
  /** Follows from its mass and size. A station makes its own. */
  readonly gravity: Gravity;
  /** In gigametres from the star. */
  readonly at: Point;
  /** Follows from where it is. The star and a rogue orbit nothing. */
  readonly orbits: Id | null;
  /** The star does not hold it: it is passing through. */
  readonly rogue: boolean;
  /** A step from −4 to +4. */
  readonly temperature: number;
  readonly atmosphere: Square["air"];
  readonly biomes: readonly BiomeName[];
  readonly weather: Weather["sky"];
  /** Resource nodes, by name. */
  readonly nodes: readonly string[];
  readonly hook: string;
  readonly revealed: boolean;
  readonly hookRevealed: boolean;
  readonly locks: readonly BodyPart[];
}

/** Systems whose galaxies have the same name are in the same one. */
export interface Galaxy {
  readonly name: string;
  /** In billions of suns. */
  readonly mass: number;
  /** On a chart from −100 to 100 each way. */
  readonly at: Point;
}

/** One end of a line of fire: a body, or a point in space. */
export type ShotEnd = Id | Point;

export interface Shot {
  readonly from: ShotEnd;
  readonly to: ShotEnd;
}

/** A map that was made by landing on a body. */
export interface Landing {
  readonly scene: Id;
  readonly body: Id;
  readonly start: Point;
}

export interface ChartEntry {
  readonly scene: Id;
  readonly name: string;
  readonly galaxy: Galaxy;
  readonly hasParty: boolean;
}

/** Its name is its scene's. */
export interface StarSystem {
  readonly seed: string;
  readonly galaxy: Galaxy;
  /** The star comes first. */
  readonly bodies: readonly CelestialBody[];
  /** The body that the party is at, if it is in this system. */
  readonly party: Id | null;
  /** It is on the players' chart of the galaxies. */
  readonly charted: boolean;
  /** Seconds that the party's ship takes over a gigametre. */
  readonly pace: number;
  /** A line of fire that the GM is showing to everyone. */
  readonly shot: Shot | null;
  readonly landings: readonly Landing[];
  /** Only in a view: the systems that its audience knows of. */
  readonly chart: readonly ChartEntry[];
}

export interface Leg {
  readonly biome: BiomeName;
  readonly sky: Weather["sky"];
  readonly km: number;
}

export interface Route {
  readonly gravity: Gravity;
  readonly air: Square["air"];
  /** The world's climate. Without it, each leg has its biome's own. */
  readonly temperature?: number;
  readonly legs: readonly Leg[];
  /** Players may read the legs that lie ahead. */
  readonly revealed: boolean;
}

/** An overland journey. Its scene's map is the end of the latest leg. */
export interface Trek extends Route {
  /** How many legs are behind the party. */
  readonly done: number;
}

export function bodyIn(bodies: readonly CelestialBody[], id: Id | null | undefined): CelestialBody | undefined {
  return bodies.find((body) => body.id === id);
}
