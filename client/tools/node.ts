import { computed, signal } from "@preact/signals";
import { onMap } from "../../shared/board/squares.ts";
import { contentOf, NODES } from "../../shared/content/starter.ts";
import { findNamed, type NodeDesign } from "../../shared/model/library.ts";
import { scene, send, view } from "../table/session.ts";
import { sketch, type Tool } from "./tool.ts";

/** Null clears a square instead. */
export const chosenNode = signal<NodeDesign | null>(NODES.wreckage);
/** As the library has it now, since it can be edited after it was chosen. */
const nodeStamp = computed(
  () => chosenNode.value && (findNamed(contentOf(view.value).nodes, chosenNode.value.name) ?? chosenNode.value),
);

export const nodeTool: Tool = {
  name: "node",
  label: "Resource nodes",
  icon: "pickaxe",
  key: "N",
  gmOnly: true,
  hover({ square }) {
    sketch.value = { squares: [square], label: nodeStamp.value?.name, destructive: nodeStamp.value === null };
  },
  tap({ square: at }) {
    const node = nodeStamp.value;
    if (onMap(scene.value, at)) void send(node ? { type: "add-node", at, node } : { type: "clear-square", at });
  },
};
