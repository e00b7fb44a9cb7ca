import { centreOf } from "../../shared/board/segments.ts";
import { type Body, distance, obstacleBetween } from "../../shared/board/space.ts";
import { onMap, squareAt } from "../../shared/board/squares.ts";
import { heightAhead } from "../../shared/board/steps.ts";
import type { Point } from "../../shared/model/basics.ts";
import { chooseTool } from "../table/screen.ts";
import { mySeat, scene, sendPing } from "../table/session.ts";
import { sketch, type Tool, type Touch } from "./tool.ts";

/** An end in unexplored ground is taken to be level with the other. */
function endOfLine(at: Point, other: Point): Body {
  const expected = heightAhead(scene.value, squareAt(scene.value, other).height, at, 1);
  return { at, size: 1, altitude: expected - squareAt(scene.value, at).height };
}

function measure(from: Point, to: Point): void {
  if (!onMap(scene.value, from) || !onMap(scene.value, to)) return;
  const [start, end] = [endOfLine(from, to), endOfLine(to, from)];
  const metres = distance(scene.value, start, end);
  const obstacle = obstacleBetween(scene.value, start, end);
  const label = obstacle ? `${metres} m. ${obstacle} is in the way` : `${metres} m`;
  const lines: [Point, Point][] = [[centreOf(from), centreOf(to)]];
  sketch.value = { squares: [from, to], lines, label, destructive: obstacle !== undefined };
}

export const rulerTool: Tool = {
  name: "ruler",
  label: "Ruler",
  icon: "ruler",
  key: "R",
  hint: "Drag to measure range.",
  drag: ({ square: from }) => ({
    move: ({ square }) => measure(from, square),
    // A finger hides the figure, which therefore stays until the next touch.
    end: ({ square, byTouch }) => byTouch && measure(from, square),
  }),
};

export function ping({ square }: Touch): void {
  if (mySeat.value && onMap(scene.value, square)) sendPing(square);
}

export const pingTool: Tool = {
  name: "ping",
  label: "Ping",
  icon: "radio",
  key: "G",
  hint: "Click to point a square out to everyone but rivals. With the Play tool, holding a press on the map does it too.",
  tap(at) {
    ping(at);
    chooseTool("play");
  },
};
