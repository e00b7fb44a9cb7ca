import type { Armour, ItemDesign, Weapon } from "../model/item.ts";

// Starter gear of our own making. The rulebook's equipment lists are not part of this project.

function melee(name: string, weight: number, stats: Partial<Weapon>): ItemDesign {
  const usual = { score: "muscle", damage: 100, die: 4, range: 1, tp: 1, crit: 2, capacity: 0, reload: 0 } as const;
  return { name, weight, weapon: { kind: "melee", ...usual, ...stats } };
}

function gun(name: string, weight: number, stats: Partial<Weapon>): ItemDesign {
  const usual = { score: "senses", damage: 100, die: 4, range: 12, tp: 1, crit: 2, capacity: 6, reload: 1 } as const;
  return { name, weight, weapon: { kind: "ranged", ...usual, ...stats } };
}

function armour(name: string, weight: number, stats: Partial<Armour>): ItemDesign {
  return { name, weight, armour: { dr: 0, dt: 0, block: 0, ...stats } };
}

export const WEAPONS = {
  knife: melee("Combat knife", 0.5, { score: "agility", damage: 90, die: 2, crit: 3 }),
  sabre: melee("Arc sabre", 1.5, { score: "agility", damage: 140, die: 4 }),
  maul: melee("Breaching maul", 9, { damage: 240, die: 4, tp: 1.5 }),
  baton: melee("Shock baton", 1.5, { damage: 120, die: 2 }),
  pike: melee("Boarding pike", 4, { damage: 130, die: 4, range: 2 }),
  jaws: melee("Steel jaws", 0, { score: "agility", damage: 100, die: 2 }),
  talons: melee("Talons", 0, { score: "agility", damage: 150, die: 4, crit: 3 }),
  piston: melee("Piston arm", 0, { damage: 220, die: 4, range: 2, tp: 2 }),
  pistol: gun("Slug pistol", 1, { damage: 130, range: 10 }),
  carbine: gun("Pulse carbine", 3.5, { score: "nerve", damage: 140, die: 6, range: 16, capacity: 8 }),
  rifle: gun("Long rifle", 5, { score: "nerve", damage: 220, range: 30, tp: 2, crit: 3, capacity: 4, reload: 2 }),
  scattergun: gun("Scattergun", 4, { score: "nerve", damage: 180, die: 2, range: 5, tp: 1.5, capacity: 2 }),
} as const;

export const ARMOURS = {
  jacket: armour("Flight jacket", 2, { dr: 10 }),
  vest: armour("Flak vest", 6, { dr: 20, maxAgility: 20 }),
  plate: armour("Boarding plate", 28, { dr: 35, dt: 5, maxAgility: 0 }),
  shield: armour("Riot shield", 6, { block: 30 }),
} as const;
