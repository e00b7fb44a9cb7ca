import { signal } from "@preact/signals";
import { onMap } from "../../shared/board/squares.ts";
import type { Fields } from "../../shared/protocol/commands.ts";
import { scene } from "../table/session.ts";
import { rectangle } from "./rectangle.ts";
import { sendMarked } from "./strokes.ts";
import type { Tool } from "./tool.ts";
import { sketch } from "./tool.ts";

export const fogStroke = signal<"rectangle" | "fill">("rectangle");
export const fogShows = signal(true);

function sendReveal(shape: Fields<"reveal">["shape"]): void {
  void sendMarked({ type: "reveal", shape, shown: fogShows.value });
}

export const fogTool: Tool = {
  name: "fog",
  label: "Fog and light",
  icon: "cloud-fog",
  key: "F",
  gmOnly: true,
  hover({ square }) {
    sketch.value = { squares: [square], destructive: !fogShows.value };
  },
  tap({ square }) {
    if (onMap(scene.value, square))
      sendReveal(fogStroke.value === "fill" ? { fillFrom: square } : { squares: [square] });
  },
  drag: ({ square }) => (fogStroke.value === "rectangle" ? rectangle(square, sendReveal) : undefined),
};
