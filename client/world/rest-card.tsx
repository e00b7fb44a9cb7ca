import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { drawsLightning } from "../../shared/environment/weather.ts";
import { counted, listed } from "../../shared/model/words.ts";
import { restHours } from "../../shared/world/rest.ts";
import { creatures, isGm, scene, send, view } from "../table/session.ts";
import { CheckField } from "../ui/fields.tsx";
import { RestTable } from "./rest-table.tsx";
/** A proposed rest. It follows the table, so walking into a shelter shows at once. */
export function RestCard(): JSX.Element | null {
  const [encounter, setEncounter] = useState(false);
  const { rest: proposed, encounters, fight } = scene.value;
  if (!proposed || fight) return null;
  const inTheOpen = creatures.value.filter((each) => drawsLightning(view.value, each)).map(({ name }) => name);
  return (
    <section class="rest-card panel" aria-label="Proposed rest">
      <h3>
        A {proposed.kind} rest of {counted(restHours(view.value, proposed.kind), "hour")} is proposed
      </h3>
      {inTheOpen.length > 0 && (
        <p class="problem">Lightning may strike {listed(inTheOpen)} in the open, with no chance to run. It can kill.</p>
      )}
      <RestTable rest={proposed} />
      {isGm.value && (
        <div class="row">
          <span class="grow">
            {encounters.length > 0 && (
              <CheckField label="Roll for an encounter" value={encounter} onCommit={setEncounter} />
            )}
          </span>
          <button type="button" onClick={() => void send({ type: "propose-rest", rest: null })}>
            Call it off
          </button>
          <button
            type="button"
            class="primary"
            onClick={() => void send({ type: "rest", ...proposed, encounter: encounter && encounters.length > 0 })}
          >
            Rest now
          </button>
        </div>
      )}
    </section>
  );
}
