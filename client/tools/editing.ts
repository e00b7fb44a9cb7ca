import type { Tool } from "./tool.ts";

export const selectTool: Tool = {
  name: "select",
  label: "Select",
  icon: "square-dashed-mouse-pointer",
  key: "X",
  gmOnly: true,
  load: async () => (await import("./select.ts")).selecting,
};

export const markTool: Tool = {
  name: "mark",
  label: "Draw and mark",
  icon: "pencil",
  key: "K",
  load: async () => (await import("./marks.ts")).marking,
};

export const wallTool: Tool = {
  name: "wall",
  label: "Walls and doors",
  icon: "brick-wall",
  key: "W",
  gmOnly: true,
  load: async () => (await import("./walls.ts")).walling,
};

export const lightTool: Tool = {
  name: "light",
  label: "Lights",
  icon: "lightbulb",
  key: "L",
  gmOnly: true,
  load: async () => (await import("./lights.ts")).lighting,
};
