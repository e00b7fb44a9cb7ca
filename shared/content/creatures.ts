import { PARTY } from "../model/creature.ts";
import type { ItemDesign, KitItem, Slot } from "../model/item.ts";
import type { CreatureDesign } from "../model/library.ts";
import { ARMOURS, SUPPLIES, WEAPONS } from "./gear.ts";
import { POWERS } from "./powers.ts";

// Characters and enemies of our own making.

const carriedIn =
  (slot: Slot) =>
  (design: ItemDesign, quantity = 1): KitItem => ({ ...design, slot, quantity });
const [hand, offHand, worn, belt, pack] = [
  carriedIn("main-hand"),
  carriedIn("off-hand"),
  carriedIn("worn"),
  carriedIn("belt"),
  carriedIn("pack"),
];

function character(name: string, icon: string, sheet: Omit<CreatureDesign, "name">): CreatureDesign {
  return { name, icon, side: PARTY, playable: true, pointBuy: "normal", ...sheet };
}

/** Enemies defend by themselves, so that a GM with ten of them is asked only what is worth deciding. */
export function enemy(name: string, icon: string, sheet: Omit<CreatureDesign, "name"> = {}): CreatureDesign {
  return { name, icon, side: "enemies", ...sheet, answers: { defence: "block", interrupt: "pass", ...sheet.answers } };
}

const NEEDS_HANDS = [
  "grapple",
  "disarm",
  "steal",
  "craft",
  "repair",
  "salvage",
  "swap-items",
  "give",
  "use-item",
  "stabilise",
  "heal",
  "hack",
];

export const CHARACTERS = {
  vex: character("Vex", "hooded-figure", {
    scores: { senses: 25, agility: 20, nerve: 10, luck: 10, muscle: -5 },
    skills: { deception: 15 },
    items: [
      hand(WEAPONS.pistol),
      offHand(WEAPONS.knife),
      worn(ARMOURS.jacket),
      belt(SUPPLIES.flash),
      pack(SUPPLIES.slugs, 24),
    ],
  }),
  bram: character("Bram", "visored-helm", {
    maxHp: 380,
    speed: 5,
    scores: { muscle: 25, fortitude: 25, vitality: 20, agility: -10 },
    skills: { bodyguard: 15 },
    items: [hand(WEAPONS.baton), offHand(ARMOURS.shield), worn(ARMOURS.plate), belt(SUPPLIES.frag)],
    powers: [POWERS.secondWind],
  }),
  kestrel: character("Kestrel", "swordwoman", {
    maxHp: 280,
    speed: 7,
    scores: { agility: 25, nerve: 15, muscle: 10, social: 10 },
    skills: { balance: 15 },
    items: [hand(WEAPONS.sabre), worn(ARMOURS.jacket), belt(WEAPONS.hatchet, 2), belt(SUPPLIES.stim)],
  }),
  oda: character("Oda", "astronaut-helmet", {
    scores: { intellect: 25, nerve: 20, vitality: 15 },
    skills: { heal: 25, craft: 15 },
    items: [
      hand(WEAPONS.carbine),
      worn(ARMOURS.vest),
      worn(SUPPLIES.suit),
      belt(SUPPLIES.patch, 2),
      pack(SUPPLIES.cells, 24),
      pack(SUPPLIES.toolkit),
    ],
    materials: { chemicals: 3, fibres: 2 },
    powers: [POWERS.mend],
  }),
  sable: character("Sable", "wizard-face", {
    maxHp: 240,
    maxMp: 200,
    scores: { psyche: 25, nerve: 20, intellect: 15, social: 10, muscle: -10 },
    items: [hand(WEAPONS.stinger), worn(ARMOURS.weave)],
    powers: [POWERS.arcBolt, POWERS.mindFog, POWERS.emberBloom],
  }),
  tor: character("Tor", "ogre", {
    maxHp: 360,
    scores: { muscle: 25, vitality: 25, fortitude: 15, social: 10, intellect: -15 },
    skills: { intimidation: 20, bodyguard: 10 },
    traits: ["high-gravity-adapted"],
    items: [hand(WEAPONS.maul), worn(ARMOURS.vest), belt(SUPPLIES.net), pack(SUPPLIES.rations, 3)],
    powers: [POWERS.groundSlam],
  }),
} as const;

