import { GALAXY_NAMES } from "../content/systems/words.ts";
import type { Id, Point } from "../model/basics.ts";
import type { BodyKind, BodyPart, CelestialBody, Galaxy, StarSystem } from "../model/cosmos.ts";
import { BODY_PARTS, bodyIn } from "../model/cosmos.ts";
import { coinName, PART_RULES } from "./body-parts.ts";
import { Chance } from "./chance.ts";
import { inOrbitOf, inOrbitOrder, primaryOf, withBody } from "./orbits.ts";
import { densityForPull, gravityOf, mildDistance, placed, pullOf, rounded } from "./physics.ts";

type Bodies = readonly CelestialBody[];

/** The book's average ship, in seconds to the gigametre. */
export const AVERAGE_PACE = 3.34;

export interface NamedSystem {
  readonly name: string;
  readonly system: StarSystem;
}

export function blankBody(id: Id, kind: BodyKind, at: Point): CelestialBody {
  return {
    id,
    kind,
    name: "",
    diameter: 1,
    density: 1,
    gravity: "normal",
    at,
    orbits: null,
    rogue: false,
    temperature: 0,
    atmosphere: "vacuum",
    biomes: [],
    weather: "none",
    nodes: [],
    hook: "",
    revealed: kind === "star",
    hookRevealed: false,
    locks: [],
  };
}

export function systemOf(seed: string, galaxy: Galaxy, bodies: Bodies): StarSystem {
  return { seed, galaxy, bodies, party: null, charted: false, pace: AVERAGE_PACE, shot: null, landings: [], chart: [] };
}

function rolled(chance: Chance, bodies: Bodies, old: CelestialBody, parts: readonly BodyPart[]): CelestialBody {
  const body = { ...old };
  for (const part of parts) Object.assign(body, PART_RULES[part].roll(chance, body, bodies));
  return body;
}

/** Works out gravity and orbits, and rerolls any unlocked part that no longer agrees with the rest. */
export function reconciled(chance: Chance, bodies: Bodies): CelestialBody[] {
  const agreeing = bodies.map((old) => {
    const gravity = old.kind === "station" ? old.gravity : gravityOf(old);
    let body: CelestialBody = { ...old, gravity, orbits: primaryOf(bodies, old)?.id ?? null };
    for (const part of BODY_PARTS) {
      if (!body.locks.includes(part) && PART_RULES[part].fits?.(body, bodies) === false)
        body = rolled(chance, bodies, body, [part]);
    }
    return body;
  });
  return inOrbitOrder(agreeing);
}

/** Rerolls those of these parts that are not locked. */
export function rerolled(chance: Chance, bodies: Bodies, id: Id, parts: readonly BodyPart[]): CelestialBody[] {
  const body = bodyIn(bodies, id);
  if (!body) return [...bodies];
  const unlocked = parts.filter((part) => !body.locks.includes(part));
  return reconciled(chance, withBody(bodies, rolled(chance, bodies, body, unlocked)));
}

/** A new body at a place. `primary` is what it should be light enough to orbit. */
export function rollBody(
  chance: Chance,
  bodies: Bodies,
  kind: BodyKind,
  at: Point,
  primary?: CelestialBody,
  rogue = false,
): CelestialBody {
  const body = { ...blankBody(chance.id(), kind, at), orbits: primary?.id ?? null, rogue };
  return rolled(
    chance,
    bodies,
    body,
    BODY_PARTS.filter((part) => part !== "orbit"),
  );
}

/** Every system has one world that a party can walk on without suits. */
function madeHomely(chance: Chance, bodies: Bodies, world: CelestialBody): CelestialBody {
  const pull = chance.pick([0.5, 0.6, 0.85, 1, 1.1, 1.6]);
  const diameter = rounded(12_700 * pull * chance.between(0.9, 1.1));
  const homely: CelestialBody = {
    ...world,
    diameter,
    density: densityForPull(diameter, pull),
    atmosphere: "breathable",
  };
  return rolled(chance, bodies, homely, ["biomes", "weather", "nodes"]);
}

/** Distances as multiples of the mild one, from the inside out. */
function rollRings(chance: Chance): number[] {
  const outward = (count: number): number[] => {
    let ring = 1;
    return Array.from({ length: count }, () => (ring *= chance.between(1.28, 1.5)));
  };
  const inner = outward(chance.whole(1, 2)).map((ring) => 1 / ring);
  return [...inner.reverse(), 1, ...outward(chance.whole(2, 4))];
}

function addSatellites(chance: Chance, bodies: CelestialBody[], world: CelestialBody, hasStation: boolean): void {
  const mostMoons = world.kind === "giant" ? 3 : pullOf(world) > 0.8 ? 2 : 1;
  const moons = world.kind === "belt" ? 0 : chance.whole(world.kind === "giant" ? 1 : 0, mostMoons);
  const kinds: BodyKind[] = [...(hasStation ? (["station"] as const) : []), ...Array<BodyKind>(moons).fill("moon")];
  const bearing = chance.whole(0, 359);
  for (const [index, kind] of kinds.entries()) {
    const share = 0.4 + (0.55 * (index + 1)) / kinds.length;
    const at = inOrbitOf(world, share, bearing + (index * 360) / kinds.length + chance.whole(-20, 20));
    bodies.push(rollBody(chance, bodies, kind, at, world));
  }
}

export function rollGalaxy(chance: Chance): Galaxy {
  const name = `${coinName(chance)} ${chance.pick(GALAXY_NAMES)}`;
  return { name, mass: chance.whole(5, 150) * 10, at: [chance.whole(-90, 90), chance.whole(-90, 90)] };
}

/** The same seed gives the same system. */
export function generateSystem(seed: string): NamedSystem {
  const chance = Chance.seeded(seed);
  const star = rollBody(chance, [], "star", [0, 0]);
  const bodies = [star];
  const rings = rollRings(chance);
  const beltRing = chance.pick(rings.filter((ring) => ring !== 1));
  const stationRings = chance.some(
    rings.filter((ring) => ring !== beltRing),
    chance.whole(1, 2),
  );
  let bearing = chance.whole(0, 359);
  const onRing = (ring: number): Point => {
    // Neighbours on opposite sides of the star leave room for each other's names.
    bearing += chance.whole(105, 165);
    return placed(star.at, mildDistance(star) * ring, bearing);
  };
  for (const ring of rings) {
    const kind = ring === beltRing ? "belt" : ring > 1.6 && chance.percent(55) ? "giant" : "planet";
    const plain = rollBody(chance, bodies, kind, onRing(ring), star);
    const world = ring === 1 ? madeHomely(chance, bodies, plain) : plain;
    bodies.push(world);
    addSatellites(chance, bodies, world, stationRings.includes(ring));
  }
  if (chance.percent(35))
    bodies.push(rollBody(chance, bodies, "planet", onRing(Math.max(...rings) * 1.2), undefined, true));
  return { name: star.name, system: systemOf(seed, rollGalaxy(chance), reconciled(chance, bodies)) };
}
