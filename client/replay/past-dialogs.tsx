import type { JSX } from "preact";
import { lazy } from "../ui/lazy.tsx";
import { pastDialog } from "./ways-in.tsx";

const OpenDialog = lazy(async () => (await import("./dialogs.tsx")).OpenDialog);

export function PastDialogs(): JSX.Element | null {
  return pastDialog.value && <OpenDialog key={pastDialog.value.kind} open={pastDialog.value} />;
}
