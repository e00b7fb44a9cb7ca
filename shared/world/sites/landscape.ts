import { apart } from "../../board/measuring.ts";
import { centreOf } from "../../board/segments.ts";
import { SIDEWAYS, shifted, squaresIn } from "../../board/shapes.ts";
import { STEP_HEIGHT } from "../../board/steps.ts";
import { LANDS } from "../../content/systems/lands.ts";
import type { Point } from "../../model/basics.ts";
import type { Layers } from "../../model/square.ts";
import type { Area } from "../../model/surroundings.ts";
import type { Chance } from "../chance.ts";
import { placed } from "../physics.ts";
import type { Locale } from "./plot.ts";
import { isOnSite, type Plot, SITE_DEPTH, SITE_WIDTH, siteIndex, WHOLE_SITE, widened } from "./plot.ts";

export type Noise = (at: Point) => number;

const MESA_HEIGHT = 3;
export const LEVEL_GROUND: Layers = { height: 0, depth: 0, terrain: "smooth", surface: "solid" };

/** Smooth hills and hollows from 0 to 1, about `span` squares across. */
export function noiseOf(chance: Chance, span: number): Noise {
  const across = Math.ceil(SITE_WIDTH / span) + 2;
  const knots = Array.from({ length: across * (Math.ceil(SITE_DEPTH / span) + 2) }, () => chance.between(0, 1));
  const [left, top] = [chance.between(0, 1), chance.between(0, 1)];
  const blend = (a: number, b: number, share: number): number => a + (b - a) * share * share * (3 - 2 * share);
  return (at) => {
    const [x, y] = [at[0] / span + left, at[1] / span + top];
    const first = Math.floor(y) * across + Math.floor(x);
    const row = (start: number): number => blend(knots[start] ?? 0, knots[start + 1] ?? 0, x % 1);
    return blend(row(first), row(first + across), y % 1);
  };
}

/** That share of the map where the noise is highest. */
export function peaksOf(noise: Noise, share: number): Point[] {
  if (share === 0) return [];
  const values = new Float64Array(WHOLE_SITE.map(noise));
  const floor = values.toSorted()[Math.floor(values.length * (1 - share))] ?? Infinity;
  return WHOLE_SITE.filter((_, index) => (values[index] ?? 0) >= floor);
}

export function discAround(centre: Point, radius: number): Point[] {
  return squaresIn(widened([...centre, ...centre], Math.ceil(radius))).filter(
    (at) => isOnSite(at) && apart(at, centre) <= radius,
  );
}

function riverOf(chance: Chance): Point[] {
  const [middle, phase, lean] = [chance.whole(17, 26), chance.between(0, 6), chance.between(-0.35, 0.35)];
  const course = (y: number): number => middle + 2.5 * Math.sin(y / 4 + phase) + lean * (y - SITE_DEPTH / 2);
  return WHOLE_SITE.filter(([x, y]) => Math.abs(x - course(y)) < 1.4);
}

/** Nothing stays liquid in the cold or without air, and water boils away in extreme heat. */
function liquidOf({ biome, air, temperature, sky }: Locale): Layers | undefined {
  if (LANDS[biome].lava) return { surface: "liquid", terrain: "dangerous", depth: 1, temperature: 4 };
  if (temperature < -1) return { terrain: "slippery" };
  if (temperature < 0 || sky === "snow") return { terrain: "fragile", depth: 1 };
  return air === "airless" || air === "vacuum" || temperature > 2 ? undefined : { surface: "liquid", depth: 1 };
}

/** Lays high ground, rough ground and liquid on the squares that are still free. */
export function shapeLand(plot: Plot, locale: Locale): void {
  const { chance } = plot;
  const land = LANDS[locale.biome];
  const lay = (squares: readonly Point[], layers: Layers): void =>
    plot.lay(
      squares.filter((at) => plot.isFree(at)),
      layers,
    );
  const [broad, fine] = [noiseOf(chance, 9), noiseOf(chance, 4)];
  const rise: Noise = (at) => broad(at) + fine(at) / 4 - (land.shore ? at[0] / 12 : 0);
  lay(peaksOf(rise, land.mesas), { height: MESA_HEIGHT });
  if (land.mesas > 0.2) lay(peaksOf(rise, land.mesas / 3), { height: 2 * MESA_HEIGHT });
  for (const centre of land.craters ? chance.some(WHOLE_SITE, 3) : []) {
    const radius = chance.between(2.3, 3.8);
    lay(discAround(centre, radius + 1), { terrain: "difficult" });
    lay(discAround(centre, radius), { height: -2, terrain: "smooth" });
  }
  if (land.soft) lay(peaksOf(noiseOf(chance, 7), 0.3), { surface: "soft" });
  lay(peaksOf(noiseOf(chance, 3.5), land.rough), { terrain: land.roughness ?? "difficult" });

  const liquid = liquidOf(locale);
  const lows = peaksOf((at) => -rise(at) - (land.shore ? 0 : fine(at) / 2), land.liquid);
  if (liquid) lay([...lows, ...(land.river ? riverOf(chance) : [])], { ...LEVEL_GROUND, ...liquid });
}

/** Cuts steps until every square can be walked to from the start, and back. Walls are left to those who put them up. */
export function cutRamps(plot: Plot, start: Point): void {
  const reached = new Set([siteIndex(start)]);
  const ledges: (readonly [from: Point, way: Point])[] = [];
  const spreadFrom = (first: Point): void => {
    const open = [first];
    for (const at of open) {
      for (const way of SIDEWAYS) {
        const next = shifted(at, way);
        if (!isOnSite(next) || reached.has(siteIndex(next))) continue;
        if (Math.abs(plot.at(next).height - plot.at(at).height) > STEP_HEIGHT) ledges.push([at, way]);
        else {
          reached.add(siteIndex(next));
          open.push(next);
        }
      }
    }
  };
  spreadFrom(start);
  // The latest ledge is taken first, so that a ramp goes on from its own last step.
  for (let ledge = ledges.pop(); ledge; ledge = ledges.pop()) {
    const [from, next] = [ledge[0], shifted(...ledge)];
    if (reached.has(siteIndex(next))) continue;
    const { height } = plot.at(from);
    plot.lay([next], { height: height + Math.sign(plot.at(next).height - height) * STEP_HEIGHT });
    reached.add(siteIndex(next));
    spreadFrom(next);
  }
}

const TRUNK_CORNERS = 6;

/** Trees, boulders and spires. Each has level, free ground all round it, so none can block the only way. */
export function raiseTrunks(plot: Plot, count: number): void {
  for (let tries = 0, raised = 0; tries < count * 5 && raised < count; tries++) {
    const at = plot.chance.pick(WHOLE_SITE);
    const around: Area = widened([...at, ...at], 1);
    const isLevel = (near: Point): boolean => isOnSite(near) && plot.at(near).height === plot.at(at).height;
    if (!plot.isFree(at) || plot.at(at).depth > 0 || !squaresIn(around).every(isLevel)) continue;
    const radius = plot.chance.between(0.26, 0.42);
    const corner = (index: number): Point => {
      const [x, y] = placed(centreOf(at), radius, ((index % TRUNK_CORNERS) * 360) / TRUNK_CORNERS);
      return [Number(x.toFixed(2)), Number(y.toFixed(2))];
    };
    for (let index = 0; index < TRUNK_CORNERS; index++) plot.wall(corner(index), corner(index + 1));
    plot.take(around);
    raised++;
  }
}
