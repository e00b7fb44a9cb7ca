import { isSolo } from "../../shared/autopilot/piloting.ts";
import { notice, notify } from "./notice.ts";
import { selected } from "./screen.ts";
import { send, view, viewingAs } from "./session.ts";
/** A player's Undo. Where the table will not allow it, the GM can be asked instead. */
export async function takeBack(): Promise<void> {
  const actor = selected.value;
  if ((await send({ type: "take-back" })) || !actor || viewingAs.value || isSolo(view.value)) return;
  if (!confirm(`${notice.value?.text ?? ""} Ask the GM to undo it?`)) return;
  if (await send({ type: "ask-gm", actor: actor.id, text: "Could you undo my last action?" }))
    notify("The GM has been asked.", "good");
}
