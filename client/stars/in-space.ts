import { computed } from "@preact/signals";
import { scene } from "../table/session.ts";
import { lazy } from "../ui/lazy.tsx";

/** A fight that breaks out aboard is played on the ship's deck. */
export const showsSystem = computed(() => Boolean(scene.value.system) && !scene.value.fight);

export const SystemView = lazy(async () => (await import("./system-view.tsx")).SystemView);
