import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isSolo } from "../../shared/autopilot/piloting.ts";
import { heldArms } from "../../shared/creature/gear.ts";
import { isFreeFor } from "../../shared/intents/seats.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { listed } from "../../shared/model/words.ts";
import { bringIntoView } from "../board/camera.ts";
import { closeDialog, select, selected, sheetFor } from "../table/screen.ts";
import { creatures, mySeat, send, view } from "../table/session.ts";
import { Portrait } from "../ui/creature-bits.tsx";
import { MessageForm } from "../ui/message-form.tsx";
import { Dialog } from "./dialog.tsx";

async function claim(creature: Creature, former: Creature | undefined): Promise<void> {
  if (!(await send({ type: "claim", actor: creature.id, instead: former?.id }))) return;
  closeDialog();
  select(creature.id);
  // After the action bar has appeared and taken its room.
  requestAnimationFrame(() => bringIntoView([creature.at], 3));
}

async function create(name: string): Promise<void> {
  if (!(await send({ type: "create-character", name }))) return;
  closeDialog();
  sheetFor.value = selected.value?.id ?? null;
}

export function PickDialog(): JSX.Element {
  const seat = mySeat.value;
  // The GM may hand them one while they wait here.
  const held = seat?.creatures.length ?? 0;
  const heldAtFirst = useRef(held);
  useEffect(() => {
    if (held > heldAtFirst.current) closeDialog();
  }, [held]);
  const former = selected.value;
  // One that the GM handed over could not be picked again.
  const [swaps, setSwaps] = useState(former?.playable ?? false);
  const free = creatures.value.filter((creature) => seat && isFreeFor(view.value, seat, creature));
  return (
    <Dialog title="Pick your character">
      {free.length === 0 && (
        <p class="dim">No ready character is free. The GM can add one, or hand you any creature.</p>
      )}
      <div class="picks">
        {free.map((creature) => (
          <button key={creature.id} type="button" onClick={() => void claim(creature, swaps ? former : undefined)}>
            <Portrait {...creature} />
            <strong>{creature.name}</strong>
            <small>{listed(heldArms(creature).map(({ name }) => name)) || "Unarmed"}</small>
            {!creature.veiled && (
              <small>
                {creature.maxHp} HP · speed {creature.speed} m
              </small>
            )}
          </button>
        ))}
      </div>
      {former && free.length > 0 && (
        <label class="check">
          <input type="checkbox" checked={swaps} onChange={() => setSwaps(!swaps)} />
          <span>In place of {former.name}</span>
        </label>
      )}
      {seat?.creatures.length === 0 && !isSolo(view.value) && (
        <MessageForm label="Or name a new character" button="Make it" unfocused onSend={create} />
      )}
    </Dialog>
  );
}
