import { apart } from "../board/measuring.ts";
import { depositNames } from "../content/systems/deposits.ts";
import type { Land } from "../content/systems/lands.ts";
import { LANDS } from "../content/systems/lands.ts";
import {
  BELT_NAMES,
  HOOK_FOLK,
  HOOK_TROUBLES,
  NAME_ENDS,
  NAME_MIDDLES,
  NAME_STARTS,
  STATION_NAMES,
} from "../content/systems/words.ts";
import type { BiomeName } from "../model/biome-names.ts";
import { BIOME_NAMES } from "../model/biome-names.ts";
import type { BodyKind, BodyPart, CelestialBody } from "../model/cosmos.ts";
import { bodyIn, COSMOS_LIMITS } from "../model/cosmos.ts";
import type { Square } from "../model/square.ts";
import type { Weather } from "../model/surroundings.ts";
import type { Chance } from "./chance.ts";
import { inOrbitOf, starOf } from "./orbits.ts";
import { placed, pullOf, rounded, temperatureAt } from "./physics.ts";

// How each part of a body is rolled, and what it must agree with. All of it is our own design.

type Bodies = readonly CelestialBody[];

/** The least pull that holds an atmosphere. */
export const HOLDS_AIR = 0.2;

/** The least and most diameter, then density. */
const BULKS: Readonly<Record<BodyKind, readonly [number, number, number, number]>> = {
  star: [1_300_000, 1_600_000, 1.3, 1.5],
  planet: [5500, 21_000, 3.6, 7],
  giant: [48_000, 140_000, 1.4, 2.4],
  moon: [2200, 8000, 1.3, 4.6],
  belt: [300, 900, 1.8, 3.4],
  station: [1, 8, 0.1, 0.5],
};

export function coinName(chance: Chance): string {
  return chance.pick(NAME_STARTS) + (chance.percent(45) ? chance.pick(NAME_MIDDLES) : "") + chance.pick(NAME_ENDS);
}

function rollName(chance: Chance, { kind }: CelestialBody, bodies: Bodies): string {
  const suffixes = kind === "belt" ? BELT_NAMES : kind === "station" ? STATION_NAMES : undefined;
  for (;;) {
    const name = suffixes ? `${coinName(chance)} ${chance.pick(suffixes)}` : coinName(chance);
    // Names that begin alike are mixed up at the table.
    if (!bodies.some((other) => other.name.slice(0, 4) === name.slice(0, 4))) return name;
  }
}

/** It stays lighter and less dense than what it orbits, and heavier and denser than what orbits it. */
function rollSize(chance: Chance, body: CelestialBody, bodies: Bodies): Partial<CelestialBody> {
  const [narrowest, widest, lightest, densest] = BULKS[body.kind];
  const primary = bodies.find(({ id, kind }) => id === body.orbits && kind !== "star");
  const moons = body.kind === "star" ? [] : bodies.filter(({ orbits }) => orbits === body.id);
  const within = (key: "diameter" | "density", least: number, most: number, margin: number): number => {
    const top = Math.min(most, (primary?.[key] ?? Infinity) / margin);
    const bottom = Math.max(Math.min(least, top * 0.8), ...moons.map((moon) => moon[key] * margin));
    return rounded(chance.between(bottom, Math.max(bottom, top)));
  };
  return {
    diameter: within("diameter", narrowest, widest, 2.5),
    density: within("density", lightest, densest, 1.05),
    ...(body.kind === "station" && { gravity: chance.pick(["normal", "normal", "normal", "low"] as const) }),
  };
}

function rollOrbit(chance: Chance, body: CelestialBody, bodies: Bodies): Partial<CelestialBody> {
  if (body.kind === "star") return {};
  const primary = bodyIn(bodies, body.orbits) ?? starOf(bodies);
  const bearing = chance.whole(0, 359);
  if (primary.kind !== "star") return { at: inOrbitOf(primary, chance.between(0.45, 0.95), bearing) };
  const distance = Math.min(COSMOS_LIMITS.distance, apart(primary.at, body.at) * chance.between(0.92, 1.08));
  return { at: placed(primary.at, distance, bearing) };
}

