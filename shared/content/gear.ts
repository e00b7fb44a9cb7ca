import { type Effect, NO_EFFECT } from "../model/effect.ts";
import { type Armour, type ItemDesign, PLAIN_ARMOUR, PLAIN_WEAPON, USUAL_ITEM_HP, type Weapon } from "../model/item.ts";

// Starter gear of our own making. The rulebook's equipment lists are not part of this project.

function plain(name: string, weight: number): ItemDesign {
  return { name, weight, maxHp: USUAL_ITEM_HP };
}

function melee(name: string, weight: number, stats: Partial<Weapon>): ItemDesign {
  return {
    ...plain(name, weight),
    stuff: stats.type === "energy" ? "electronics" : "metal",
    weapon: { ...PLAIN_WEAPON, die: 4, ...stats },
  };
}

function bodyPart(name: string, stats: Partial<Weapon>): ItemDesign {
  return { ...melee(name, 0, stats), natural: true };
}

function gun(name: string, weight: number, stats: Partial<Weapon>): ItemDesign {
  return melee(name, weight, { kind: "ranged", score: "nerve", type: "piercing", twoHanded: true, ...stats });
}

function armour(name: string, weight: number, maxHp: number, stats: Partial<Armour>): ItemDesign {
  return { name, weight, maxHp, stuff: weight > 10 ? "metal" : "cloth", armour: { ...PLAIN_ARMOUR, ...stats } };
}

function usable(name: string, weight: number, effect: Partial<Effect>): ItemDesign {
  return { ...plain(name, weight), use: { ...NO_EFFECT, ...effect } };
}

export const WEAPONS = {
  knife: melee("Combat knife", 0.5, { score: "agility", damage: 90, die: 2, crit: 3, type: "slashing" }),
  sabre: melee("Arc sabre", 1.5, { score: "agility", damage: 140, type: "slashing" }),
  maul: melee("Breaching maul", 9, { damage: 240, tp: 1.5, knockback: 2, twoHanded: true }),
  baton: melee("Shock baton", 1.5, { damage: 120, die: 2 }),
  pike: melee("Boarding pike", 4, { damage: 130, range: 2, type: "piercing", twoHanded: true }),
  jaws: bodyPart("Steel jaws", { score: "agility", damage: 100, die: 2, type: "piercing" }),
  talons: bodyPart("Talons", { score: "agility", damage: 150, crit: 3, type: "slashing" }),
  piston: bodyPart("Piston arm", { damage: 220, range: 2, tp: 2, knockback: 3 }),
  hatchet: melee("Throwing hatchet", 1, { kind: "thrown", damage: 130, range: 8, type: "slashing" }),
  javelin: melee("Javelin", 1.5, { kind: "thrown", damage: 160, range: 14, tp: 1.5, type: "piercing" }),
  pistol: gun("Slug pistol", 1, {
    score: "senses",
    damage: 130,
    range: 10,
    capacity: 6,
    ammunition: "Slugs",
    twoHanded: false,
  }),
  stinger: gun("Ion stinger", 0.8, { score: "senses", damage: 80, die: 2, range: 8, type: "energy", twoHanded: false }),
  carbine: gun("Pulse carbine", 3.5, {
    damage: 140,
    die: 6,
    range: 16,
    capacity: 8,
    ammunition: "Cells",
    type: "energy",
  }),
  rifle: gun("Long rifle", 5, { damage: 220, range: 30, tp: 2, crit: 3, capacity: 4, reload: 2, ammunition: "Slugs" }),
  scattergun: gun("Scattergun", 4, {
    damage: 180,
    die: 2,
    range: 5,
    tp: 1.5,
    capacity: 2,
    ammunition: "Slugs",
    knockback: 1,
  }),
} as const;

export const ARMOURS = {
  jacket: armour("Flight jacket", 2, 80, { dr: 10 }),
  vest: armour("Flak vest", 6, 150, { dr: 20, maxAgility: 20 }),
  weave: armour("Ablative weave", 4, 60, { dr: 5, dt: 15 }),
  plate: armour("Boarding plate", 28, 300, { dr: 35, dt: 5, maxAgility: 0 }),
  shield: armour("Riot shield", 6, 200, { block: 30 }),
} as const;

export const SUPPLIES = {
  patch: usable("Med patch", 0.1, { healing: 80 }),
  stim: usable("Stim", 0.1, { stamina: 100 }),
  rations: usable("Rations", 0.5, { healing: 10, stamina: 25 }),
  frag: usable("Frag grenade", 0.5, {
    range: 8,
    radius: 2,
    roll: "save",
    save: "agility",
    score: "senses",
    damage: 160,
    die: 4,
  }),
  flash: usable("Flash charge", 0.3, {
    range: 8,
    radius: 2,
    roll: "save",
    save: "perception",
    score: "senses",
    condition: "blinded",
    rounds: 2,
  }),
  firebomb: usable("Firebomb", 0.6, {
    radius: 1,
    roll: "save",
    save: "agility",
    score: "senses",
    damage: 100,
    die: 2,
    fire: true,
    condition: "burning",
    rounds: 3,
  }),
  net: usable("Tangle net", 2, { roll: "save", save: "agility", score: "muscle", condition: "grappled" }),
  slugs: plain("Slugs", 0.02),
  cells: plain("Cells", 0.03),
  bedroll: { ...plain("Bedroll", 2), grants: "bedding" },
  stove: { ...plain("Camp stove", 2), grants: "warmth" },
  toolkit: plain("Toolkit", 3),
  suit: { ...plain("Vacuum suit", 12), grants: "sealed-suit" },
  parka: { ...plain("Thermal parka", 3), stuff: "cloth", grants: "cold-proof" },
  cloak: { ...plain("Cooling cloak", 2), grants: "heat-proof" },
  jets: { ...plain("Thruster pack", 6), grants: "thrust" },
} as const;
