import { centreOf, HAIR, meets } from "../board/segments.ts";
import { squareKey } from "../board/shapes.ts";
import { onMap } from "../board/squares.ts";
import { isOpaque, wallIndex } from "../board/walls.ts";
import type { Point } from "../model/basics.ts";
import { clamp, samePoint } from "../model/basics.ts";
import type { Scene } from "../model/scene.ts";
import type { Strips } from "./blinds.ts";
import { blindsOf, CELLS_A_STRIP } from "./blinds.ts";
import type { Field } from "./field.ts";
import { mark, markColumn, markRow } from "./field.ts";

// Sight is cast outward in four quarters, a line of squares at a time. A direction within a quarter is its slope, and
// each wall closes a range of slopes. A square is seen if its centre's slope is still open, which is `wallBetween`'s
// answer for every square at once.

/** A range of slopes that is still open, and the next one up. */
interface Gap {
  least: number;
  most: number;
  next: Gap | null;
}

/** One quarter of the view, looking along the x or the y axis, forward or back. */
class Quarter {
  readonly #alongX: boolean;
  readonly #sign: number;
  readonly #depthOrigin: number;
  readonly #sideOrigin: number;
  /** The first is never open. It is only something for the rest to hang from. */
  readonly #gaps: Gap = { least: 0, most: 0, next: { least: -1 - HAIR / 2, most: 1 + HAIR / 2, next: null } };
  /** The depths between which walls are being cast. */
  #near = HAIR;
  #far = HAIR;

  constructor([x, y]: Point, alongX: boolean, sign: 1 | -1) {
    this.#alongX = alongX;
    this.#sign = sign;
    this.#depthOrigin = alongX ? x : y;
    this.#sideOrigin = alongX ? y : x;
  }

  sweep(scene: Scene, strips: Strips, radius: number, field: Field): void {
    const lines = scene.size[this.#alongX ? 0 : 1];
    const lastSide = scene.size[this.#alongX ? 1 : 0] - 1;
    // A light may stand on the map's far edge, which is in no line of squares.
    const firstLine = this.#depthOrigin === lines ? lines - 1 : Math.floor(this.#depthOrigin);
    for (let line = firstLine; this.#gaps.next && line >= 0 && line < lines; line += this.#sign) {
      const depth = this.#sign * (line + 0.5 - this.#depthOrigin);
      if (depth > radius) return;
      if (depth <= 0) continue;
      this.#near = this.#far;
      this.#far = depth;
      this.#castStrip(strips, this.#sign > 0 ? line : line + 1, lastSide);
      this.#markLine(field, line, lastSide, Math.sqrt(radius * radius - depth * depth));
    }
  }

  /** A wall that is filed under several cells is cast for each, which closes nothing more. */
  #castStrip({ ends, starts, walls }: Strips, strip: number, lastSide: number): void {
    const origin = this.#sideOrigin;
    const near = this.#near;
    const far = this.#far;
    const offset = strip * CELLS_A_STRIP;
    // Gaps come in order, and neighbours often cross the same cells.
    let unread = 0;
    for (let gap = this.#gaps.next; gap; gap = gap.next) {
      const first = Math.max(unread, Math.floor(origin + gap.least * (gap.least < 0 ? far : near)));
      const last = Math.min(lastSide, Math.floor(origin + gap.most * (gap.most > 0 ? far : near)));
      if (first > last) continue;
      unread = last + 1;
      const end = starts[offset + unread] ?? 0;
      for (let entry = starts[offset + first] ?? end; entry < end; entry++) this.#cast(ends, walls[entry] ?? 0);
    }
  }

  #cast(ends: Float64Array, wall: number): void {
    const startDepth = this.#sign * ((ends[4 * wall] ?? 0) - this.#depthOrigin);
    const endDepth = this.#sign * ((ends[4 * wall + 2] ?? 0) - this.#depthOrigin);
    if (Math.min(startDepth, endDepth) > this.#far || Math.max(startDepth, endDepth) < this.#near) return;
    const startSide = (ends[4 * wall + 1] ?? 0) - this.#sideOrigin;
    const endSide = (ends[4 * wall + 3] ?? 0) - this.#sideOrigin;
    const lean = startDepth === endDepth ? 0 : (endSide - startSide) / (endDepth - startDepth);
    const enters = clamp(startDepth, this.#near, this.#far);
    const leaves = clamp(endDepth, this.#near, this.#far);
    const start = (startSide + (enters - startDepth) * lean) / enters;
    const end = (endSide + (leaves - endDepth) * lean) / leaves;
    // Touching counts, as it does for a step or a shot.
    this.#close(Math.min(start, end) - HAIR, Math.max(start, end) + HAIR);
  }

  #close(from: number, to: number): void {
    let before = this.#gaps;
    for (let gap = before.next; gap && gap.least < to; gap = gap.next) {
      if (gap.least >= from && gap.most <= to) {
        before.next = gap.next;
        continue;
      }
      before = gap;
      if (gap.most <= from) continue;
      if (gap.least < from && gap.most > to) gap.next = { least: to, most: gap.most, next: gap.next };
      if (gap.least < from) gap.most = from;
      else gap.least = to;
    }
  }

  #markLine(field: Field, line: number, lastSide: number, widest: number): void {
    for (let gap = this.#gaps.next; gap; gap = gap.next) {
      const first = Math.max(0, Math.ceil(this.#sideOrigin - 0.5 + Math.max(gap.least * this.#far, -widest)));
      const last = Math.min(lastSide, Math.floor(this.#sideOrigin - 0.5 + Math.min(gap.most * this.#far, widest)));
      if (first > last) continue;
      if (this.#alongX) markColumn(field, line, first, last);
      else markRow(field, line, first, last);
    }
  }
}

/** The squares within so many metres whose centres have a clear line to a point. They are added to the field. */
export function castFrom(scene: Scene, origin: Point, metres: number, field: Field = new Map()): Field {
  const own: Point = [Math.floor(origin[0]), Math.floor(origin[1])];
  const walls = wallIndex(scene.walls).get(squareKey(own))?.filter(isOpaque) ?? [];
  const isCentral = samePoint(origin, centreOf(own));
  const isCutOff = walls.some((wall) => meets(origin, centreOf(own), wall));
  if (onMap(scene, own) && (isCentral || !isCutOff)) mark(field, own[0], own[1]);
  // From inside a wall there is no telling which side of it one is on.
  if (isCentral && isCutOff) return field;
  const { alongX, alongY } = blindsOf(scene);
  for (const sign of [1, -1] as const) {
    new Quarter(origin, true, sign).sweep(scene, alongX, metres + 0.5, field);
    new Quarter(origin, false, sign).sweep(scene, alongY, metres + 0.5, field);
  }
  return field;
}
