import { findNamed, type NodeDesign } from "../../model/library.ts";
import type { Table } from "../../model/table.ts";
import { contentOf, deposit, NODES } from "../starter.ts";

/** What can be foraged on other worlds. All of it is ours. */
export const DEPOSITS = {
  ...NODES,
  timber: deposit("Fallen timber", 30, { rigids: 12, fibres: 8 }, "wood"),
  reeds: deposit("Reed bed", 30, { fibres: 12, foods: 4 }),
  fruit: deposit("Wild fruit", 40, { foods: 10, chemicals: 2 }),
  shellfish: deposit("Shell bank", 40, { foods: 8, rigids: 4 }),
  bones: deposit("Old bones", 40, { rigids: 8, fibres: 4 }, "bone"),
  scree: deposit("Loose stone", 30, { rigids: 12 }, "stone"),
  ore: deposit("Ore seam", 60, { rigids: 12, chemicals: 4 }, "iron"),
  ice: deposit("Clean ice", 30, { rigids: 6, chemicals: 6 }),
  salt: deposit("Salt pan", 40, { chemicals: 10, foods: 2 }),
  sulphur: deposit("Sulphur vent", 60, { chemicals: 12 }),
  crystal: deposit("Crystal bloom", 60, { electronics: 8, rigids: 6 }, "quartz", "electronics"),
  gas: deposit("Gas condenser", 50, { chemicals: 12, electronics: 2 }),
  collector: deposit("Solar collector", 60, { electronics: 12, rigids: 4 }),
} as const;
export type Deposit = keyof typeof DEPOSITS;

export function depositNames(deposits: readonly Deposit[]): string[] {
  return deposits.map((each) => DEPOSITS[each].name);
}

/** The table's own design of that name comes first, so that a group can change what a node yields. */
export function nodeDesigns(table: Table): NodeDesign[] {
  const own = contentOf(table).nodes;
  return [...own, ...Object.values(DEPOSITS).filter(({ name }) => !findNamed(own, name))];
}
