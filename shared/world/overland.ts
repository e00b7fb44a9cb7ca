import { depositNames } from "../content/systems/deposits.ts";
import type { Peril } from "../content/systems/lands.ts";
import { LANDS } from "../content/systems/lands.ts";
import { airTrouble } from "../environment/air.ts";
import { BIOMES } from "../environment/biomes.ts";
import { climateOf, suffersAt } from "../environment/temperature.ts";
import type { Leg, Route } from "../model/cosmos.ts";
import type { Creature } from "../model/creature.ts";
import type { NodeDesign } from "../model/library.ts";
import { findNamed } from "../model/library.ts";
import type { Gravity } from "../model/square.ts";
import { PLAIN_SQUARE } from "../model/square.ts";
import type { Weather } from "../model/surroundings.ts";
import { HOUR, MINUTE, temperatureUnder } from "../model/surroundings.ts";
import { rounded } from "./physics.ts";
import type { Outside } from "./sites/outdoors.ts";
import type { Locale } from "./sites/plot.ts";

// The book says that biomes and weather shape a journey, and gives no numbers. These are ours.

export const WALKING_KM_AN_HOUR = 4;
export const PERIL_DC = 50;
/** A longer leg leaves everyone tired. */
export const LONGEST_EASY_MARCH = 10 * HOUR;

const SKY_PACE: Readonly<Record<Weather["sky"], number>> = {
  none: 1,
  sun: 1,
  overcast: 1,
  rain: 0.8,
  storm: 0.5,
  snow: 0.6,
};
const GRAVITY_PACE: Readonly<Record<Gravity, number>> = { zero: 1 / 3, low: 0.5, normal: 1, high: 0.75, extreme: 0.25 };

const SKY_PERILS: Partial<Record<Weather["sky"], Peril>> = {
  rain: { name: "A mudslide", chance: 15, ability: "balance", damage: 30 },
  storm: { name: "A lightning strike close by", chance: 35, ability: "luck", damage: 100 },
  snow: { name: "A whiteout", chance: 25, ability: "endure", damage: 40 },
};

/** To the next ten minutes. */
export function legSeconds({ gravity }: Route, { biome, sky, km }: Leg): number {
  const hours = km / (WALKING_KM_AN_HOUR * LANDS[biome].pace * SKY_PACE[sky] * GRAVITY_PACE[gravity]);
  return Math.ceil(rounded(hours * 6, 9)) * 10 * MINUTE;
}

export function perilsOf({ biome, sky }: Leg): Peril[] {
  return [LANDS[biome].peril, SKY_PERILS[sky] ?? []].flat();
}

export function localeOfLeg(
  { gravity, air, temperature }: Route,
  { biome, sky }: Leg,
  designs: readonly NodeDesign[],
): Locale {
  const { ground } = BIOMES[biome];
  const nodes = depositNames(LANDS[biome].deposits).flatMap((name) => findNamed(designs, name) ?? []);
  return {
    biome,
    gravity,
    sky,
    nodes,
    air: air === "breathable" ? (ground.air ?? air) : air,
    temperature: temperature ?? ground.temperature ?? 0,
  };
}

/** What would kill or fell this creature over hours in the open, if anything would. */
export function dangerTo(creature: Creature, { air, temperature, sky }: Outside): string | undefined {
  // Helium is as deadly as no air at all, only slower.
  const square = { ...PLAIN_SQUARE, air: air === "helium" ? "airless" : air } as const;
  if (airTrouble(creature, square)) return air === "airless" ? "the lack of air" : `the ${air}`;
  const step = temperatureUnder(sky, temperature);
  return Math.abs(step) > 2 && suffersAt(creature, step) ? `the ${climateOf(step).label.toLowerCase()}` : undefined;
}
