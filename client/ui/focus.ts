import { useLayoutEffect } from "preact/hooks";

export function isTyping({ target, ctrlKey, metaKey }: KeyboardEvent): boolean {
  // A drop-down may have let go of the focus since the key went down, and has no use for Ctrl+Z.
  if (target instanceof HTMLSelectElement) return target === document.activeElement && !ctrlKey && !metaKey;
  return target instanceof HTMLElement && target.matches("input:not([type=checkbox], [type=color]), textarea");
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
 * A drop-down that was clicked keeps the focus, and would take the next shortcut as a choice: O, typed at the fog's, is
 * "Off". So once its list has closed, it lets go at the first key. Someone who came by keyboard keeps their place.
 */
export function releaseDropDowns(): void {
  let clicked: HTMLSelectElement | null | undefined;
  function onPress({ target }: PointerEvent): void {
    clicked =
      target instanceof Element ? (target.closest("select") ?? target.closest("label")?.querySelector("select")) : null;
  }
  function onKey(event: KeyboardEvent): void {
    if (!clicked || event.target !== clicked || (CSS.supports("selector(:open)") && clicked.matches(":open"))) return;
    if (event.key !== "Tab") clicked.blur();
    // Escape must still close a dialog.
    if (event.key !== "Tab" && event.key !== "Escape" && !/^F\d/.test(event.key) && !event.ctrlKey && !event.metaKey)
      event.preventDefault();
    clicked = null;
  }
  addEventListener("pointerdown", onPress, true);
  addEventListener("keydown", onKey, true);
}

/** A button that was clicked keeps the focus, and a stray Space or Enter would end another round, or pass again. */
export function releaseBarButtons(): void {
  let clicked: HTMLElement | null = null;
  function onPress({ target }: PointerEvent): void {
    clicked = target instanceof Element ? target.closest(":is(.top-bar, .dock) button") : null;
  }
  function onKey(event: KeyboardEvent): void {
    if (event.key === "Tab") clicked = null;
    if (!clicked || event.target !== clicked || (event.key !== " " && event.key !== "Enter")) return;
    event.preventDefault();
    clicked.blur();
  }
  addEventListener("pointerdown", onPress, true);
  addEventListener("keydown", onKey, true);
}

/** For a press elsewhere in mid-sentence. With the focus gone, the rest of the sentence would be taken for shortcuts. */
export function keepWriting(event: MouseEvent): void {
  const field = document.activeElement;
  const isProse =
    field instanceof HTMLTextAreaElement || (field instanceof HTMLInputElement && field.closest(".chat-box"));
  if (isProse && field.value !== "") event.preventDefault();
}
