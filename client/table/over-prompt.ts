import { computed, effect, signal } from "@preact/signals";
import type { Id } from "../../shared/model/basics.ts";
import { myPrompts } from "./prompts.ts";
import { isNarrow, sheetFor } from "./screen.ts";

// On a narrow screen a prompt puts the log or the sheet away, unless that is wanted too.

const asking = computed(() => myPrompts.value[0]?.id);
const keptOver = signal<Id | undefined>(undefined);

export const isPanelKept = computed(() => asking.value !== undefined && asking.value === keptOver.value);

export function isPanelPutAway(): boolean {
  return asking.value !== undefined && !isPanelKept.value && isNarrow();
}

/** Until the next prompt. */
export function keepPanel(): void {
  keptOver.value = asking.peek();
}

export function showSheet(creature: Id): void {
  sheetFor.value = creature;
  keepPanel();
}

export function toggleSheet(creature: Id): void {
  if (sheetFor.value === creature && !isPanelPutAway()) sheetFor.value = null;
  else showSheet(creature);
}

/** A field that is put away loses the focus, and the next letters that were meant for it would answer the prompt. */
export function keepPanelWhileTyping(): () => void {
  return effect(() => {
    if (asking.value && document.activeElement?.matches(".side-panel :is(input, textarea, select)")) keepPanel();
  });
}
