import type { Graphics } from "pixi.js";
import { apart } from "../../shared/board/measuring.ts";
import { pointAlong } from "../../shared/board/segments.ts";
import { shifted } from "../../shared/board/shapes.ts";
import { wayBetween } from "../../shared/board/steps.ts";
import type { Point } from "../../shared/model/basics.ts";
import { clamp } from "../../shared/model/basics.ts";
import { PARTY } from "../../shared/model/creature.ts";
import type { Flight } from "../../shared/world/line-of-fire.ts";
import { bearingOf, gripOf, placed } from "../../shared/world/physics.ts";
import { COLOURS, sideColour } from "../ui/colours.ts";
import { aiming, chosenBody, flight, lens, type Spot, shownShot, spotOf, spots, system, throughLens } from "./chart.ts";
import { coloursOf } from "./looks.ts";

const ORBIT = "#6f86b3";
const ROGUE_COLOUR = "#c792ea";
/** Pixels beyond which a circle is all off the screen, or too large to draw truly. */
const LARGEST_CIRCLE = 20_000;

/** Looks random, but is the same on every screen. */
function scatter(index: number): number {
  return Math.abs(Math.sin(index * 78.233) * 24_634.63) % 1;
}

export function drawSky(pen: Graphics, width: number, height: number): void {
  pen.clear();
  for (let star = 1; star < 260; star++) {
    pen.circle(scatter(star) * width, scatter(star + 400) * height, 0.4 + scatter(star + 800) ** 4 * 1.1);
    pen.fill({ color: "#cfe0ff", alpha: 0.12 + scatter(star + 1200) * 0.45 });
  }
}

function dashes(pen: Graphics, from: Point, to: Point, color: string): void {
  const count = clamp(Math.round(apart(from, to) / 12), 1, 300);
  for (let dash = 0; dash < count; dash++) {
    pen.moveTo(...pointAlong({ from, to }, dash / count)).lineTo(...pointAlong({ from, to }, (dash + 0.5) / count));
  }
  pen.stroke({ color, width: 1.5, alpha: 0.75 });
}

function drawOrbit(pen: Graphics, { body, at }: Spot): void {
  const centre = spotOf(body.orbits)?.at;
  if (!centre) {
    const course = bearingOf([0, 0], body.at) + 105;
    if (body.rogue) dashes(pen, placed(at, -130, course), placed(at, 130, course), ROGUE_COLOUR);
    return;
  }
  const radius = apart(centre, at);
  if (radius > LARGEST_CIRCLE) return;
  if (body.kind !== "belt") {
    pen.circle(...centre, radius).stroke({ color: ORBIT, width: 1, alpha: body.revealed ? 0.55 : 0.28 });
    return;
  }
  for (let rock = 1; rock < 320; rock++) {
    const spread = 1 + (scatter(rock + 50) + scatter(rock + 700) - 1) * 0.07;
    pen.circle(...placed(centre, radius * spread, scatter(rock) * 360), 0.6 + scatter(rock + 90) ** 3 * 1.3);
  }
  pen.fill({ color: "#b5a48f", alpha: body.revealed ? 0.7 : 0.4 });
}

