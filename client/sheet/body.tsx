import type { JSX } from "preact";
import { ACTIONS } from "../../shared/actions/catalogue.ts";
import { RULED_TRAITS } from "../../shared/creature/traits.ts";
import { LIMITS } from "../../shared/model/limits.ts";
import { titled } from "../../shared/model/words.ts";
import { CheckField, named, TextField } from "../ui/fields.tsx";
import { Adder } from "../ui/form.tsx";
import { Icon } from "../ui/icon.tsx";
import { edit, editNotes, mayEdit, type SheetProps } from "./editing.ts";

const BODILY = [...ACTIONS.map(({ id }) => id), "dodge", "block"];

function fromCommas(text: string): string[] {
  return text.split(",").flatMap((name) => name.trim() || []);
}

export function Body({ creature }: SheetProps): JSX.Element {
  const { traits, cybernetics, lacks } = creature;
  const disabled = !mayEdit(creature);
  const [ruled, others] = [
    traits.filter((trait) => trait in RULED_TRAITS),
    traits.filter((trait) => !(trait in RULED_TRAITS)),
  ];
  const list = { disabled, maxLength: LIMITS.chat };
  return (
    <section>
      <h3>Traits and body</h3>
      {Object.entries(RULED_TRAITS).map(([trait, label]) => (
        <CheckField
          key={trait}
          label={label}
          value={traits.includes(trait)}
          disabled={disabled}
          onCommit={(on) =>
            edit(creature, { traits: on ? [...traits, trait] : traits.filter((each) => each !== trait) })
          }
        />
      ))}
      <TextField
        {...list}
        label="Other traits, with commas"
        value={others.join(", ")}
        onCommit={(text) => edit(creature, { traits: [...ruled, ...fromCommas(text)] })}
      />
      <TextField
        {...list}
        label="Cybernetics, with commas (three can be hacked)"
        value={cybernetics.join(", ")}
        onCommit={(text) => edit(creature, { cybernetics: fromCommas(text) })}
      />
      {!disabled && (
        <Adder
          label="Has no body for"
          options={named(BODILY.filter((id) => !lacks.includes(id)))}
          onAdd={(id) => edit(creature, { lacks: [...lacks, id] })}
        />
      )}
      <div class="ways">
        {lacks.map((id) => (
          <button
            key={id}
            type="button"
            disabled={disabled}
            aria-label={`Allow ${titled(id)}`}
            onClick={() => void edit(creature, { lacks: lacks.filter((each) => each !== id) })}
          >
            No {titled(id)} <Icon name="x" />
          </button>
        ))}
      </div>
    </section>
  );
}

export function Notes({ creature }: SheetProps): JSX.Element {
  return (
    <TextField
      label="Notes (the GM and your side can read them)"
      multiline
      maxLength={LIMITS.notes}
      keptAs={`notes:${creature.id}`}
      value={creature.notes}
      disabled={!mayEdit(creature, "notes")}
      onCommit={(typed, began) => editNotes(creature, typed, began)}
    />
  );
}
