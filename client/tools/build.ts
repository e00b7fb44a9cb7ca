import { signal } from "@preact/signals";
import { inArea } from "../../shared/board/areas.ts";
import { onMap } from "../../shared/board/squares.ts";
import type { Area } from "../../shared/model/surroundings.ts";
import { scene } from "../table/session.ts";
import { rectangle } from "./rectangle.ts";
import { letGo, type Tool } from "./tool.ts";

/** The ground that has been marked out, while its materials are chosen. */
export const site = signal<Area | null>(null);

export const buildTool: Tool = {
  name: "build",
  label: "Build",
  icon: "hammer",
  key: "U",
  backOut: () => letGo(site),
  tap({ square }) {
    const there = Object.values(scene.value.buildings).find(({ area }) => inArea(area, square));
    site.value = there?.area ?? (onMap(scene.value, square) ? [...square, ...square] : null);
  },
  drag: ({ square }) =>
    rectangle(square, ({ area }) => {
      site.value = area;
    }),
};
