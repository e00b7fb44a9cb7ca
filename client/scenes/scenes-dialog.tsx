import type { JSX } from "preact";
import { Dialog } from "../dialogs/dialog.tsx";
import { dialog } from "../table/screen.ts";
import { IconButton } from "../ui/icon.tsx";
export function ScenesDialog(): JSX.Element {
  return (
    <Dialog title="Scenes">
      <IconButton icon="upload" label="Import a map" worded onClick={() => (dialog.value = "import-map")} />
    </Dialog>
  );
}
