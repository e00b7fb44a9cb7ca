import type { JSX } from "preact";
import { Dialog } from "../dialogs/dialog.tsx";
import { selected } from "../table/screen.ts";
import { surroundingsOf } from "./describe.ts";
export function SurroundingsDialog(): JSX.Element {
  const actor = selected.value;
  return (
    <Dialog title="Surroundings">
      {actor ? (
        <ul class="reference">
          {surroundingsOf(actor).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      ) : (
        <p>Choose a creature to play first, with the comma or the full stop.</p>
      )}
    </Dialog>
  );
}
