import type { JSX } from "preact";
import { contentOf } from "../../shared/content/starter.ts";
import { PLAIN_POWER, type Power } from "../../shared/model/effect.ts";
import { findNamed } from "../../shared/model/library.ts";
import { PowerForm } from "../library/forms.tsx";
import { powerSummary } from "../library/summaries.ts";
import { view } from "../table/session.ts";
import { Adder } from "../ui/form.tsx";
import { IconButton } from "../ui/icon.tsx";
import { edit, mayEdit, type SheetProps } from "./editing.ts";

export function Powers({ creature }: SheetProps): JSX.Element {
  const { powers } = creature;
  const replace = (index: number, ...by: Power[]): Promise<boolean> =>
    edit(creature, { powers: powers.toSpliced(index, 1, ...by) });
  const unknown = [...contentOf(view.value).powers, PLAIN_POWER].filter(({ name }) => !findNamed(powers, name));
  return (
    <section>
      <h3>Perks and powers</h3>
      <ul>
        {powers.map((power, index) => (
          <li key={index} class="item">
            <details>
              <summary>
                <strong>{power.name}</strong>
                <small>{powerSummary(power)}</small>
              </summary>
              {mayEdit(creature) && <PowerForm design={power} onChange={(to) => replace(index, to)} />}
              {mayEdit(creature) && (
                <IconButton icon="trash" label={`Remove ${power.name}`} worded onClick={() => void replace(index)} />
              )}
            </details>
          </li>
        ))}
      </ul>
      {mayEdit(creature) && (
        <Adder
          label="Add a perk or power"
          options={unknown.map((power) => [power, power.name])}
          onAdd={(power) => replace(powers.length, power)}
        />
      )}
    </section>
  );
}
