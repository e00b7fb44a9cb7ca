import type { Point } from "../../shared/model/basics.ts";
import { lookUp, samePoint } from "../../shared/model/basics.ts";
import type { Wall } from "../../shared/model/scene.ts";
import { describeSelection, sizeOfSelection } from "../../shared/model/selection.ts";
import { playerOf } from "../../shared/model/table.ts";
import { listed } from "../../shared/model/words.ts";
import type { Intent } from "../../shared/protocol/intents.ts";
import { fitsInMessage } from "../net/connection.ts";
import { notify } from "../table/notice.ts";
import { selectedCreatureIds, selection, setSelection } from "../table/selection.ts";
import { send, view } from "../table/session.ts";

async function sendIfItFits(intent: Intent): Promise<boolean> {
  if (fitsInMessage(intent)) return await send(intent);
  notify(`That is too much to change at once: ${describeSelection(selection.value)}. Select fewer.`);
  return false;
}

export function hasSelection(): boolean {
  return sizeOfSelection(selection.value) > 0;
}

export async function moveSelected(by: Point): Promise<void> {
  if (hasSelection() && !samePoint(by, [0, 0]))
    await sendIfItFits({ type: "move-selection", selection: selection.value, by });
}

export function removeSelected(): void {
  const { creatures } = view.value;
  const played = selection.value.creatures
    .flatMap((id) => lookUp(creatures, id) ?? [])
    .filter((creature) => playerOf(view.value, creature))
    .map(({ name }) => name);
  // A box or Ctrl+A easily takes in the party along with what was meant.
  if (played.length > 0 && !confirm(`The selection includes ${listed(played)}, played by your group. Remove it all?`))
    return;
  if (hasSelection()) void sendIfItFits({ type: "remove-selection", selection: selection.value });
}

export function changeSelectedWalls(kind: Wall["kind"]): Promise<boolean> {
  return sendIfItFits({ type: "change-walls", walls: selection.value.walls, kind });
}

/** The copies become the selection, ready to be dragged away. */
export async function duplicateSelected(): Promise<void> {
  const [originals, before] = [selectedCreatureIds.value, view.value.creatures];
  if (originals.length === 0 || !(await send({ type: "duplicate-creatures", creatures: originals }))) return;
  const copies = Object.keys(view.value.creatures).filter((id) => !Object.hasOwn(before, id));
  if (copies.length > 0) setSelection({ creatures: copies });
}
