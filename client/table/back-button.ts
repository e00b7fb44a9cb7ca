import { effect } from "@preact/signals";
import { isTouchScreen } from "../ui/touch-screen.ts";
import { isNarrow, logOpen, sheetFor } from "./screen.ts";

/** Not yet in TypeScript's own types, nor in every browser. */
declare const CloseWatcher: (new () => { onclose: (() => void) | null; destroy(): void }) | undefined;

/** On Android, Back shuts a dialog by itself. It should shut the log or a sheet too, and not leave the table. */
export function shutPanelsOnBack(): () => void {
  return effect(() => {
    const [hasSheet, hasLog] = [sheetFor.value !== null, logOpen.value];
    if (!(hasSheet || hasLog) || !isNarrow() || !isTouchScreen() || typeof CloseWatcher === "undefined")
      return undefined;
    const watcher = new CloseWatcher();
    watcher.onclose = () => {
      if (hasSheet) sheetFor.value = null;
      else logOpen.value = false;
    };
    return () => watcher.destroy();
  });
}
