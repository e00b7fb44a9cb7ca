import type { JSX } from "preact";
import { contentOf } from "../../shared/content/starter.ts";
import { nodeSummary } from "../library/summaries.ts";
import { view } from "../table/session.ts";
import { chosenNode } from "../tools/node.ts";
import { Palette } from "./palette.tsx";

export function NodeOptions(): JSX.Element {
  return (
    <Palette label="Resource nodes" plain>
      <p class="dim">Pick one, then click the map. Design more in the library.</p>
      {[...contentOf(view.value).nodes, null].map((node) => (
        <button
          key={node?.name}
          type="button"
          class="option"
          title={node ? nodeSummary(node) : ""}
          aria-pressed={chosenNode.value?.name === node?.name}
          onClick={() => (chosenNode.value = node)}
        >
          {node?.name ?? "Clear a square's node and items"}
        </button>
      ))}
    </Palette>
  );
}
