import type { JSX } from "preact";
import { Dialog } from "../dialogs/dialog.tsx";
export function ImportMapDialog(): JSX.Element {
  return <Dialog title="Import a map">{null}</Dialog>;
}
