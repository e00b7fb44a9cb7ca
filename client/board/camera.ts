import { signal } from "@preact/signals";
import { centreOf } from "../../shared/board/segments.ts";
import { clamp, type Point } from "../../shared/model/basics.ts";

/** The side of a square in the board's own units. */
export const CELL = 64;

const SMALLEST_SQUARE = 4;
const LARGEST_SQUARE = 160;
/** Below this, in pixels, a token is hard to read and to tap. */
const COMFORTABLE_SQUARE = 46;
const SMALLEST_PLAYABLE_SQUARE = COMFORTABLE_SQUARE * 0.7;

/** Where the map's corner is on the screen, and how many pixels a square takes. */
export const camera = signal({ x: 0, y: 0, square: COMFORTABLE_SQUARE });

export function toScreen([x, y]: Point): Point {
  const { square, ...corner } = camera.value;
  return [corner.x + x * square, corner.y + y * square];
}

export function toMap([x, y]: Point): Point {
  const { square, ...corner } = camera.peek();
  return [(x - corner.x) / square, (y - corner.y) / square];
}

export function panBy(dx: number, dy: number): void {
  const { x, y, square } = camera.peek();
  if (dx !== 0 || dy !== 0) camera.value = { x: x + dx, y: y + dy, square };
}

/** Zooms while keeping one point of the screen where it is. */
export function zoomAt(anchor: Point, factor: number): void {
  const [x, y] = toMap(anchor);
  const square = clamp(camera.peek().square * factor, SMALLEST_SQUARE, LARGEST_SQUARE);
  camera.value = { x: anchor[0] - x * square, y: anchor[1] - y * square, square };
}

/** The part of the window that no panel covers. */
export function clearArea(): DOMRect {
  const stage = document.querySelector(".stage")?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
  const rail = document.querySelector<HTMLElement>(".tools:not(.open) .tool-rail")?.offsetWidth ?? 0;
  return new DOMRect(stage.x + rail, stage.y, stage.width - rail, stage.height);
}

export function isOnScreen(square: Point): boolean {
  const [x, y] = toScreen(centreOf(square));
  const { left, right, top, bottom } = clearArea();
  return x >= left && x <= right && y >= top && y <= bottom;
}

function centreOn([x, y]: Point, square: number): void {
  const area = clearArea();
  camera.value = { x: area.x + area.width / 2 - x * square, y: area.y + area.height / 2 - y * square, square };
}

export function lookTo(square: Point): void {
  centreOn(centreOf(square), Math.max(camera.peek().square, SMALLEST_PLAYABLE_SQUARE));
}

export function fitMap([width, height]: Point): void {
  const area = clearArea();
  // A scene's banner stays for as long as the GM prepares it.
  const bannerEnd = document.querySelector(".notices .choices")?.getBoundingClientRect().bottom ?? area.top;
  const covered = bannerEnd - area.top;
  const square = Math.min((area.width - 16) / width, (area.height - covered - 16) / height);
  centreOn([width / 2, height / 2], clamp(square, SMALLEST_SQUARE, CELL));
  panBy(0, covered / 2);
}

/** Pans as little as it takes to bring these squares out from under the panels. The first matters most. */
export function bringIntoView(squares: readonly Point[], margin = 1): void {
  const area = clearArea();
  for (const [x, y] of squares.toReversed()) {
    const { square, ...corner } = camera.peek();
    const room = Math.min(margin * square, (Math.min(area.width, area.height) - square) / 2.5);
    const [left, top] = [corner.x + x * square, corner.y + y * square];
    panBy(
      clamp(left, area.left + room, area.right - room - square) - left,
      clamp(top, area.top + room, area.bottom - room - square) - top,
    );
  }
}

/** The least that a square is shrunk to, unasked, to get everyone on screen. */
const SMALLEST_FRAMED_SQUARE = 18;

/**
 * Brings these squares into view, zooming out if it must. Returns what undoes that zoom, unless the camera has been
 * moved since.
 */
export function frame(squares: readonly Point[], margin: number): () => void {
  const before = camera.peek();
  const area = clearArea();
  const spanOn = (axis: 0 | 1): number => {
    const places = squares.map((at) => at[axis]);
    return Math.max(...places) - Math.min(...places) + 1 + 2 * margin;
  };
  const fitting = Math.min(area.width / spanOn(0), area.height / spanOn(1));
  const zoomsOut = fitting < before.square && fitting >= SMALLEST_FRAMED_SQUARE;
  if (zoomsOut) zoomAt([area.x + area.width / 2, area.y + area.height / 2], fitting / before.square);
  bringIntoView(squares, margin);
  const framed = camera.peek();
  return () => {
    if (!zoomsOut || camera.peek() !== framed) return;
    camera.value = before;
    bringIntoView(squares.slice(0, 1), margin);
  };
}

/** Pans a square down from under a card that lies over the top of the map. */
export function bringFromUnder(card: Element, at: Point): void {
  const { left, right, top, bottom } = card.getBoundingClientRect();
  const [[x, y], { square }] = [toScreen(at), camera.peek()];
  if (x + square > left && x < right && y + square > top && y < bottom) panBy(0, bottom + square / 2 - y);
}

/** The whole map if it is legible that way, and otherwise a close look at these squares. */
export function openingShot(size: Point, squares: readonly Point[]): void {
  fitMap(size);
  if (camera.peek().square >= COMFORTABLE_SQUARE * 0.85 || squares.length === 0) return;
  centreOn([size[0] / 2, size[1] / 2], COMFORTABLE_SQUARE);
  bringIntoView(squares, 4.5);
}

/** Brings a square into view, and zooms in if the map was shown whole and too small to play on. */
export function closeInOn(size: Point, square: Point, margin: number): void {
  if (camera.peek().square < SMALLEST_PLAYABLE_SQUARE) openingShot(size, [square]);
  else bringIntoView([square], margin);
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The map is drawn, and has had its opening shot. */
export const isBoardUp = signal(false);

/** In pixels. On smaller squares than these, a label keeps its size on the screen. */
const READABLE_SQUARE = 36;

export function magnification(): number {
  return Math.max(1, READABLE_SQUARE / camera.value.square);
}
