import { inArea } from "../../shared/board/areas.ts";
import { apart, gapTo, nearestOn } from "../../shared/board/measuring.ts";
import { inTemplate } from "../../shared/board/templates.ts";
import type { ById, Id, Point } from "../../shared/model/basics.ts";
import { clamp, memoised } from "../../shared/model/basics.ts";
import type { Label, Mark, PinnedNote } from "../../shared/model/marks.ts";
import { mayChangeMark } from "../../shared/model/marks.ts";
import type { Light, Wall } from "../../shared/model/scene.ts";
import type { Area } from "../../shared/model/surroundings.ts";
import { camera } from "../board/camera.ts";
import { pathOf } from "../board/mark-layer.ts";
import { mySeat, scene } from "../table/session.ts";
import type { Touch } from "./tool.ts";

// Finding what is under the pointer, and where a point should snap to.

/** How near the pointer must be, in squares. It is a distance on the screen, so zooming in picks more finely. */
export function pickRange({ byTouch }: Touch): number {
  return (byTouch ? 20 : 12) / camera.peek().square;
}

/** A map's walls are searched at every move of the mouse. */
const entriesOf = memoised(Object.entries);

function nearest<Thing>(things: ById<Thing>, range: number, gapOf: (thing: Thing) => number): [Id, Thing] | undefined {
  let found: [Id, Thing] | undefined;
  let least = range;
  for (const entry of entriesOf(things)) {
    const gap = gapOf(entry[1]);
    if (gap <= least) [found, least] = [entry, gap];
  }
  return found;
}

export function wallNear(at: Touch, counts: (wall: Wall) => boolean = () => true): [Id, Wall] | undefined {
  return nearest(scene.value.walls, pickRange(at), (wall) => (counts(wall) ? gapTo(wall, at.exact) : Infinity));
}

export const LIGHT_MARKER_RADIUS = 0.22;

export function lightNear(at: Touch): [Id, Light] | undefined {
  return nearest(scene.value.lights, pickRange(at) + LIGHT_MARKER_RADIUS, (light) => apart(light.at, at.exact));
}

/** About what a label or a note's pin covers. */
export function boxOf(mark: Label | PinnedNote): Area {
  const [across, down] =
    mark.kind === "label" ? [mark.size * (mark.text.length * 0.28 + 0.3), mark.size * 0.7] : [0.33, 0.36];
  return [mark.at[0] - across, mark.at[1] - down, mark.at[0] + across, mark.at[1] + down];
}

function gapToMark(mark: Mark, point: Point): number {
  if (mark.kind === "template") return apart(mark.at, point);
  if (mark.kind !== "drawing") return inArea(boxOf(mark), point) ? 0 : Infinity;
  const path = pathOf(mark);
  return Math.min(...path.map((to, index) => gapTo({ from: path[index - 1] ?? to, to }, point)));
}

/** A mark that this seat may change. A template counts only by the dot at its origin. */
export function markNear(at: Touch): [Id, Mark] | undefined {
  return nearest(scene.value.marks, pickRange(at), (mark) => (isMine(mark) ? gapToMark(mark, at.exact) : Infinity));
}

export function templateOver({ exact }: Touch): [Id, Mark] | undefined {
  const covers = (mark: Mark): boolean => mark.kind === "template" && inTemplate(mark, exact);
  return Object.entries(scene.value.marks).findLast(([, mark]) => isMine(mark) && covers(mark));
}

export function isMine(mark: Mark): boolean {
  return mySeat.value !== undefined && mayChangeMark(mySeat.value, mark);
}

export function rounded([x, y]: Point, stepsInSquare: number): Point {
  return [Math.round(x * stepsInSquare) / stepsInSquare, Math.round(y * stepsInSquare) / stepsInSquare];
}

export function snapped(point: Point, stepsInSquare: number): Point {
  const [[x, y], [width, height]] = [rounded(point, stepsInSquare), scene.value.size];
  return [clamp(x, 0, width), clamp(y, 0, height)];
}

/** In squares. Any further, and a wall would keep an end from the grid corner beside it. */
const FURTHEST_SNAP = 0.4;

/**
 * Where a wall's end goes: to the end of another wall, which may lie off the grid; failing that, onto a wall that
 * the pointer is over; and otherwise to the grid.
 */
export function wallEndNear(at: Touch, stepsInSquare: number): Point {
  const gapToEnd = ({ from, to }: Wall): number => Math.min(apart(from, at.exact), apart(to, at.exact));
  const range = Math.min(pickRange(at), FURTHEST_SNAP);
  const joined = nearest(scene.value.walls, range, gapToEnd)?.[1];
  if (joined) return apart(joined.from, at.exact) <= apart(joined.to, at.exact) ? joined.from : joined.to;
  const corner = snapped(at.exact, stepsInSquare);
  const under = nearest(scene.value.walls, range, (wall) => gapTo(wall, at.exact))?.[1];
  return under ? snapped(nearestOn(under, corner), 1e6) : corner;
}

export function idsWhere<Value>(things: ById<Value>, counts: (thing: Value) => boolean): Id[] {
  return Object.entries(things).flatMap(([id, thing]) => (counts(thing) ? id : []));
}
