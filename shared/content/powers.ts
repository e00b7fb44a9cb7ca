import { type Effect, NO_EFFECT, PLAIN_POWER, type Power } from "../model/effect.ts";

// Perks and powers of our own making. The rulebook's lists of them are not part of this project.

function power(name: string, costs: Partial<Power>, effect: Partial<Effect>): Power {
  return { ...PLAIN_POWER, name, ...costs, effect: { ...NO_EFFECT, ...effect } };
}

export const POWERS = {
  secondWind: power("Second Wind", { sp: 75, provokes: false }, { healing: 60 }),
  groundSlam: power(
    "Ground Slam",
    { tp: 2, sp: 60, equipped: true },
    { radius: 2, roll: "save", save: "balance", score: "muscle", damage: 80, die: 2, condition: "dazed", rounds: 2 },
  ),
  arcBolt: power("Arc Bolt", { mp: 20 }, { range: 12, roll: "attack", damage: 150, die: 4 }),
  mend: power("Mend", { tp: 2, mp: 30 }, { range: 4, healing: 90 }),
  mindFog: power(
    "Mind Fog",
    { tp: 2, mp: 35, concentration: true },
    { range: 10, roll: "save", condition: "distracted" },
  ),
  emberBloom: power(
    "Ember Bloom",
    { tp: 3, mp: 50 },
    {
      range: 10,
      radius: 2,
      roll: "save",
      save: "agility",
      damage: 140,
      die: 4,
      fire: true,
      condition: "burning",
      rounds: 2,
    },
  ),
} as const;
