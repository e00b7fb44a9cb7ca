import { apart, gapTo } from "../board/measuring.ts";
import type { Point } from "../model/basics.ts";
import { clamp, samePoint } from "../model/basics.ts";
import type { CelestialBody, Shot, ShotEnd } from "../model/cosmos.ts";
import { bodyIn } from "../model/cosmos.ts";
import { distanceText } from "./measures.ts";
import { strongest } from "./orbits.ts";
import { bearingOf, gripOf, massOf, placed, radiusOf, rounded } from "./physics.ts";

/** Degrees that a shot turns if it grazes the surface, falling to none at the end of the body's range. The book gives no amount. */
export const SHARPEST_BEND = 40;
const CURVE_STEPS = 48;

export interface Flight {
  readonly path: readonly Point[];
  /** The straight line that was meant. */
  readonly aimed: readonly [Point, Point];
  readonly toward?: CelestialBody;
  readonly degrees: number;
  /** A body in the way, at which the path ends. */
  readonly strikes?: CelestialBody;
}

function pointOf(bodies: readonly CelestialBody[], end: ShotEnd): Point | undefined {
  return typeof end === "string" ? bodyIn(bodies, end)?.at : end;
}

/** How far along a line it enters and leaves a circle that it is known to meet. */
function crossing(
  [from, to]: Flight["aimed"],
  centre: Point,
  radius: number,
): { enters: number; leaves: number; side: number } {
  const length = apart(from, to);
  const [wayX, wayY] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const [x, y] = [centre[0] - from[0], centre[1] - from[1]];
  const [along, across] = [x * wayX + y * wayY, y * wayX - x * wayY];
  const half = Math.sqrt(Math.max(0, radius ** 2 - across ** 2));
  return { enters: clamp(along - half, 0, length), leaves: clamp(along + half, 0, length), side: Math.sign(across) };
}

function curved(aimed: Flight["aimed"], body: CelestialBody, degrees: number): Point[] {
  const [from, to] = aimed;
  const { enters, leaves, side } = crossing(aimed, body.at, gripOf(body));
  let bearing = bearingOf(from, to);
  let at = placed(from, enters, bearing);
  const path = [from, at];
  for (let step = 0; step < CURVE_STEPS; step++) {
    bearing += (side * degrees) / CURVE_STEPS;
    at = placed(at, (leaves - enters) / CURVE_STEPS, bearing);
    path.push(at);
  }
  return [...path, placed(at, apart(from, to) - leaves, bearing)];
}

/** The path as far as the first surface that it meets. */
function untilStruck(path: readonly Point[], bodies: readonly CelestialBody[]): Pick<Flight, "path" | "strikes"> {
  for (const [index, to] of path.entries()) {
    const from = path[index - 1];
    if (!from || samePoint(from, to)) continue;
    const [strikes] = bodies
      .filter((body) => gapTo({ from, to }, body.at) < radiusOf(body))
      .sort((a, b) => apart(from, a.at) - apart(from, b.at));
    if (!strikes) continue;
    const { enters } = crossing([from, to], strikes.at, radiusOf(strikes));
    return { path: [...path.slice(0, index), placed(from, enters, bearingOf(from, to))], strikes };
  }
  return { path };
}

/** A shot curves toward the strongest pull among the bodies whose range it passes through, other than its own two ends. */
export function flightOf(bodies: readonly CelestialBody[], shot: Shot): Flight | undefined {
  const [from, to] = [pointOf(bodies, shot.from), pointOf(bodies, shot.to)];
  if (!from || !to || samePoint(from, to)) return undefined;
  const aimed = [from, to] as const;
  const gap = (body: CelestialBody): number => gapTo({ from, to }, body.at);
  const others = bodies.filter(({ id }) => id !== shot.from && id !== shot.to);
  const toward = strongest(
    others.filter((body) => gap(body) < gripOf(body)),
    massOf,
    gap,
  );
  if (!toward) return { path: aimed, aimed, degrees: 0 };
  const closeness = Math.min(1, (gripOf(toward) - gap(toward)) / (gripOf(toward) - radiusOf(toward)));
  const { enters, leaves } = crossing(aimed, toward.at, gripOf(toward));
  // A shot that starts or ends within the range feels only part of the pull.
  const chord = 2 * Math.sqrt(gripOf(toward) ** 2 - gap(toward) ** 2);
  const degrees = SHARPEST_BEND * closeness * Math.min(1, (leaves - enters) / chord);
  const path = gap(toward) < radiusOf(toward) ? aimed : curved(aimed, toward, degrees);
  return {
    aimed,
    toward,
    degrees,
    ...untilStruck(
      path,
      bodies.filter(({ id }) => id !== shot.from),
    ),
  };
}

export function describeFlight({ path, aimed, toward, degrees, strikes }: Flight): string {
  if (!toward) return `It flies straight for ${distanceText(apart(...aimed))}.`;
  if (strikes) return `It curves toward ${toward.name}, and strikes ${strikes.name}.`;
  const miss = distanceText(apart(path.at(-1) ?? aimed[1], aimed[1]));
  return `It curves ${rounded(degrees, 2)}° toward ${toward.name}, and ends ${miss} from its mark.`;
}
