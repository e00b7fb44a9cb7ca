import { rangeBetween } from "../../shared/board/ruler.ts";
import { centreOf } from "../../shared/board/segments.ts";
import { onMap } from "../../shared/board/squares.ts";
import { type Point, samePoint } from "../../shared/model/basics.ts";
import { chooseTool } from "../table/screen.ts";
import { mySeat, ownConnection, scene, sendPing } from "../table/session.ts";
import { sketch, type Tool, type Touch } from "./tool.ts";

function measure(from: Point, to: Point): void {
  const range = rangeBetween(scene.value, from, to);
  if (!range) return;
  const { metres, obstacle } = range;
  const label = obstacle ? `${metres} m. ${obstacle} is in the way` : `${metres} m`;
  const lines: [Point, Point][] = [[centreOf(from), centreOf(to)]];
  sketch.value = { squares: [from, to], lines, label, destructive: obstacle !== undefined };
}

export const rulerTool: Tool = {
  name: "ruler",
  label: "Ruler",
  icon: "ruler",
  key: "R",
  hint: "Drag to measure range. Only you see it. To show others, drag with the Ping tool.",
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
  hint: "Click to point out a square, or drag to show a line and its length, to everyone but rivals. Alt-click pings with any tool.",
  tap(at) {
    ping(at);
    chooseTool("play");
  },
  drag({ square: start }) {
    if (!onMap(scene.value, start)) return undefined;
    // A pointer that strays off the map leaves the line where it was last drawn.
    let end = start;
    return {
      move({ square }) {
        if (onMap(scene.value, square)) end = square;
        measure(start, end);
      },
      end() {
        if (samePoint(start, end)) sendPing(end);
        else ownConnection().showLine(start, end);
        chooseTool("play");
      },
    };
  },
};
