import { apart } from "../board/measuring.ts";
import type { Point } from "../model/basics.ts";
import type { CelestialBody } from "../model/cosmos.ts";
import type { Gravity } from "../model/square.ts";
import { GRAVITIES } from "../model/square.ts";

// The book gives the classes of gravity, the three coldest steps and the range of a body's pull. The other numbers are ours.

type Bulk = Pick<CelestialBody, "diameter" | "density">;

const EARTH = { diameter: 12_742, density: 5.51, distance: 150, kelvin: 288 };
export const EARTHS_IN_A_SUN = 333_000;
export const KM_IN_A_GM = 1e6;

/** In Earths. */
export function massOf({ diameter, density }: Bulk): number {
  return (diameter / EARTH.diameter) ** 3 * (density / EARTH.density);
}

/** At its surface, where 1 is normal: mass over the square of size. */
export function pullOf(body: Bulk): number {
  return massOf(body) / (body.diameter / EARTH.diameter) ** 2;
}

export function densityForPull(diameter: number, pull: number): number {
  return rounded(pull / pullOf({ diameter, density: 1 }));
}

export function densityForMass(diameter: number, mass: number): number {
  return rounded(mass / massOf({ diameter, density: 1 }));
}

/** Where each class ends, and a pull that is typical of it. */
export const GRAVITY_BANDS: Readonly<Record<Gravity, { readonly below: number; readonly typical: number }>> = {
  zero: { below: 0.05, typical: 0.03 },
  low: { below: 0.7, typical: 0.45 },
  normal: { below: 1.4, typical: 1 },
  high: { below: 2.5, typical: 1.8 },
  extreme: { below: Infinity, typical: 3.2 },
};

export function gravityOf(body: Bulk): Gravity {
  return GRAVITIES.find((gravity) => pullOf(body) < GRAVITY_BANDS[gravity].below) ?? "extreme";
}

/** In gigametres. */
export function radiusOf({ diameter }: Bulk): number {
  return diameter / 2 / KM_IN_A_GM;
}

/** How far from its centre a body bends shots and holds moons: twice its diameter times its gravity, above its surface. */
export function gripOf(body: Bulk): number {
  return radiusOf(body) + (2 * body.diameter * pullOf(body)) / KM_IN_A_GM;
}

/** How far from this star a world is as warm as the Earth, in gigametres. */
export function mildDistance(star: Bulk): number {
  const brightness = (massOf(star) / EARTHS_IN_A_SUN) ** 3.5;
  return EARTH.distance * Math.sqrt(brightness);
}

/** In Celsius, where each step from −4 upward ends. */
const STEP_ENDS = [-200, -100, -60, -5, 30, 60, 100, 200];

export function temperatureAt(star: CelestialBody, at: Point): number {
  const celsius = EARTH.kelvin * Math.sqrt(mildDistance(star) / apart(star.at, at)) - 273;
  return STEP_ENDS.filter((end) => celsius >= end).length - 4;
}

export function rounded(value: number, digits = 3): number {
  return Number(value.toPrecision(digits));
}

/** Bearings are in degrees, clockwise from east. Places are kept to the kilometre. */
export function placed([x, y]: Point, distance: number, bearing: number): Point {
  const turn = (bearing * Math.PI) / 180;
  const toKm = (gigametres: number): number => Math.round(gigametres * KM_IN_A_GM) / KM_IN_A_GM || 0;
  return [toKm(x + distance * Math.cos(turn)), toKm(y + distance * Math.sin(turn))];
}

export function bearingOf(from: Point, to: Point): number {
  return ((Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI + 360) % 360;
}
