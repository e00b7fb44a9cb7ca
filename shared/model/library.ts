import type { ById } from "./basics.ts";
import type { Sheet } from "./creature.ts";
import type { Power } from "./effect.ts";
import type { ItemDesign } from "./item.ts";
import type { Points } from "./scores.ts";

export const MATERIAL_GROUPS = ["rigids", "electronics", "fibres", "foods", "chemicals"] as const;
export type MaterialGroup = (typeof MATERIAL_GROUPS)[number];

/** Units by lower-case name: a material group, or a node's special material. */
export type Materials = ById<number>;

export interface Recipe {
  /** The item that it makes, by name. */
  readonly name: string;
  readonly quantity: number;
  readonly materials: Materials;
  readonly dc: number;
  /** An item that must be carried, and is not used up. */
  readonly tool: string;
}

/** Something on the map to forage. */
export interface NodeDesign {
  readonly name: string;
  readonly dc: number;
  /** The die rolled for each group that it has. */
  readonly yields: Points<MaterialGroup>;
  /** Its own material, if any, with that one's die and the group that it processes into. */
  readonly special: string;
  readonly specialDie: number;
  readonly specialGroup: MaterialGroup;
}

export type CreatureDesign = Omit<Sheet, FightField | GmField> & { readonly name: string };
type FightField = "stance" | "altitude" | "tp" | "wounds" | "breath" | "conditions" | "inFight";
type GmField = "hidden" | "locked";

/** A group's own content. Within a kind, things are known by name. */
export interface Library {
  readonly items: readonly ItemDesign[];
  readonly powers: readonly Power[];
  readonly recipes: readonly Recipe[];
  readonly nodes: readonly NodeDesign[];
  readonly creatures: readonly CreatureDesign[];
}

export type Shelf = keyof Library;

export const EMPTY_LIBRARY: Library = { items: [], powers: [], recipes: [], nodes: [], creatures: [] };

export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function findNamed<Thing extends { readonly name: string }>(
  things: readonly Thing[],
  name: string,
): Thing | undefined {
  return things.find((thing) => sameName(thing.name, name));
}

/** Both together. Where names clash, the second's design stands. */
export function mergeLibraries(base: Library, over: Library): Library {
  const merge = <Thing extends { readonly name: string }>(old: readonly Thing[], fresh: readonly Thing[]): Thing[] => [
    ...fresh,
    ...old.filter(({ name }) => !findNamed(fresh, name)),
  ];
  return {
    items: merge(base.items, over.items),
    powers: merge(base.powers, over.powers),
    recipes: merge(base.recipes, over.recipes),
    nodes: merge(base.nodes, over.nodes),
    creatures: merge(base.creatures, over.creatures),
  };
}
