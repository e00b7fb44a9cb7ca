import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { titled } from "../../shared/model/words.ts";
import type { Encounter, Rest } from "../../shared/model/world.ts";
import { REST_KINDS } from "../../shared/model/world.ts";
import { WORLD_LIMITS } from "../../shared/protocol/world.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { sendInTurn } from "../table/in-turn.ts";
import { closeDialog } from "../table/screen.ts";
import { scene, send } from "../table/session.ts";
import { CreaturePicker, partyIds } from "../ui/creature-picker.tsx";
import { CheckField, NumberField, TextField } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon.tsx";
import { MessageForm } from "../ui/message-form.tsx";
import { guardDraft } from "../ui/unsaved.ts";
import { RestTable } from "./rest-table.tsx";

/** With null, removes it. Rows may have come or gone by its turn, so it is found by its text, unless that was reworded. */
function amend({ text }: Encounter, shownAt: number, set: Partial<Encounter> | null): Promise<boolean> {
  const rows = scene.value.encounters.length;
  return sendInTurn(() => {
    const { encounters } = scene.value;
    const found = encounters[shownAt]?.text === text ? shownAt : encounters.findIndex((each) => each.text === text);
    const index = found < 0 && set && encounters.length === rows ? shownAt : found;
    const amended = (each: Encounter): Encounter[] => (set ? [{ ...each, ...set }] : []);
    return { type: "set-camp", encounters: encounters.flatMap((each, at) => (at === index ? amended(each) : [each])) };
  });
}

/** A removal shifts the rows, and what is being typed must not slide into another. A new row at the end shifts none. */
function useRemovals(rows: number): number {
  const seen = useRef({ rows, removals: 0 }).current;
  if (rows < seen.rows) seen.removals += 1;
  seen.rows = rows;
  return seen.removals;
}

/** An entry that has not been added yet outlasts the dialog. */
const typed = signal("");
guardDraft(() => typed.peek().trim() !== "");

function Encounters(): JSX.Element {
  async function add(text: string): Promise<void> {
    const isAdded = await sendInTurn(() => ({
      type: "set-camp",
      encounters: [...scene.value.encounters, { weight: 1, text }],
    }));
    // On a slow line they may be typing the next one already.
    if (isAdded) typed.value = typed.value.replace(text, "").trimStart();
  }
  const { encounters } = scene.value;
  const removals = useRemovals(encounters.length);
  const total = encounters.reduce((sum, { weight }) => sum + weight, 0);
  return (
    <section>
      <h3>This scene's encounter table</h3>
      <p class="dim">Only you read it, and its rolls.</p>
      {encounters.map((each, index) => (
        <div key={`${index} after ${removals}`} class="row entry-row">
          <NumberField
            label={`Weight (${Math.round((100 * each.weight) / total)}%)`}
            value={each.weight}
            onCommit={(weight) => amend(each, index, { weight })}
          />
          <div class="grow">
            <TextField
              label="What happens"
              maxLength={WORLD_LIMITS.words}
              value={each.text}
              onCommit={(text) => amend(each, index, { text })}
            />
          </div>
          <IconButton icon="trash" label={`Remove: ${each.text}`} onClick={() => void amend(each, index, null)} />
        </div>
      ))}
      <MessageForm label="Another, such as: nothing comes" button="Add" unfocused kept={typed} onSend={add} />
    </section>
  );
}

export function RestDialog(): JSX.Element {
  const [ids, setIds] = useState(partyIds);
  const [kind, setKind] = useState<Rest["kind"]>("short");
  const proposed = { kind, creatures: ids };
  async function propose(): Promise<void> {
    if (await send({ type: "propose-rest", rest: proposed })) closeDialog();
  }
  return (
    <Dialog title="Rest" wide>
      <div class="ways">
        {REST_KINDS.map((each) => (
          <button key={each} type="button" aria-pressed={each === kind} onClick={() => setKind(each)}>
            {titled(each)} rest
          </button>
        ))}
        <span class="grow" />
        <CheckField
          label="This scene is in a settlement"
          value={scene.value.safe}
          onCommit={(safe) => send({ type: "set-camp", safe })}
        />
      </div>
      <CreaturePicker ids={ids} onChange={setIds} />
      <RestTable rest={proposed} />
      <footer>
        <button type="button" class="primary" onClick={() => void propose()}>
          Propose it
        </button>
      </footer>
      <Encounters />
    </Dialog>
  );
}
