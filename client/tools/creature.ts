import { computed, signal } from "@preact/signals";
import { onMap } from "../../shared/board/squares.ts";
import { enemy } from "../../shared/content/creatures.ts";
import { contentOf } from "../../shared/content/starter.ts";
import { newCreature } from "../../shared/creature/stats.ts";
import { type Point, sameData } from "../../shared/model/basics.ts";
import type { Sheet } from "../../shared/model/creature.ts";
import { scene, send, view } from "../table/session.ts";
import { placingSketch } from "./placing.ts";
import { type Sketch, sketch, type Tool } from "./tool.ts";

export const BLANK_CREATURE = enemy("Creature", "person");

export const chosenDesign = signal<Sheet>(BLANK_CREATURE);
/** As the library has it now, since it can be saved again after it was chosen. */
const design = computed(
  () => contentOf(view.value).creatures.find(({ name }) => name === chosenDesign.value.name) ?? chosenDesign.value,
);
export const stampHidden = signal(false);
/** No ready-made creature lives through vacuum without one. */
export const stampSuited = signal(false);
const stamp = computed((): Sheet => {
  const traits = [...new Set([...(design.value.traits ?? []), "sealed-suit", "thrust"])];
  return stampSuited.value ? { ...design.value, traits } : design.value;
});
/** Empty for each design's own. A rival that is put on the party's side, even for a moment, shows the party its room. */
export const stampSide = signal("");

function sketchAt(square: Point): Sketch {
  const creature = newCreature("", scene.value.id, square, stamp.value);
  return placingSketch(creature, square, creature.name);
}

/** What the last tap warned of. */
let warning: Sketch | null = null;

/** A finger cannot hover to read a warning, so where there is one, the first tap only shows it. */
function warnsFirst(square: Point): boolean {
  const placing = sketchAt(square);
  warning = placing.destructive && !sameData(warning, placing) ? placing : null;
  sketch.value = warning && { ...warning, label: `${warning.label}. Tap again` };
  return warning !== null;
}

export const creatureTool: Tool = {
  name: "creature",
  label: "Add creatures",
  icon: "user-plus",
  key: "C",
  gmOnly: true,
  hover({ square }) {
    sketch.value = sketchAt(square);
  },
  tap({ square, byTouch }) {
    if (!onMap(scene.value, square)) return;
    if (byTouch && warnsFirst(square)) return;
    const sheet = { ...stamp.value, hidden: stampHidden.value, ...(stampSide.value && { side: stampSide.value }) };
    void send({ type: "add-creature", at: square, sheet });
  },
};
