import type { JSX } from "preact";
import { READY_SYSTEMS } from "../../shared/content/systems/designs.ts";
import { keysOf } from "../../shared/model/basics.ts";
import { addAndVisit } from "../scenes/adding.ts";
import { Adder } from "../ui/form.tsx";
import { MessageForm } from "../ui/message-form.tsx";

export function NewSystem(): JSX.Element {
  const options = keysOf(READY_SYSTEMS).map(
    (key) => [key, `${READY_SYSTEMS[key].name}: ${READY_SYSTEMS[key].blurb}`] as const,
  );
  return (
    <section>
      <h3>A star system</h3>
      <MessageForm
        label="A seed, or none for a surprise"
        button="Generate"
        optional
        unfocused
        onSend={(seed) => addAndVisit({ type: "add-system", ...(seed && { seed }) })}
      />
      <Adder
        label="Or a ready-made one"
        options={options}
        onAdd={(ready) => addAndVisit({ type: "add-system", ready })}
      />
    </section>
  );
}
