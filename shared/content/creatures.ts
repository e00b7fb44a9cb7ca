import { PARTY, type Sheet } from "../model/creature.ts";
import { type Item, type ItemDesign, newItem, type Slot } from "../model/item.ts";
import { ARMOURS, WEAPONS } from "./gear.ts";

// Characters and enemies of our own making.

function kit(...pieces: readonly (readonly [ItemDesign, Slot])[]): Item[] {
  return pieces.map(([design, slot], index) => newItem(`kit-${index}`, design, slot));
}

function character(sheet: Sheet): Sheet {
  return { side: PARTY, playable: true, ...sheet };
}

/** Enemies defend by themselves, so that a GM with ten of them is asked only what is worth deciding. */
function enemy(sheet: Sheet): Sheet {
  return { side: "enemies", answers: { defence: "block", exposure: "ask" }, ...sheet };
}

export const CHARACTERS = {
  vex: character({
    name: "Vex",
    icon: "hooded-figure",
    scores: { senses: 25, agility: 20, nerve: 10, luck: 10, muscle: -5 },
    items: kit([WEAPONS.pistol, "main-hand"], [WEAPONS.knife, "off-hand"], [ARMOURS.jacket, "worn"]),
  }),
  bram: character({
    name: "Bram",
    icon: "visored-helm",
    maxHp: 380,
    speed: 5,
    scores: { muscle: 25, fortitude: 25, vitality: 20, agility: -10 },
    items: kit([WEAPONS.baton, "main-hand"], [ARMOURS.shield, "off-hand"], [ARMOURS.plate, "worn"]),
  }),
  kestrel: character({
    name: "Kestrel",
    icon: "swordwoman",
    maxHp: 280,
    speed: 7,
    scores: { agility: 25, nerve: 15, muscle: 10, social: 10 },
    items: kit([WEAPONS.sabre, "main-hand"], [ARMOURS.jacket, "worn"]),
  }),
  oda: character({
    name: "Oda",
    icon: "astronaut-helmet",
    scores: { intellect: 25, nerve: 20, vitality: 15 },
    items: kit([WEAPONS.carbine, "main-hand"], [ARMOURS.vest, "worn"]),
  }),
} as const;

export const ENEMIES = {
  hound: enemy({
    name: "Hound",
    icon: "hound",
    maxHp: 140,
    speed: 8,
    scores: { agility: 15 },
    answers: { defence: "absorb", exposure: "strike" },
    items: kit([WEAPONS.jaws, "main-hand"]),
  }),
  boarder: enemy({
    name: "Boarder",
    icon: "bandit",
    maxHp: 200,
    scores: { muscle: 15, fortitude: 5 },
    items: kit([WEAPONS.pike, "main-hand"], [ARMOURS.jacket, "worn"]),
  }),
  gunner: enemy({
    name: "Gunner",
    icon: "pirate-captain",
    maxHp: 180,
    scores: { nerve: 10 },
    answers: { defence: "block", exposure: "pass" },
    items: kit([WEAPONS.scattergun, "main-hand"], [ARMOURS.vest, "worn"]),
  }),
  marksman: enemy({
    name: "Marksman",
    icon: "crosshair",
    maxHp: 140,
    scores: { nerve: 20, agility: 15 },
    answers: { defence: "dodge", exposure: "pass" },
    items: kit([WEAPONS.rifle, "main-hand"]),
  }),
  lurker: enemy({
    name: "Lurker",
    icon: "alien-bug",
    maxHp: 180,
    speed: 8,
    scores: { agility: 30 },
    answers: { defence: "dodge", exposure: "ask" },
    items: kit([WEAPONS.talons, "main-hand"]),
  }),
  warden: enemy({
    name: "Warden",
    icon: "battle-mech",
    size: 2,
    level: 10,
    maxHp: 500,
    speed: 4,
    dr: 25,
    scores: { muscle: 30, fortitude: 15, agility: -20 },
    answers: { defence: "ask", exposure: "ask" },
    items: kit([WEAPONS.piston, "main-hand"]),
  }),
} as const;
