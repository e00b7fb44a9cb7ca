import type { JSX } from "preact";
import { Dialog } from "../dialogs/dialog.tsx";
export function HandoutDialog(): JSX.Element {
  return <Dialog title="Handout">{null}</Dialog>;
}
