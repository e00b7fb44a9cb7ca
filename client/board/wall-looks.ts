import type { Graphics } from "pixi.js";
import { apart } from "../../shared/board/measuring.ts";
import type { Segment } from "../../shared/board/segments.ts";
import { pointAlong } from "../../shared/board/segments.ts";
import type { Wall } from "../../shared/model/scene.ts";
import { COLOURS } from "../ui/colours.ts";
import { onBoard, traceLine, traceRun } from "./drawing.ts";
import type { Run } from "./wall-runs.ts";

export const WALL_COLOURS: Readonly<Record<Wall["kind"], string>> = {
  wall: "#c3ccdb",
  door: COLOURS.accent,
  "secret-door": "#c792ea",
  window: COLOURS.path,
  low: "#a5d65f",
};
const EDGE = "#07090d";

/** One layer of paint. Every run gets its first coat before any gets its second, so that junctions merge. */
export type Coat = (pen: Graphics, runs: readonly Run[]) => void;

/** Round ends and corners would cost dozens of triangles each, on maps that have tens of thousands. */
function line(color: string, width: number, alpha = 1): Coat {
  return (pen, runs) => {
    for (const run of runs) traceRun(pen, run);
    pen.stroke({ color, width, alpha, cap: "square", join: "miter", miterLimit: 2 });
  };
}

/** Cuts a segment into equal steps of about this many squares, and gives the middle part of each. */
function dashesOf(segment: Segment, step: number, share: number): Segment[] {
  const count = Math.max(1, Math.round(apart(segment.from, segment.to) / step));
  return Array.from({ length: count }, (_, index) => ({
    from: pointAlong(segment, (index + 0.5 - share / 2) / count),
    to: pointAlong(segment, (index + 0.5 + share / 2) / count),
  }));
}

/** A rail with posts across it. */
function fence(color: string, edge: number): Coat {
  return (pen, runs) => {
    line(color, 3 + edge)(pen, runs);
    for (const run of runs) {
      for (const [index, to] of run.slice(1).entries()) {
        const posts = dashesOf({ from: run[index] ?? to, to }, 1 / 3, 0.18 + edge * 0.045);
        for (const post of posts) traceLine(pen, post.from, post.to);
      }
    }
    pen.stroke({ color, width: 14 + edge });
  };
}

const OPENWORK = {
  low: [fence(EDGE, 4), fence(WALL_COLOURS.low, 0)],
  window: [line(EDGE, 15), line(WALL_COLOURS.window, 11), line("#16324a", 5)],
};

/** On bare ground a wall has weight: a shadow, a dark edge, the wall itself, and a line of light. */
export const ON_GROUND = {
  ...OPENWORK,
  wall: [line("#000000", 26, 0.28), line(EDGE, 15), line("#8793a8", 10), line(WALL_COLOURS.wall, 2.5)],
};

/** A picture has walls of its own, which a thin line marks without covering. */
export const ON_PICTURE = { ...OPENWORK, wall: [line(EDGE, 11), line("#f2f5fa", 4.5)] };

/** A door is a bar between posts, and a secret one is dashed. Open, it is thin; locked, its posts are square. */
export function drawDoor(pen: Graphics, door: Wall): void {
  const { kind, from, to, open, locked } = door;
  const postColour = locked ? COLOURS.danger : WALL_COLOURS[kind];
  const width = open ? 2.5 : 10;
  traceLine(pen, from, to);
  pen.stroke({ color: EDGE, width: width + 4, alpha: open ? 0.5 : 1 });
  for (const part of kind === "door" ? [door] : dashesOf(door, 0.2, 0.6)) traceLine(pen, part.from, part.to);
  pen.stroke({ color: kind === "door" ? postColour : WALL_COLOURS[kind], width, alpha: open ? 0.7 : 1 });
  for (const [x, y] of [from, to].map(onBoard)) {
    if (locked) pen.rect(x - 9, y - 9, 18, 18);
    else pen.regularPoly(x, y, kind === "door" ? 8 : 11, kind === "door" ? 12 : 4);
  }
  pen.fill(postColour).stroke({ color: EDGE, width: 2 });
}
