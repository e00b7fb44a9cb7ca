import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { notify } from "../table/notice.ts";
import { dialog } from "../table/screen.ts";
import { isGm } from "../table/session.ts";
import { Icon } from "../ui/icon.tsx";

/** A file that waits for the import dialog to load. */
export const droppedMap = signal<File | null>(null);

type Taker = (file: File) => unknown;
let taker: Taker | undefined;

/** While the component is shown, dropped files are its own. */
export function useDroppedFiles(take: Taker | undefined): void {
  useEffect(() => {
    if (!take) return undefined;
    taker = take;
    return () => {
      taker = undefined;
    };
  }, [take]);
}

function receive([file, ...others]: File[]): void {
  if (!file) return;
  if (!isGm.value) notify("Only the GM can import a map. A portrait is uploaded from your sheet.");
  else if (others.length > 0) notify("Drop one file at a time.");
  else if (taker) taker(file);
  else {
    droppedMap.value = file;
    dialog.value = "import-map";
  }
}

/** Listens for everyone, since a browser would otherwise leave the table to show the dropped file. */
export function MapDrop(): JSX.Element | null {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    function onFiles(type: "dragover" | "dragleave" | "drop", handle: (files: File[]) => void): void {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        setOver(type === "dragover");
        handle([...event.dataTransfer.files]);
      };
      addEventListener(type, listener, { signal: listening.signal });
    }
    onFiles("dragover", () => {});
    onFiles("dragleave", () => {});
    onFiles("drop", receive);
    return () => listening.abort();
  }, []);
  if (!isOver || !isGm.value || dialog.value !== null) return null;
  return (
    <div class="drop-veil">
      <Icon name="map" />
      Drop a map to make a new scene
    </div>
  );
}