function drawBody(pen: Graphics, { body, at, radius }: Spot): void {
  if (radius > LARGEST_CIRCLE) return;
  const [color = COLOURS.ink, ...markings] = coloursOf(body);
  const [x, y] = at;
  if (body.kind === "star") {
    for (let halo = 12; halo > 0; halo--)
      pen.circle(x, y, radius * (1 + halo ** 1.5 / 26)).fill({ color, alpha: 0.045 });
    pen
      .circle(x, y, radius)
      .fill(color)
      .circle(x, y, radius * 0.75)
      .fill({ color: "#ffffff", alpha: 0.45 });
    return;
  }
  if (body.kind === "station") {
    pen.regularPoly(x, y, radius, 4).fill(COLOURS.background).stroke({ color: COLOURS.path, width: 2 });
    return;
  }
  if (body.atmosphere === "breathable") pen.circle(x, y, radius * 1.08 + 2).fill({ color: "#6ec6ff", alpha: 0.4 });
  pen.circle(x, y, radius).fill(color);
  for (const [index, marking] of markings.entries()) {
    // Overlapping discs along a wandering line read as a continent.
    for (let blob = 0; blob < 9; blob++) {
      const luck = body.diameter + index * 40 + blob;
      const [out, size] = [0.3 + scatter(luck) * 0.42, 0.12 + scatter(luck + 17) * 0.14];
      pen.circle(...placed(at, radius * out, body.diameter + index * 125 + blob * 11), radius * size);
    }
    pen.fill(marking);
  }
  for (const band of body.kind === "giant" ? [-0.5, 0, 0.45] : []) {
    pen
      .ellipse(x, y + band * radius, radius * Math.sqrt(1 - band ** 2) * 0.97, radius * 0.11)
      .fill({ color: "#ffffff", alpha: 0.25 });
  }
  const night = (bearingOf([0, 0], body.at) * Math.PI) / 180;
  pen
    .moveTo(x, y)
    .arc(x, y, radius, night - Math.PI / 2, night + Math.PI / 2)
    .closePath()
    .fill({ color: "#05070b", alpha: 0.42 });
}

function drawFlight(pen: Graphics, { path, aimed, toward }: Flight): void {
  // A moon is drawn a little off its true place, and the line is eased over to meet it.
  const [atStart, atEnd] = [shownShot.value?.from, shownShot.value?.to].map((end): Point => {
    const spot = spotOf(end);
    return spot ? wayBetween(throughLens(spot.body.at), spot.at) : [0, 0];
  });
  const onScreen = (point: Point): Point => {
    const share = Math.min(1, apart(aimed[0], point) / apart(...aimed));
    return shifted(throughLens(point), pointAlong({ from: atStart ?? [0, 0], to: atEnd ?? [0, 0] }, share));
  };
  if (toward) dashes(pen, onScreen(aimed[0]), onScreen(aimed[1]), COLOURS.ink);
  const points = path.map(onScreen);
  for (const [index, point] of points.entries()) index === 0 ? pen.moveTo(...point) : pen.lineTo(...point);
  pen.stroke({ color: COLOURS.danger, width: 2.5, cap: "round" });
  pen.circle(...(points.at(-1) ?? onScreen(aimed[1])), 4).fill(COLOURS.danger);
}

function ring(pen: Graphics, spot: Spot | undefined, gap: number, color: string): void {
  if (spot && spot.radius < LARGEST_CIRCLE) pen.circle(...spot.at, spot.radius + gap).stroke({ color, width: 2 });
}

export function drawChart(pen: Graphics): void {
  pen.clear();
  for (const { body, at, radius } of aiming.value || flight.value ? spots.value : []) {
    const range = gripOf(body) * lens.value.scale;
    const alpha = body === flight.value?.toward ? 0.16 : 0.06;
    if (range > radius && range < LARGEST_CIRCLE)
      pen
        .circle(...at, range)
        .fill({ color: COLOURS.danger, alpha })
        .stroke({ color: COLOURS.danger, alpha: 0.4, width: 1 });
  }
  for (const spot of spots.value) drawOrbit(pen, spot);
  const [party, chosen] = [spotOf(system.value?.party), spotOf(chosenBody.value?.id)];
  if (party && chosen && party !== chosen && !aiming.value) dashes(pen, party.at, chosen.at, sideColour(PARTY));
  for (const spot of spots.value) drawBody(pen, spot);
  if (flight.value) drawFlight(pen, flight.value);
  ring(pen, aiming.value ? spotOf(aiming.value.from) : chosen, 5, aiming.value ? COLOURS.danger : COLOURS.accent);
  const origin = aiming.value?.from;
  if (typeof origin === "object") pen.circle(...throughLens(origin), 4).fill(COLOURS.danger);
  if (!party) return;
  const [x, y] = [party.at[0], party.at[1] - party.radius - 7];
  pen
    .poly([x, y, x - 8, y - 15, x, y - 11, x + 8, y - 15])
    .fill(sideColour(PARTY))
    .stroke({ color: COLOURS.background, width: 1.5 });
}
