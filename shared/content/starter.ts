import { memoised } from "../model/basics.ts";
import type { ItemDesign } from "../model/item.ts";
import { type Library, type Materials, mergeLibraries, type NodeDesign, type Recipe } from "../model/library.ts";
import type { Table } from "../model/table.ts";
import { CHARACTERS, ENEMIES } from "./creatures.ts";
import { ARMOURS, SUPPLIES, WEAPONS } from "./gear.ts";
import { POWERS } from "./powers.ts";

function recipe(
  { name }: ItemDesign,
  quantity: number,
  dc: number,
  materials: Materials,
  tool = SUPPLIES.toolkit.name,
): Recipe {
  return { name, quantity, dc, materials, tool };
}

export function deposit(
  name: string,
  dc: number,
  yields: NodeDesign["yields"],
  special = "",
  specialGroup: NodeDesign["specialGroup"] = "rigids",
): NodeDesign {
  return { name, dc, yields, special, specialDie: 6, specialGroup };
}

export const NODES = {
  wreckage: deposit("Wreckage", 50, { rigids: 10, electronics: 4 }, "alloy"),
  console: deposit("Dead console", 50, { electronics: 8, rigids: 4 }, "wiring", "electronics"),
  overgrowth: deposit("Overgrowth", 50, { fibres: 10, foods: 6, chemicals: 4 }, "resin", "chemicals"),
  drums: deposit("Leaking drums", 50, { chemicals: 8 }),
} as const;

/** The starter set: all of it our own invention, and none of it from the rulebook. */
export const STARTER: Library = {
  items: [WEAPONS, ARMOURS, SUPPLIES].flatMap((shelf) => Object.values(shelf)),
  powers: Object.values(POWERS),
  recipes: [
    recipe(SUPPLIES.patch, 1, 40, { fibres: 2, chemicals: 2 }, ""),
    recipe(SUPPLIES.firebomb, 1, 35, { chemicals: 3, fibres: 1 }, ""),
    recipe(SUPPLIES.frag, 1, 60, { rigids: 3, chemicals: 4 }),
    recipe(SUPPLIES.slugs, 6, 30, { rigids: 2, chemicals: 1 }),
    recipe(WEAPONS.knife, 1, 50, { rigids: 10, fibres: 2 }),
    recipe(ARMOURS.shield, 1, 60, { rigids: 24, fibres: 10 }),
  ],
  nodes: Object.values(NODES),
  creatures: [...Object.values(ENEMIES), ...Object.values(CHARACTERS)],
};

const withStarter = memoised((library: Library) => mergeLibraries(STARTER, library));

/** The group's own designs, then whatever of the starter set they have not replaced. */
export function contentOf(table: Table): Library {
  return withStarter(table.library);
}