/** Each is listed as often as it should come up. */
export function airsFor(body: CelestialBody): Square["air"][] {
  if (body.kind === "station") return ["breathable"];
  if (body.kind === "star" || body.kind === "belt") return ["vacuum"];
  if (body.kind === "giant") return ["hydrogen", "hydrogen", "helium"];
  if (pullOf(body) < HOLDS_AIR) return ["airless"];
  const dead: Square["air"][] = ["airless", "argon", pullOf(body) > 1 ? "hydrogen" : "airless", "helium"];
  return Math.abs(body.temperature) > 2 ? dead : [...dead, ...dead.map(() => "breathable" as const), "breathable"];
}

function hasAir({ atmosphere }: CelestialBody): boolean {
  return atmosphere !== "airless" && atmosphere !== "vacuum";
}

export function biomesFor(body: CelestialBody): BiomeName[] {
  const { kind, atmosphere, temperature } = body;
  if (kind === "star" || kind === "station") return [];
  const met: Land["needs"][] =
    kind === "belt" || kind === "giant"
      ? [kind]
      : hasAir(body)
        ? ["nothing", "air", atmosphere === "breathable" ? "life" : "strange air"]
        : ["nothing", "no air"];
  return BIOME_NAMES.filter((name) => {
    const { needs, steps } = LANDS[name];
    return met.includes(needs) && temperature >= steps[0] && temperature <= steps[1];
  });
}

export function skiesFor(body: CelestialBody): Weather["sky"][] {
  if (!hasAir(body) || body.kind === "station") return ["none"];
  if (body.kind === "giant") return ["overcast", "storm"];
  const clear = body.rogue ? "overcast" : "sun";
  if (body.temperature < 0) return [clear, "overcast", "snow"];
  return body.temperature > 2 ? [clear, "overcast"] : [clear, clear, "overcast", "rain", "storm"];
}

export function nodesFor({ kind, biomes }: CelestialBody): string[] {
  if (kind === "star") return depositNames(["collector"]);
  if (kind === "station") return depositNames(["console", "wreckage", "drums", "overgrowth"]);
  return depositNames([...new Set(biomes.flatMap((biome) => LANDS[biome].deposits))]);
}

function rollHook(chance: Chance, { kind }: CelestialBody, bodies: Bodies): string {
  const unused = (pieces: readonly string[]): string => {
    const fresh = pieces.filter((piece) => !bodies.some(({ hook }) => hook.includes(piece)));
    return chance.pick(fresh.length > 0 ? fresh : pieces);
  };
  return `${unused(HOOK_FOLK[kind])} ${unused(HOOK_TROUBLES)}`;
}

function temperatureOf(body: CelestialBody, bodies: Bodies): number {
  if (body.kind === "star" || body.kind === "station") return body.kind === "star" ? 4 : 0;
  return temperatureAt(starOf(bodies), body.at);
}

interface PartRules {
  roll(chance: Chance, body: CelestialBody, bodies: Bodies): Partial<CelestialBody>;
  /** Whether it agrees with the parts before it. Without this, anything does. */
  fits?(body: CelestialBody, bodies: Bodies): boolean;
}

function isAmong<Thing>(chosen: readonly Thing[], possible: readonly Thing[]): boolean {
  return chosen.length > 0 ? chosen.every((thing) => possible.includes(thing)) : possible.length === 0;
}

export const PART_RULES: Readonly<Record<BodyPart, PartRules>> = {
  name: { roll: (chance, body, bodies) => ({ name: rollName(chance, body, bodies) }) },
  size: { roll: rollSize },
  orbit: { roll: rollOrbit },
  temperature: {
    roll: (_chance, body, bodies) => ({ temperature: temperatureOf(body, bodies) }),
    fits: (body, bodies) => body.temperature === temperatureOf(body, bodies),
  },
  atmosphere: {
    roll: (chance, body) => ({ atmosphere: chance.pick(airsFor(body)) }),
    fits: (body) => airsFor(body).includes(body.atmosphere),
  },
  biomes: {
    roll: (chance, body) => ({
      biomes: chance.some(biomesFor(body), chance.whole(2, body.atmosphere === "breathable" ? 4 : 2)),
    }),
    fits: (body) => isAmong(body.biomes, biomesFor(body)),
  },
  weather: {
    roll: (chance, body) => ({ weather: chance.pick(skiesFor(body)) }),
    fits: (body) => skiesFor(body).includes(body.weather),
  },
  nodes: {
    roll: (chance, body) => ({ nodes: chance.some(nodesFor(body), chance.whole(3, 4)) }),
    fits: (body) => isAmong(body.nodes, nodesFor(body)),
  },
  hook: { roll: (chance, body, bodies) => ({ hook: rollHook(chance, body, bodies), hookRevealed: false }) },
};
