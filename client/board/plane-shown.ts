import { computed } from "@preact/signals";
import { MATERIAL_PLANE } from "../../shared/model/world.ts";
import { onPlane } from "../../shared/world/planes.ts";
import { selected, type ToolName, tool } from "../table/screen.ts";
import { scene, view } from "../table/session.ts";

/** The other tools change the Material, and their work would be hidden under another plane's traits. */
const PLAYING_TOOLS: readonly ToolName[] = ["play", "ruler", "ping"];

/** The plane whose gravity, air and temperature the map shows. */
export const planeShown = computed(
  () => (PLAYING_TOOLS.includes(tool.value) && selected.value?.plane) || MATERIAL_PLANE,
);

export const sceneOnPlane = computed(() => onPlane(view.value, scene.value, planeShown.value));
