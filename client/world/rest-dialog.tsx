import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { titled } from "../../shared/model/words.ts";
import type { Encounter, Rest } from "../../shared/model/world.ts";
import { REST_KINDS } from "../../shared/model/world.ts";
import { WORLD_LIMITS } from "../../shared/protocol/world.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { closeDialog } from "../table/screen.ts";
import { scene, send } from "../table/session.ts";
import { CreaturePicker, partyIds } from "../ui/creature-picker.tsx";
import { CheckField, NumberField, TextField } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon.tsx";
import { MessageForm } from "../ui/message-form.tsx";
import { RestTable } from "./rest-table.tsx";

function Encounters(): JSX.Element {
  const { encounters } = scene.value;
  const replace = (index: number, ...by: Encounter[]): Promise<boolean> =>
    send({ type: "set-camp", encounters: encounters.toSpliced(index, 1, ...by) });
  const total = encounters.reduce((sum, { weight }) => sum + weight, 0);
  return (
    <section>
      <h3>This scene's encounter table</h3>
      <p class="dim">Only you read it, and its rolls.</p>
      {encounters.map((each, index) => (
        <div key={`${index} ${each.text}`} class="row entry-row">
          <NumberField
            label={`Weight (${Math.round((100 * each.weight) / total)}%)`}
            value={each.weight}
            onCommit={(weight) => replace(index, { ...each, weight })}
          />
          <div class="grow">
            <TextField
              label="What happens"
              maxLength={WORLD_LIMITS.words}
              value={each.text}
              onCommit={(text) => replace(index, { ...each, text })}
            />
          </div>
          <IconButton icon="trash" label={`Remove: ${each.text}`} onClick={() => void replace(index)} />
        </div>
      ))}
      <MessageForm
        key={encounters.length}
        label="Another, such as: nothing comes"
        button="Add"
        unfocused
        onSend={(text) => replace(encounters.length, { weight: 1, text })}
      />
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
