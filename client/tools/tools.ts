import { computed, effect, signal } from "@preact/signals";
import { notify } from "../table/notice.ts";
import type { ToolName } from "../table/screen.ts";
import { chooseTool, tool } from "../table/screen.ts";
import { isGm, mySeat, scene, viewingAs } from "../table/session.ts";
import { buildTool } from "./build.ts";
import { creatureTool } from "./creature.ts";
import { lightTool, markTool, selectTool, wallTool } from "./editing.ts";
import { fogTool } from "./fog.ts";
import { hazardTool } from "./hazard.ts";
import { nodeTool } from "./node.ts";
import { paintTool } from "./paint.ts";
import { playTool } from "./play.ts";
import { pingTool, rulerTool } from "./pointing.ts";
import type { Tool } from "./tool.ts";
import { sketch } from "./tool.ts";

const TOOLS: readonly Tool[] = [
  playTool,
  selectTool,
  rulerTool,
  pingTool,
  markTool,
  buildTool,
  paintTool,
  wallTool,
  lightTool,
  creatureTool,
  nodeTool,
  hazardTool,
  fogTool,
];

export const toolsOnOffer = computed(() => {
  if (!mySeat.value) return [playTool];
  return TOOLS.filter(({ name, gmOnly }) => (isGm.value || !gmOnly) && !(name === "build" && scene.value.fight));
});

const chosenTool = computed(() => toolsOnOffer.value.find(({ name }) => name === tool.value) ?? playTool);
const loadedTools = signal<Partial<Record<ToolName, Tool>>>({});

/** On a slow line, a tool that ignored its first strokes in silence would seem broken. */
function whileLoading(chosen: Tool): Tool {
  const sayNotYet = (): undefined =>
    void notify(`${chosen.label} has not loaded yet. Try again in a moment, or reload the page.`);
  return chosen.load ? { ...chosen, tap: sayNotYet, drag: sayNotYet } : chosen;
}

export const activeTool = computed(() => loadedTools.value[chosenTool.value.name] ?? whileLoading(chosenTool.value));

/** What a GM held before looking through a player's eyes. They get it back with their own view. */
let setAside: ToolName | undefined;

/** A tool is put down when it is no longer on offer, as Build is when a fight starts. */
function keepToOffer(offered: ToolName): void {
  const isOwnView = viewingAs.value === undefined;
  if (tool.value !== offered) {
    if (!isOwnView) setAside = tool.value;
    chooseTool(offered);
  } else if (isOwnView && setAside) {
    chooseTool(setAside);
    setAside = undefined;
  }
}

/** Fetches each tool's code as it is picked up, until the returned function is called. */
export function loadToolsOnDemand(): () => void {
  return effect(() => {
    const chosen = chosenTool.value;
    sketch.value = null;
    keepToOffer(chosen.name);
    if (loadedTools.peek()[chosen.name]) return;
    chosen.load?.().then(
      (handling) =>
        (loadedTools.value = { ...loadedTools.value, [chosen.name]: { ...chosen, ...handling, load: undefined } }),
      () => notify("That tool did not load. Reload the page."),
    );
  });
}
