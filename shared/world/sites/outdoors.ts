import { shifted, squaresIn } from "../../board/shapes.ts";
import { DEPOSITS } from "../../content/systems/deposits.ts";
import { LANDS } from "../../content/systems/lands.ts";
import { BUILDINGS } from "../../content/systems/words.ts";
import { climateOf } from "../../environment/temperature.ts";
import type { Point } from "../../model/basics.ts";
import type { Layers } from "../../model/square.ts";
import type { Area } from "../../model/surroundings.ts";
import { temperatureUnder } from "../../model/surroundings.ts";
import { cutRamps, discAround, LEVEL_GROUND, raiseTrunks, shapeLand } from "./landscape.ts";
import type { Locale } from "./plot.ts";
import { type Plot, SITE_DEPTH, SITE_WIDTH, WHOLE_SITE, widened } from "./plot.ts";

/** A room that keeps its own air and warmth. */
export const CABIN: Layers = { ...LEVEL_GROUND, air: "breathable", temperature: 0, sealed: true, covered: true };

export type Outside = Pick<Locale, "air" | "temperature" | "sky">;

export function isHostile(outside: Outside): boolean {
  return outside.air !== "breathable" || severeClimateOf(outside) !== undefined;
}

/** The heat or cold under that sky, if it harms the unprotected. */
export function severeClimateOf({ temperature, sky }: Outside): string | undefined {
  const step = temperatureUnder(sky, temperature);
  return Math.abs(step) > 1 ? climateOf(step).label.toLowerCase() : undefined;
}

export function groundOf({ gravity, air, temperature }: Locale): Layers {
  return { gravity, air, temperature };
}

/** Extreme gravity forbids even opening a door, so whoever builds there eases it indoors. */
function indoorsOf({ gravity }: Locale): Layers {
  return gravity === "extreme" ? { gravity: "normal" } : {};
}

/** A door, with the building's own gravity on its step so that it can be opened from outside too. */
function hangDoor(plot: Plot, inside: Point, outward: Point): void {
  plot.edge(inside, outward, "door");
  const step = shifted(inside, outward);
  if (plot.at(step).gravity === "extreme") plot.lay([step], { gravity: plot.at(inside).gravity });
}

/** So that nobody arrives to find that they cannot breathe. */
export function parkLander(plot: Plot, [x, y]: Point, deck: Layers = {}): void {
  const hull: Area = [x - 2, y - 2, x + 1, y + 1];
  plot.lay(squaresIn(hull), { ...CABIN, ...deck });
  plot.enclose(hull);
  for (const row of [y - 1, y]) {
    hangDoor(plot, [x + 1, row], [1, 0]);
    plot.edge([x - 2, row], [-1, 0], "window");
  }
  // Under fog, these are all that tells the crew what the door opens onto.
  for (const row of [y - 2, y + 1]) plot.edge([x + 1, row], [1, 0], "window");
  plot.light({ at: [x + 2.5, y], range: 3, colour: "#dfe8ff" });
  plot.label(hull, "Lander");
  plot.take(widened(hull, 1));
}

/** Open country, with a level clearing at the start that has room for a camp. Returns the start. */
export function wilderness(plot: Plot, locale: Locale, hasLander: boolean): Point {
  const { chance } = plot;
  const start: Point = [chance.whole(5, 8), chance.whole(8, SITE_DEPTH - 9)];
  const clearing = discAround([start[0] + 1, start[1]], 5.2);
  if (hasLander) parkLander(plot, start, indoorsOf(locale));
  // The first node is a few steps away, so that foraging needs no search.
  for (const design of locale.nodes.slice(0, 1)) plot.node(shifted(start, [hasLander ? 3 : 1, -2]), design);
  for (const at of clearing) plot.take([...at, ...at]);
  shapeLand(plot, locale);
  cutRamps(plot, start);
  raiseTrunks(plot, LANDS[locale.biome].trunks);
  plot.scatter(locale.nodes.toReversed(), chance.whole(6, 9), WHOLE_SITE);
  return start;
}

