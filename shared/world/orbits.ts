import { apart } from "../board/measuring.ts";
import { squaresIn } from "../board/shapes.ts";
import type { Point } from "../model/basics.ts";
import { samePoint } from "../model/basics.ts";
import type { CelestialBody, Galaxy } from "../model/cosmos.ts";
import { bodyIn } from "../model/cosmos.ts";
import { bearingOf, gripOf, massOf, placed, radiusOf } from "./physics.ts";

/** Of these, the one that pulls hardest at a distance: mass over its square. */
export function strongest<Thing>(
  things: readonly Thing[],
  mass: (thing: Thing) => number,
  gap: (thing: Thing) => number,
): Thing | undefined {
  const pull = (thing: Thing): number => mass(thing) / Math.max(gap(thing), 1e-9) ** 2;
  return things.toSorted((a, b) => pull(b) - pull(a))[0];
}

export function starOf(bodies: readonly CelestialBody[]): CelestialBody {
  const [star] = bodies;
  if (!star) throw new Error("A system has a star");
  return star;
}

export function couldHold(holder: CelestialBody, body: CelestialBody): boolean {
  return holder.density > body.density && massOf(holder) > massOf(body);
}

/** A lighter body in range of a denser, heavier one orbits it. Otherwise it orbits the star, unless it is a rogue. */
export function primaryOf(bodies: readonly CelestialBody[], body: CelestialBody): CelestialBody | undefined {
  if (body.kind === "star") return undefined;
  const gap = (other: CelestialBody): number => apart(other.at, body.at);
  const holders = bodies.filter(
    (other) => other.kind !== "star" && couldHold(other, body) && gap(other) <= gripOf(other),
  );
  return strongest(holders, massOf, gap) ?? (body.rogue ? undefined : starOf(bodies));
}

/** Its moons and stations, and theirs. */
export function satellitesOf(bodies: readonly CelestialBody[], body: CelestialBody): CelestialBody[] {
  return bodies.filter(({ orbits }) => orbits === body.id).flatMap((moon) => [moon, ...satellitesOf(bodies, moon)]);
}

/** Outward from the star, each followed by what orbits it. Rogues come last. */
export function inOrbitOrder(bodies: readonly CelestialBody[]): CelestialBody[] {
  const around = (id: string | null, centre: Point): CelestialBody[] =>
    bodies
      .filter(({ orbits }) => orbits === id)
      .sort((a, b) => apart(a.at, centre) - apart(b.at, centre))
      .flatMap((body) => [body, ...around(body.id, body.at)]);
  return around(null, [0, 0]);
}

/** Puts a changed body in its place. What orbits it moves with it, and keeps its share of the body's range. */
export function withBody(bodies: readonly CelestialBody[], changed: CelestialBody): CelestialBody[] {
  const old = bodyIn(bodies, changed.id);
  let all = bodies.map((body) => (body === old ? changed : body));
  if (!old || old.kind === "star" || (samePoint(old.at, changed.at) && gripOf(old) === gripOf(changed))) return all;
  for (const moon of bodies.filter(({ orbits }) => orbits === old.id)) {
    const share = (apart(old.at, moon.at) - radiusOf(old)) / (gripOf(old) - radiusOf(old));
    all = withBody(all, { ...moon, at: inOrbitOf(changed, share, bearingOf(old.at, moon.at)) });
  }
  return all;
}

/** A place between a body's surface, at a share of 0, and the end of its range, at 1. */
export function inOrbitOf(body: CelestialBody, share: number, bearing: number): Point {
  return placed(body.at, radiusOf(body) + (gripOf(body) - radiusOf(body)) * share, bearing);
}

/** The lighter of two galaxies drifts toward the heavier. Among several, we take the one that pulls hardest. */
export function driftOf(galaxies: readonly Galaxy[], galaxy: Galaxy): Galaxy | undefined {
  const heavier = galaxies.filter(({ mass }) => mass > galaxy.mass);
  return strongest(
    heavier,
    ({ mass }) => mass,
    ({ at }) => apart(at, galaxy.at),
  );
}

const GALAXY_ROOM = 45;

/** A new galaxy keeps its place on the chart if that is clear of the others, and otherwise takes the nearest that is. */
export function withRoom(others: readonly Galaxy[], galaxy: Galaxy): Galaxy {
  const grid = squaresIn([-3, -3, 3, 3]).map(([x, y]): Point => [x * 30, y * 30]);
  const places = [galaxy.at, ...grid.sort((a, b) => apart(a, galaxy.at) - apart(b, galaxy.at))];
  const at = places.find((place) => others.every((other) => apart(other.at, place) >= GALAXY_ROOM));
  return { ...galaxy, at: at ?? galaxy.at };
}
