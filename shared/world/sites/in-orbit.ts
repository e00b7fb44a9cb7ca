import { squaresIn } from "../../board/shapes.ts";
import { DEPOSITS } from "../../content/systems/deposits.ts";
import { ROOMS } from "../../content/systems/words.ts";
import type { ById, Point } from "../../model/basics.ts";
import { lookUp } from "../../model/basics.ts";
import type { Layers } from "../../model/square.ts";
import type { Area } from "../../model/surroundings.ts";
import { noiseOf, peaksOf, raiseTrunks } from "./landscape.ts";
import { CABIN, parkLander } from "./outdoors.ts";
import type { Locale } from "./plot.ts";
import { type Plot, SITE_DEPTH, widened } from "./plot.ts";

export const OPEN_SPACE: Layers = { air: "vacuum", gravity: "zero" };

/** What sets a room apart, in the middle of its floor. */
const FURNISHINGS: ById<Layers> = {
  Bridge: { height: 1 },
  Reactor: { temperature: 2, terrain: "dangerous" },
  Hydroponics: { surface: "liquid", depth: 1 },
  Hold: { terrain: "difficult" },
  Workshop: { terrain: "difficult" },
  Laboratory: { gravity: "zero" },
  Mess: { terrain: "slippery" },
  Quarters: { surface: "soft" },
};

function fitRoom(plot: Plot, room: Area, name: string, deck: Layers): void {
  plot.lay(squaresIn(room), deck);
  plot.enclose(room);
  plot.label(room, name);
  const [x1, y1, x2, y2] = widened(room, -1);
  plot.lay(
    squaresIn([x1, y1 + 1, x2, y2]).filter(() => (name === "Hold" ? plot.chance.percent(55) : true)),
    lookUp(FURNISHINGS, name) ?? {},
  );
}

/** A dock, and a corridor with rooms on both sides, some of which open on each other. Returns the start. */
export function station(plot: Plot, locale: Locale): Point {
  const { chance } = plot;
  const deck: Layers = { ...CABIN, gravity: locale.gravity };
  const [top, end] = [chance.whole(11, 12), chance.whole(26, 28)];
  const names = chance.some(
    ROOMS.filter((name) => name !== "Bridge"),
    ROOMS.length,
  );
  const corridor: Area = [7, top, end, top + 2];
  const doors: (readonly [Point, Point])[] = [];
  const floor: Point[] = [];
  plot.lay(squaresIn(corridor), deck);
  plot.enclose(corridor);
  fitRoom(plot, [2, top - 2, 6, top + 4], "Dock", deck);
  fitRoom(plot, [end + 1, top - 1, end + 6, top + 3], "Bridge", deck);
  for (const toCorridor of [1, -1]) {
    const front = toCorridor > 0 ? top - 1 : top + 3;
    for (let x = 7; x <= end; ) {
      const wanted = chance.whole(4, 7);
      const last = end - (x + wanted) < 3 ? end : x + wanted - 1;
      const back = front - toCorridor * chance.whole(4, 8);
      const room: Area = [x, Math.min(front, back), last, Math.max(front, back)];
      fitRoom(plot, room, names.pop() ?? "Hold", deck);
      for (const column of [x + 1, x + 2]) plot.edge([column, back], [0, -toCorridor], "window");
      doors.push([
        [chance.whole(x + 1, last - 1), front],
        [0, toCorridor],
      ]);
      if (x > 7 && chance.percent(55))
        doors.push([
          [x, front - 3 * toCorridor],
          [-1, 0],
        ]);
      floor.push(...squaresIn(room));
      x = last + 1;
    }
  }
  doors.push(
    [
      [6, top + 1],
      [1, 0],
    ],
    [
      [end, top + 1],
      [1, 0],
    ],
  );
  for (const [at, way] of doors) plot.edge(at, way, "door");
  for (const row of [top, top + 1, top + 2]) plot.edge([end + 6, row], [1, 0], "window");
  for (const x of [chance.whole(10, 15), chance.whole(19, 24)])
    plot.edge([x, top + chance.pick([0, 2])], [1, 0], "low");

  const airlock: Area = [3, top + 5, 4, top + 6];
  plot.lay(squaresIn(airlock), deck);
  plot.enclose(airlock);
  plot.edge([3, top + 5], [0, -1], "door");
  plot.edge([3, top + 6], [0, 1], "door");
  // Under fog, these are all that tells the outer door from any other.
  plot.label(airlock, "Airlock");
  plot.edge([4, top + 6], [0, 1], "window");
  plot.light({ at: [4.5, top + 7.5], range: 2, colour: "#ff6655" });
  plot.scatter(locale.nodes, chance.whole(4, 6), floor);
  return [4, top + 1];
}

/** Rocks and a broken hull to push off from, around the party's lander. Returns the start. */
export function openSpace(plot: Plot, locale: Locale): Point {
  const { chance } = plot;
  const start: Point = [4, chance.whole(8, SITE_DEPTH - 9)];
  parkLander(plot, start, { gravity: "normal" });

  const [x, y] = [chance.whole(15, 23), chance.whole(4, 15)];
  const wreck: Area = [x, y, x + chance.whole(7, 10), y + chance.whole(3, 5)];
  const [, , right, bottom] = wreck;
  plot.lay(squaresIn(wreck), { sealed: true, covered: true });
  plot.lay(
    squaresIn(wreck).filter(() => chance.percent(20)),
    { terrain: "difficult" },
  );
  const breach = chance.whole(x + 2, right - 3);
  for (const [from, to] of [
    [
      [x, y],
      [breach, y],
    ],
    [
      [breach + 2, y],
      [right + 1, y],
    ],
    [
      [right + 1, y],
      [right + 1, bottom + 1],
    ],
    [
      [x, bottom + 1],
      [right + 1, bottom + 1],
    ],
    [
      [x, y],
      [x, y + 1],
    ],
    [
      [x + 4, y + 2],
      [x + 4, bottom + 1],
    ],
  ] as const)
    plot.wall(from, to);
  plot.label(wreck, "Wreck");
  plot.scatter([DEPOSITS.wreckage, DEPOSITS.console], 3, squaresIn(wreck));
  plot.take(widened(wreck, 1));

  const rocks = peaksOf(noiseOf(chance, 4), 0.24).filter((at) => plot.isFree(at));
  // Ground with a trace of pull is what the map draws as rock among the stars.
  plot.lay(rocks, { gravity: "low", terrain: "difficult" });
  plot.scatter(locale.nodes, 5, rocks);
  raiseTrunks(plot, 12);
  return start;
}
