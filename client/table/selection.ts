import { computed, signal } from "@preact/signals";
import type { Id } from "../../shared/model/basics.ts";
import { type Selection, selectionOf } from "../../shared/model/selection.ts";
import { scene, view } from "./session.ts";

const picked = signal<Partial<Selection>>({});

/** What the select tool holds, less whatever has left this map since. It outlasts a change of tool. */
export const selection = computed(() =>
  selectionOf((part) => {
    const there = part === "creatures" ? view.value.creatures : scene.value[part];
    const ids = picked.value[part] ?? [];
    const isThere = (id: Id): boolean => Object.hasOwn(there, id);
    return ids.every(isThere) ? ids : ids.filter(isThere);
  }),
);

export const selectedCreatureIds = computed(() => selection.value.creatures);

export function setSelection(to: Partial<Selection>): void {
  picked.value = to;
}
