import { computed, signal } from "@preact/signals";
import { onMap } from "../../shared/board/squares.ts";
import type { Id, Point } from "../../shared/model/basics.ts";
import { lookUp } from "../../shared/model/basics.ts";
import type { Light } from "../../shared/model/scene.ts";
import { drawLightMarker, drawLightRange, lightMarkerLayer, penLayer } from "../board/editing-layers.ts";
import { scene, send } from "../table/session.ts";
import { COLOURS } from "../ui/colours.ts";
import { lightNear, snapped } from "./picking.ts";
import type { Drag, Handling, Touch } from "./tool.ts";
import { letGo } from "./tool.ts";

type Glow = Omit<Light, "at">;

const nextGlow = signal<Glow>({ range: 6, colour: COLOURS.accent });
const chosenId = signal<Id | null>(null);
const carried = signal<Light | null>(null);

export const chosenLight = computed(() => lookUp(scene.value.lights, chosenId.value));
/** What the palette shows: the chosen light, or with none, the next to be placed. */
export const glow = computed((): Glow => chosenLight.value ?? nextGlow.value);

export async function changeGlow(change: Partial<Glow>): Promise<void> {
  const [id, light] = [chosenId.value, chosenLight.value];
  if (id && light) await send({ type: "put-light", id, light: { ...light, ...change } });
  else nextGlow.value = { ...nextGlow.value, ...change };
}

export function removeChosenLight(): void {
  if (chosenId.value && chosenLight.value)
    void send({ type: "remove-selection", selection: { lights: [chosenId.value] } });
}

function placeOf({ exact }: Touch): Point {
  return snapped(exact, 4);
}

function carry(id: Id, light: Light): Drag {
  chosenId.value = id;
  return {
    move: (to) => (carried.value = { ...light, at: placeOf(to) }),
    // Another GM may have changed it meanwhile.
    end: (at) =>
      send({ type: "put-light", id, light: { ...(lookUp(scene.value.lights, id) ?? light), at: placeOf(at) } }),
    tidy: () => (carried.value = null),
  };
}

export const lighting: Handling = {
  tap(at) {
    const id = lightNear(at)?.[0];
    // With a light in hand, a click elsewhere only puts it down.
    if (!id && !chosenLight.value && onMap(scene.value, at.square))
      void send({ type: "put-light", light: { ...nextGlow.value, at: placeOf(at) } });
    chosenId.value = id ?? null;
  },
  drag(start) {
    const found = lightNear(start);
    return found && carry(...found);
  },
  backOut: () => chosenLight.value !== undefined && letGo(chosenId),
  keys: { DELETE: removeChosenLight, BACKSPACE: removeChosenLight },
  layers: () => [
    lightMarkerLayer(),
    penLayer((pen) => {
      const light = carried.value ?? chosenLight.value;
      if (!light) return;
      drawLightRange(pen, light);
      drawLightMarker(pen, light);
    }),
  ],
};
