import { useLayoutEffect } from "preact/hooks";

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLElement && target.matches("input:not([type=checkbox], [type=color]), textarea, select");
}

/** Gives one thing the first claim on Escape. `backOut` says whether it had anything to back out of. */
export function claimEscape(backOut: () => boolean): () => void {
  function onKey(event: KeyboardEvent): void {
    if (event.key !== "Escape" || document.querySelector("dialog[open]") || isTyping(event)) return;
    if (backOut()) event.stopImmediatePropagation();
  }
  addEventListener("keydown", onKey, true);
  return () => removeEventListener("keydown", onKey, true);
}

export function useEscape(isOpen: boolean, close: () => void): void {
  useLayoutEffect(() =>
    claimEscape(() => {
      if (isOpen) close();
      return isOpen;
    }),
  );
}

/**
 * A drop-down that kept the focus would take the next shortcut as a choice: O, typed at the fog's, is "Off". So it lets
 * go after a choice by pointer. Someone who came by keyboard keeps their place.
 */
export function releaseDropDowns(): void {
  let isByKeyboard = false;
  addEventListener("keydown", () => (isByKeyboard = true), true);
  addEventListener("pointerdown", () => (isByKeyboard = false), true);
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && !isByKeyboard) target.blur();
  });
}
