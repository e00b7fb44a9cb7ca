import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { drawsLightning } from "../../shared/environment/weather.ts";
import { counted, listed } from "../../shared/model/words.ts";
import { restHours } from "../../shared/world/rest.ts";
import { bringFromUnder, isBoardUp } from "../board/camera.ts";
import { selected } from "../table/screen.ts";
import { creatures, isGm, scene, send, view } from "../table/session.ts";
import { CheckField } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon.tsx";
import { RestTable } from "./rest-table.tsx";
/** A proposed rest. It follows the table, so walking into a shelter shows at once. */
export function RestCard(): JSX.Element | null {
  const [encounter, setEncounter] = useState(false);
  // People move while a rest is proposed, and the card may lie over them.
  const [isFolded, setFolded] = useState(false);
  const { rest: proposed, encounters, fight } = scene.value;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    const own = selected.peek();
    if (card.current && own) bringFromUnder(card.current, own.at);
  }, [isBoardUp.value]);
  if (!proposed || fight) return null;
  if (!isGm.value && !creatures.value.some(({ id, veiled }) => !veiled && proposed.creatures.includes(id))) return null;
  const inTheOpen = creatures.value
    .filter((each) => drawsLightning(view.value, each, proposed.creatures))
    .map(({ name }) => name);
  if (isFolded)
    return (
      <button type="button" class="rest-tab" onClick={() => setFolded(false)}>
        Show the proposed rest
      </button>
    );
  return (
    <section ref={card} class="rest-card panel" aria-label="Proposed rest">
      <div class="row">
        <h3 class="grow">
          A {proposed.kind} rest of {counted(restHours(view.value, proposed.kind), "hour")} is proposed
        </h3>
        <IconButton icon="x" label="Fold the rest away" onClick={() => setFolded(true)} />
      </div>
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
