import { clamp } from "../../shared/model/basics.ts";

/** A rectangle of the screen, in pixels. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Obstacle {
  readonly box: Box;
  /** What it costs to cover the whole of it. */
  readonly weight: number;
}

const GAP = 14;
/** What it costs to leave the square's side, for the far side of an obstacle that weighs more than this. */
const STRAYING = 15;

function shareCovered(box: Box, card: Box): number {
  const across = Math.min(box.x + box.width, card.x + card.width) - Math.max(box.x, card.x);
  const down = Math.min(box.y + box.height, card.y + card.height) - Math.max(box.y, card.y);
  return across > 0 && down > 0 ? (across * down) / (box.width * box.height) : 0;
}

/** The place near a square, and within an area, in which a card covers least. Of equals, the first listed wins. */
export function placeBeside(
  square: Box,
  { width, height }: Pick<Box, "width" | "height">,
  area: Box,
  obstacles: readonly Obstacle[],
): Box {
  const [right, left] = [square.x + square.width + GAP, square.x - GAP - width];
  const [above, below] = [square.y - GAP - height, square.y + square.height + GAP];
  const centred = square.x + (square.width - width) / 2;
  const raised = square.y + square.height - height;
  const within = (x: number, y: number): Box => ({
    x: clamp(x, area.x, area.x + area.width - width),
    y: clamp(y, area.y, area.y + area.height - height),
    width,
    height,
  });
  const places = [
    ...[square.y, raised].flatMap((y) => [within(right, y), within(left, y)]),
    ...[centred, right, left].flatMap((x) => [within(x, above), within(x, below)]),
  ];
  const further = obstacles
    .filter(({ weight }) => weight > STRAYING)
    .flatMap(({ box }) => [within(centred, box.y - GAP - height), within(centred, box.y + box.height + GAP)]);
  const costOf = (card: Box): number =>
    obstacles.reduce(
      (cost, { box, weight }) => cost + weight * shareCovered(box, card),
      further.includes(card) ? STRAYING : 0,
    );
  return [...places, ...further].reduce((best, place) => (costOf(place) < costOf(best) ? place : best));
}
