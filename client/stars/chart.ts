import { computed, signal } from "@preact/signals";
import { apart } from "../../shared/board/measuring.ts";
import type { Id, Point } from "../../shared/model/basics.ts";
import { clamp } from "../../shared/model/basics.ts";
import type { CelestialBody, Shot, ShotEnd } from "../../shared/model/cosmos.ts";
import { bodyIn } from "../../shared/model/cosmos.ts";
import { flightOf } from "../../shared/world/line-of-fire.ts";
import { bearingOf, gripOf, placed, radiusOf } from "../../shared/world/physics.ts";
import { clearArea } from "../board/camera.ts";
import { isNarrow } from "../table/screen.ts";
import { scene } from "../table/session.ts";
import { dotOf } from "./looks.ts";

// What this one screen is doing with a star system.

export const system = computed(() => scene.value.system);
export const bodies = computed(() => system.value?.bodies ?? []);

export const chosenId = signal<Id | null>(null);
export const chosenBody = computed(
  () => bodyIn(bodies.value, chosenId.value) ?? bodyIn(bodies.value, system.value?.party),
);

/** The ends that have been picked so far, while the line-of-fire tool is in hand. */
export const aiming = signal<Partial<Shot> | null>(null);

export const ownShot = computed((): Shot | undefined => {
  const { from, to } = aiming.value ?? {};
  return from && to ? { from, to } : undefined;
});
export const shownShot = computed(() => ownShot.value ?? system.value?.shot);
export const flight = computed(() => (shownShot.value ? flightOf(bodies.value, shownShot.value) : undefined));

/** A body or a point has been picked, on the map or from the list. */
export function pickOnChart(end: ShotEnd): void {
  const aim = aiming.value;
  if (aim) aiming.value = aim.from && !aim.to ? { from: aim.from, to: end } : { from: end };
  else if (typeof end === "string") chosenId.value = end;
}

/** Where the star is on the screen, and how many pixels a gigametre takes. */
export const lens = signal({ x: 0, y: 0, scale: 1 });

export function throughLens([x, y]: Point): Point {
  const { scale, ...star } = lens.value;
  return [star.x + x * scale, star.y + y * scale];
}

export function inSpace([x, y]: Point): Point {
  const { scale, ...star } = lens.peek();
  return [(x - star.x) / scale, (y - star.y) / scale];
}

export function slideLens(dx: number, dy: number): void {
  const { x, y, scale } = lens.peek();
  lens.value = { x: x + dx, y: y + dy, scale };
}

export function zoomLens(anchor: Point, factor: number): void {
  const [x, y] = inSpace(anchor);
  const scale = clamp(lens.peek().scale * factor, 0.001, 1e5);
  lens.value = { x: anchor[0] - x * scale, y: anchor[1] - y * scale, scale };
}

/** Pixels by which the map sits low, to stay out from under a banner. */
const BANNER_ROOM = 16;

function frame([x, y]: Point, radius: number): void {
  const area = clearArea();
  const scale = Math.min(1e5, Math.max(60, Math.min(area.width, area.height) / 2 - (isNarrow() ? 52 : 64)) / radius);
  lens.value = { x: area.x + area.width / 2 - x * scale, y: area.y + area.height / 2 + BANNER_ROOM - y * scale, scale };
}

export function frameSystem(): void {
  frame(
    [0, 0],
    Math.max(...bodies.peek().map((body) => (body.kind === "star" ? gripOf(body) : apart(body.at, [0, 0])))),
  );
}

/** Close enough to see a planet and its moons to scale. */
export function frameCloseUp(body: CelestialBody): void {
  const primary = bodyIn(bodies.peek(), body.orbits);
  const centre = primary && primary.kind !== "star" ? primary : body;
  frame(centre.at, gripOf(centre) * 1.1);
}

export interface Spot {
  readonly body: CelestialBody;
  /** On the screen, as is its radius. */
  readonly at: Point;
  readonly radius: number;
  /** The body beside which it is drawn. */
  readonly beside?: Spot;
}

const MOON_SPACING = 11;

/** The map is to scale, but nothing is drawn smaller than a dot, and moons are held clear of their planets. */
export const spots = computed((): Spot[] => {
  const drawn: Spot[] = [];
  for (const body of bodies.value) {
    const radius = Math.max(dotOf(body), radiusOf(body) * lens.value.scale);
    const at = throughLens(body.at);
    const primary = drawn.find((spot) => spot.body.id === body.orbits && spot.body.kind !== "star");
    const beside = primary ?? drawn.find((spot) => apart(throughLens(spot.body.at), at) < 4);
    if (!beside) {
      drawn.push({ body, at, radius });
      continue;
    }
    const rank = drawn.filter((spot) => spot.beside === beside).length + 1;
    const gap = Math.max(apart(throughLens(beside.body.at), at), beside.radius + 4 + rank * MOON_SPACING);
    drawn.push({ body, radius, beside, at: placed(beside.at, gap, bearingOf(beside.body.at, body.at)) });
  }
  return drawn;
});

export function spotOf(end: ShotEnd | null | undefined): Spot | undefined {
  return spots.value.find(({ body }) => body.id === end);
}

const FINGER = 14;

export function endUnder(point: Point): ShotEnd {
  const gap = ({ at, radius }: Spot): number => apart(at, point) - radius;
  const [nearest] = spots.value.toSorted((a, b) => gap(a) - gap(b));
  return nearest && gap(nearest) < FINGER ? nearest.body.id : inSpace(point);
}
