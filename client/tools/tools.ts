import { computed } from "@preact/signals";
import { tool } from "../table/screen.ts";
import { isGm, mySeat } from "../table/session.ts";
import { creatureTool } from "./creature.ts";
import { fogTool } from "./fog.ts";
import { hazardTool } from "./hazard.ts";
import { nodeTool } from "./node.ts";
import { paintTool } from "./paint.ts";
import { playTool } from "./play.ts";
import { pingTool, rulerTool } from "./pointing.ts";
import type { Tool } from "./tool.ts";
import { eraseTool, wallTool } from "./walls.ts";

const TOOLS: readonly Tool[] = [
  playTool,
  rulerTool,
  pingTool,
  paintTool,
  wallTool,
  eraseTool,
  creatureTool,
  nodeTool,
  hazardTool,
  fogTool,
];

export const toolsOnOffer = computed(() => {
  if (!mySeat.value) return [playTool, rulerTool];
  return TOOLS.filter(({ gmOnly }) => isGm.value || !gmOnly);
});

export const activeTool = computed(() => toolsOnOffer.value.find(({ name }) => name === tool.value) ?? playTool);
