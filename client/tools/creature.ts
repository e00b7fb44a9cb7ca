import { computed, signal } from "@preact/signals";
import { onMap } from "../../shared/board/squares.ts";
import { enemy } from "../../shared/content/creatures.ts";
import { contentOf } from "../../shared/content/starter.ts";
import { newCreature } from "../../shared/creature/stats.ts";
import type { Sheet } from "../../shared/model/creature.ts";
import { scene, send, view } from "../table/session.ts";
import { placingSketch } from "./placing.ts";
import { sketch, type Tool } from "./tool.ts";

export const BLANK_CREATURE = enemy("Creature", "person");

export const chosenDesign = signal<Sheet>(BLANK_CREATURE);
/** As the library has it now, since it can be saved again after it was chosen. */
const stamp = computed(
  () => contentOf(view.value).creatures.find(({ name }) => name === chosenDesign.value.name) ?? chosenDesign.value,
);
export const stampHidden = signal(false);
/** Empty for each design's own. A rival that is put on the party's side, even for a moment, shows the party its room. */
export const stampSide = signal("");

export const creatureTool: Tool = {
  name: "creature",
  label: "Add creatures",
  icon: "user-plus",
  key: "C",
  gmOnly: true,
  hover({ square }) {
    const creature = newCreature("", scene.value.id, square, stamp.value);
    sketch.value = placingSketch(creature, square, creature.name);
  },
  tap({ square }) {
    if (!onMap(scene.value, square)) return;
    const sheet = { ...stamp.value, hidden: stampHidden.value, ...(stampSide.value && { side: stampSide.value }) };
    void send({ type: "add-creature", at: square, sheet });
  },
};
