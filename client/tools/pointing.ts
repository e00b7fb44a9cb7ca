import { centreOf } from "../../shared/board/segments.ts";
import { distance } from "../../shared/board/space.ts";
import { onMap } from "../../shared/board/squares.ts";
import { wallBetween } from "../../shared/board/walls.ts";
import { chooseTool } from "../table/screen.ts";
import { mySeat, scene, sendPing } from "../table/session.ts";
import { sketch, type Tool, type Touch } from "./tool.ts";

export const rulerTool: Tool = {
  name: "ruler",
  label: "Ruler",
  icon: "ruler",
  key: "R",
  hint: "Drag to measure range.",
  drag: ({ square: from }) => ({
    move({ square: to }) {
      const metres = distance(scene.value, { at: from, size: 1, altitude: 0 }, { at: to, size: 1, altitude: 0 });
      const blocked = wallBetween(scene.value, from, to);
      const label = blocked ? `${metres} m, through a wall` : `${metres} m`;
      sketch.value = { squares: [from, to], lines: [[centreOf(from), centreOf(to)]], label, destructive: blocked };
    },
    end() {},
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
  hint: "Click to point a square out to everyone. Holding a press on the map does it too.",
  tap(at) {
    ping(at);
    chooseTool("play");
  },
};
