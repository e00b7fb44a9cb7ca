import { computed } from "@preact/signals";
import { deckShown } from "../table/screen.ts";
import { replayedMoment, scene } from "../table/session.ts";
import { lazy } from "../ui/lazy.tsx";

export const isOnDeck = computed(() => deckShown.value === scene.value.id);

/** A fight that breaks out aboard is played on the ship's deck, and replayed there to its last moment. */
export const showsSystem = computed(
  () => Boolean(scene.value.system) && !scene.value.fight && !replayedMoment() && !isOnDeck.value,
);

export const SystemView = lazy(async () => (await import("./system-view.tsx")).SystemView);