/** Two squares inside a front door, so that a visitor need not empty the house. */
function fitAirlock(plot: Plot, [x, y]: Point, beside: number, toStreet: 1 | -1): void {
  const lock: Area = [Math.min(x, beside), y, Math.max(x, beside), y];
  plot.enclose(lock);
  plot.edge([x, y], [0, -toStreet], "door");
  // Under fog, this is all that tells someone in the lock which door opens onto vacuum.
  plot.edge([beside, y], [0, toStreet], "window");
}

function raiseHouse(plot: Plot, house: Area, name: string, toStreet: 1 | -1, locale: Locale): void {
  const [x1, y1, x2, y2] = house;
  const [front, back] = toStreet > 0 ? [y2, y1] : [y1, y2];
  const door = plot.chance.whole(x1 + 1, x2 - 1);
  plot.lay(squaresIn(house), {
    ...(isHostile(locale) ? CABIN : { covered: true, temperature: 0 }),
    ...indoorsOf(locale),
  });
  plot.enclose(house);
  const isAirless = locale.air === "vacuum";
  const isDoorEast = door - x1 > x2 - door;
  if (isAirless) fitAirlock(plot, [door, front], isDoorEast ? door + 1 : door - 1, toStreet);
  hangDoor(plot, [door, front], [0, toStreet]);
  plot.edge([isDoorEast ? x1 : x2, front], [0, toStreet], "window");
  const rear: Point = [plot.chance.whole(x1 + 1, x2 - 1), back];
  if (plot.chance.pick(["door", "window"]) === "door" && !isAirless) hangDoor(plot, rear, [0, -toStreet]);
  else plot.edge(rear, [0, -toStreet], "window");
  // A counter, with a way round its end.
  if (plot.chance.percent(60)) for (let x = x1; x < x2 - 1; x++) plot.edge([x, back + toStreet], [0, toStreet], "low");
  plot.label(isAirless && front === y1 ? [x1, y1 + 1, x2, y2] : house, name);
  plot.take(widened(house, 1));
}

/** Two rows of buildings on a street, with a square among them and the wild at their backs. */
export function settlement(plot: Plot, locale: Locale): Point {
  const { chance } = plot;
  const street = chance.whole(11, 13);
  const start: Point = [3, street + 1];
  const names = chance.some(BUILDINGS, BUILDINGS.length);
  const squareSide = chance.pick([1, -1] as const);
  if (isHostile(locale)) parkLander(plot, start, indoorsOf(locale));
  for (const toStreet of [1, -1] as const) {
    const squareLot = toStreet === squareSide ? chance.whole(1, 2) : -1;
    for (let lot = 0, x = chance.whole(7, 8); x < SITE_WIDTH - 6; lot++) {
      const [width, depth, setBack] = [
        Math.min(chance.whole(4, 7), SITE_WIDTH - 2 - x),
        chance.whole(4, 6),
        chance.whole(0, 1),
      ];
      const top = toStreet > 0 ? street - 1 - setBack - depth : street + 3 + setBack;
      const area: Area = [x, top, x + width - 1, top + depth - 1];
      if (lot === squareLot) {
        const well: Area = [x + 1, top + 1, x + 2, top + 2];
        plot.lay(squaresIn(well), isHostile(locale) ? { height: 1 } : { surface: "liquid", depth: 1 });
        plot.take(widened(area, 1));
      } else raiseHouse(plot, area, names.pop() ?? "Home", toStreet, locale);
      x += width + chance.whole(1, 2);
    }
  }
  plot.take([0, street - 2, SITE_WIDTH - 1, street + 3]);
  shapeLand(plot, locale);
  cutRamps(plot, start);
  raiseTrunks(plot, Math.ceil(LANDS[locale.biome].trunks / 3));
  plot.scatter([...locale.nodes, DEPOSITS.wreckage], 5, WHOLE_SITE);
  return start;
}
