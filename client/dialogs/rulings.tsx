import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type Id, keysOf } from "../../shared/model/basics.ts";
import { CONDITIONS, type ConditionName } from "../../shared/model/conditions.ts";
import type { Ability } from "../../shared/model/scores.ts";
import type { GmIntent } from "../../shared/protocol/intents.ts";
import { ABILITIES, conditionOptions } from "../library/forms.tsx";
import { closeDialog, selected } from "../table/screen.ts";
import { send } from "../table/session.ts";
import { CreaturePicker } from "../ui/creature-picker.tsx";
import { oncePerClick } from "../ui/double-clicks.ts";
import { Form } from "../ui/form.tsx";
import { Dialog } from "./dialog.tsx";

const rule = oncePerClick(async (intent: GmIntent) => (await send(intent)) && closeDialog());

/** One check often follows another, and a secret one must not be rolled openly for want of a tick. */
const lastCheck = signal({ ability: "perception" as Ability, dc: 50, secret: false });

function Ruling({
  title,
  children,
  buttons,
}: {
  title: string;
  children?: ComponentChildren;
  buttons: Record<string, GmIntent>;
}): JSX.Element {
  return (
    <section class="ruling" aria-label={title}>
      <h3>{title}</h3>
      <div class="grow">{children}</div>
      {Object.entries(buttons).map(([label, intent]) => (
        <button key={label} type="button" onClick={() => void rule(intent)}>
          {label}
        </button>
      ))}
    </section>
  );
}

export function RulingsDialog(): JSX.Element {
  const [ids, setIds] = useState<Id[]>(selected.value ? [selected.value.id] : []);
  const check = lastCheck.value;
  const [harm, setHarm] = useState({
    damage: 0,
    healing: 0,
    ignoresArmour: false,
    condition: null as ConditionName | null,
    rounds: 0,
  });
  const [fall, setFall] = useState({ metres: 10, deliberate: false });
  const who = { creatures: ids };
  return (
    <Dialog title="Checks and effects" wide>
      <CreaturePicker ids={ids} onChange={setIds} />
      <Ruling title="Call for a check" buttons={{ Roll: { type: "call-check", ...who, ...check } }}>
        <Form
          value={check}
          onChange={(to) => (lastCheck.value = to)}
          fields={{ ability: ["Score or skill", ABILITIES], dc: "DC", secret: "In secret" }}
        />
      </Ruling>
      <Ruling
        title="Hurt, heal or afflict"
        buttons={{ Apply: { type: "affect", ...who, ...harm, condition: harm.condition ?? undefined } }}
      >
        <Form
          value={harm}
          onChange={setHarm}
          fields={{
            damage: "Damage",
            healing: "Healing",
            ignoresArmour: "Ignore armour",
            condition: ["Condition", conditionOptions(keysOf(CONDITIONS))],
            rounds: "Rounds",
          }}
        />
      </Ruling>
      <Ruling title="Drop from a height" buttons={{ Drop: { type: "drop", ...who, ...fall } }}>
        <Form value={fall} onChange={setFall} fields={{ metres: "Metres", deliberate: "On purpose" }} />
      </Ruling>
      <Ruling
        title="Let time pass"
        buttons={{
          "One round": { type: "end-round" },
        }}
      />
    </Dialog>
  );
}
