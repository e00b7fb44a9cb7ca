import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Id } from "../../shared/model/basics.ts";
import { counted, signed } from "../../shared/model/words.ts";
import type { Tie } from "../../shared/model/world.ts";
import { TIE_KINDS } from "../../shared/model/world.ts";
import { WORLD_LIMITS } from "../../shared/protocol/world.ts";
import { balanceWith, regardFor } from "../../shared/world/contacts.ts";
import { sendInTurn } from "../table/in-turn.ts";
import { selected } from "../table/screen.ts";
import { isGm, scene, send, view } from "../table/session.ts";
import { CreaturePicker, partyIds } from "../ui/creature-picker.tsx";
import { CheckField, NumberField, named, SelectField, TextField } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon.tsx";
import { MessageForm } from "../ui/message-form.tsx";

function Balances({ tie }: { tie: Tie }): JSX.Element {
  const isContact = tie.kind === "contact";
  const holders = new Map(tie.reckonings.map((each) => [isContact ? each.side : `${each.side} ${each.who}`, each]));
  return (
    <span class="tags">
      {[...holders].map(([key, { side, who }]) => {
        const balance = balanceWith(tie, side, isContact ? undefined : who);
        return (
          <span key={key} class={balance < 0 ? "tag bad" : "tag lit"}>
            {isContact
              ? `Owes the ${side} ${counted(balance, "favour")}`
              : `${who}: ${regardFor(balance)} (${signed(balance)})`}
          </span>
        );
      })}
    </span>
  );
}

function Bookkeeping({ id, tie }: { id: Id; tie: Tie }): JSX.Element {
  const isContact = tie.kind === "contact";
  const [ids, setIds] = useState(() => partyIds().slice(0, isContact ? 1 : undefined));
  const [change, setChange] = useState(isContact ? 1 : 5);
  const put = (set: Partial<Tie>): Promise<boolean> =>
    sendInTurn(() => {
      const { reckonings, timeline, ...fields } = view.value.world.ties[id] ?? tie;
      return { type: "put-tie", id, ...fields, ...set };
    });
  function remove(): void {
    if (confirm(`Remove ${tie.name}, and all that is recorded of it?`)) void send({ type: "remove-tie", id });
  }
  return (
    <>
      <div class="row entry-row">
        <div class="grow">
          <TextField label="Name" value={tie.name} onCommit={(name) => put({ name })} />
        </div>
        <CheckField label="Players know of it" value={tie.revealed} onCommit={(revealed) => put({ revealed })} />
        <IconButton icon="trash" label={`Remove ${tie.name}`} onClick={remove} />
      </div>
      <TextField
        label="About it"
        multiline
        maxLength={WORLD_LIMITS.words}
        value={tie.about}
        onCommit={(about) => put({ about })}
      />
      {tie.kind === "settlement" && (
        <CheckField
          label="This scene is in it, and so is safe to rest in"
          value={scene.value.safe}
          onCommit={(safe) => send({ type: "set-camp", safe })}
        />
      )}
      <CreaturePicker ids={ids} onChange={setIds} />
      <div class="row entry-row">
        <NumberField label={isContact ? "Favours each" : "Standing each"} value={change} onCommit={setChange} />
        <div class="grow">
          <MessageForm
            label="Because"
            button="Record"
            unfocused
            onSend={(reason) => send({ type: "reckon", tie: id, creatures: ids, change, reason })}
          />
        </div>
      </div>
    </>
  );
}

function Entry({ id, tie }: { id: Id; tie: Tie }): JSX.Element {
  const caller = selected.value;
  const mayCall = !isGm.value && caller && tie.kind === "contact" && balanceWith(tie, caller.side) > 0;
  return (
    <li class="item tie">
      <details>
        <summary>
          <strong>{tie.name}</strong> <span class="tag">{tie.kind}</span>{" "}
          {!tie.revealed && <span class="tag">secret</span>}
          <Balances tie={tie} />
        </summary>
        <div>
          {!isGm.value && <p>{tie.about}</p>}
          <ul>
            {tie.reckonings.map(({ who, change, reason }, index) => (
              <li key={index} class="dim">
                <b class={change < 0 ? "problem" : "good"}>{signed(change)}</b> {who}: {reason}
              </li>
            ))}
          </ul>
          {mayCall && (
            <MessageForm
              label="What do you ask of them?"
              button="Spend a favour"
              unfocused
              onSend={(reason) => send({ type: "call-favour", actor: caller.id, tie: id, reason })}
            />
          )}
          {isGm.value && <Bookkeeping id={id} tie={tie} />}
        </div>
      </details>
    </li>
  );
}

export function Ties(): JSX.Element {
  const ties = Object.entries(view.value.world.ties);
  const [kind, setKind] = useState<Tie["kind"]>("settlement");
  return (
    <section>
      {ties.length === 0 && (
        <p class="dim">
          Settlements, factions and contacts appear here, with everyone's standing and the favours owed.
        </p>
      )}
      <ul>
        {ties.map(([id, tie]) => (
          <Entry key={id} id={id} tie={tie} />
        ))}
      </ul>
      {isGm.value && (
        <div class="row entry-row">
          <SelectField label="A new" value={kind} options={named(TIE_KINDS)} onCommit={setKind} />
          <div class="grow">
            <MessageForm
              label="Its name"
              button="Add"
              unfocused
              onSend={(name) => send({ type: "put-tie", kind, name, about: "", revealed: false })}
            />
          </div>
        </div>
      )}
    </section>
  );
}
