import type { ById, Id } from "./basics.ts";
import type { Materials } from "./library.ts";
import type { Layers } from "./square.ts";
import type { Area } from "./surroundings.ts";
export const MATERIAL_PLANE = "material";

/** What can differ between planes. The ground and the walls are the same on all of them. */
export type PlaneTraits = Pick<Layers, "gravity" | "air" | "temperature">;

export interface Plane {
  readonly name: string;
  readonly about: string;
  readonly traits: PlaneTraits;
}

/** A gain or loss of standing, or of favours, with its reason. Rival sides do not read each other's. */
export interface Reckoning {
  readonly who: string;
  readonly side: string;
  readonly change: number;
  readonly reason: string;
}

export const TIE_KINDS = ["settlement", "faction", "contact"] as const;

/** A settlement or a faction that characters have standing with, or a contact who owes them favours. */
export interface Tie {
  readonly kind: (typeof TIE_KINDS)[number];
  readonly name: string;
  readonly about: string;
  readonly revealed: boolean;
  readonly reckonings: readonly Reckoning[];
  /** Each timeline has its own, as a scene's `timeline` names it. */
  readonly timeline: string | null;
}

/** What belongs to the campaign rather than to any one map. */
export interface World {
  readonly ties: ById<Tie>;
  readonly planes: readonly Plane[];
}

export const NEW_WORLD: World = {
  ties: {},
  planes: [
    {
      name: "ethereal",
      about: "Where spirits are. Bodies weigh little there, and need no air of ours.",
      traits: { gravity: "low", air: "breathable", temperature: -1 },
    },
  ],
};

export interface Encounter {
  readonly weight: number;
  readonly text: string;
}

export const REST_KINDS = ["short", "full"] as const;

export interface Rest {
  readonly kind: (typeof REST_KINDS)[number];
  readonly creatures: readonly Id[];
}

export const COMPASS = ["north", "east", "south", "west"] as const;

/** A room of four walls and a door, as it is laid out. */
export interface Layout {
  readonly area: Area;
  readonly door: (typeof COMPASS)[number];
  readonly kilograms: number;
}

/** What a building is being made into. */
export interface Work extends Layout {
  readonly maxHp: number;
  /** On its scene's clock. */
  readonly doneAt: number;
  /** What a side has committed to it, and gets back by calling it off. Any side may extend a building. */
  readonly stake?: { readonly side: string; readonly materials: Materials };
}

export interface Building extends Layout {
  readonly name: string;
  readonly side: string;
  /** What the first 5 kg were worth, which depends on the builder. */
  readonly footing: number;
  readonly hp: number;
  readonly maxHp: number;
  /** Its walls are up. Until then it has no kilograms and no health. */
  readonly stands: boolean;
  readonly work: Work | null;
}