export const ENEMIES = {
  hound: enemy("Hound", "hound", {
    maxHp: 140,
    speed: 8,
    scores: { agility: 15 },
    traits: ["mecha", "no-breath"],
    lacks: [...NEEDS_HANDS, "climb"],
    answers: { defence: "absorb", exposure: "strike" },
    items: [hand(WEAPONS.jaws)],
  }),
  boarder: enemy("Boarder", "bandit", {
    maxHp: 200,
    scores: { muscle: 15, fortitude: 5 },
    items: [hand(WEAPONS.pike), worn(ARMOURS.jacket), belt(SUPPLIES.stim)],
  }),
  gunner: enemy("Gunner", "pirate-captain", {
    maxHp: 180,
    scores: { nerve: 10 },
    answers: { exposure: "pass" },
    items: [hand(WEAPONS.scattergun), worn(ARMOURS.vest), belt(SUPPLIES.frag), belt(SUPPLIES.slugs, 8)],
  }),
  marksman: enemy("Marksman", "crosshair", {
    maxHp: 140,
    scores: { nerve: 20, agility: 15 },
    answers: { defence: "dodge", exposure: "pass" },
    items: [hand(WEAPONS.rifle), belt(SUPPLIES.slugs, 8)],
  }),
  lurker: enemy("Lurker", "alien-bug", {
    maxHp: 180,
    speed: 8,
    scores: { agility: 30 },
    answers: { defence: "dodge" },
    items: [hand(WEAPONS.talons)],
  }),
  warden: enemy("Warden", "battle-mech", {
    size: 2,
    level: 10,
    maxHp: 500,
    speed: 4,
    dr: 25,
    scores: { muscle: 30, fortitude: 15, agility: -20 },
    traits: ["mecha", "no-breath", "high-gravity-adapted"],
    answers: { defence: "ask" },
    items: [hand(WEAPONS.piston)],
    powers: [POWERS.groundSlam],
  }),
  drone: enemy("Drone", "delivery-drone", {
    maxHp: 80,
    speed: 9,
    scores: { senses: 10, agility: 25 },
    traits: ["mecha", "no-breath"],
    lacks: [...NEEDS_HANDS, "crouch", "block"],
    answers: { defence: "dodge", exposure: "pass" },
    items: [hand(WEAPONS.stinger)],
  }),
  turret: enemy("Turret", "sentry-gun", {
    maxHp: 160,
    speed: 0,
    dr: 30,
    traits: ["mecha", "no-breath"],
    lacks: [...NEEDS_HANDS, "dodge", "dive", "jump", "crouch", "prone"],
    answers: { exposure: "pass" },
    items: [hand(WEAPONS.carbine), pack(SUPPLIES.cells, 40)],
  }),
  enforcer: enemy("Enforcer", "cyborg-face", {
    scores: { muscle: 25, fortitude: 20 },
    skills: { bodyguard: 15 },
    cybernetics: ["Hydraulic arms", "Plated ribs", "Targeting eye"],
    items: [hand(WEAPONS.baton), offHand(ARMOURS.shield), worn(ARMOURS.vest)],
  }),
  seer: enemy("Seer", "alien-stare", {
    maxHp: 160,
    maxMp: 180,
    scores: { psyche: 30, nerve: 15 },
    answers: { exposure: "pass", interrupt: "ask" },
    items: [hand(WEAPONS.knife), worn(ARMOURS.weave)],
    powers: [POWERS.arcBolt, POWERS.mindFog],
  }),
  hunter: enemy("Hunter", "orc-head", {
    maxHp: 200,
    speed: 7,
    scores: { muscle: 15, senses: 15 },
    items: [hand(WEAPONS.javelin, 3), offHand(WEAPONS.knife), belt(SUPPLIES.net)],
  }),
  ooze: enemy("Ooze", "slime", {
    size: 2,
    maxHp: 420,
    speed: 3,
    dt: 15,
    scores: { muscle: 35, agility: -40 },
    lacks: ["dodge", "dive", "jump", "double-time", "taunt", "discourage"],
    answers: { defence: "absorb", exposure: "strike" },
  }),
} as const;
