import type { JSX } from "preact";
import { lazyDialog } from "../dialogs/lazy-dialog.tsx";
import { closePastDialog, pastDialog } from "./ways-in.tsx";

const OpenDialog = lazyDialog(async () => (await import("./dialogs.tsx")).OpenDialog, closePastDialog);

export function PastDialogs(): JSX.Element | null {
  return pastDialog.value && <OpenDialog key={pastDialog.value.kind} open={pastDialog.value} />;
}
