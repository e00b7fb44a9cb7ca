import type { JSX } from "preact";
import { findNamed } from "../../shared/model/library.ts";
import { merged } from "../../shared/model/merging.ts";
import { titled } from "../../shared/model/words.ts";
import type { Plane } from "../../shared/model/world.ts";
import { WORLD_LIMITS } from "../../shared/protocol/world.ts";
import { LAYER_FIELDS } from "../hazards/layer-fields.tsx";
import { sendInTurn } from "../table/in-turn.ts";
import { isGm, view } from "../table/session.ts";
import { TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { IconButton } from "../ui/icon.tsx";
import { MessageForm } from "../ui/message-form.tsx";

const { gravity, air, temperature } = LAYER_FIELDS;

function put(shown: Plane, set: Partial<Plane> = {}): Promise<boolean> {
  return sendInTurn(() => {
    const latest = findNamed(view.value.world.planes, shown.name) ?? shown;
    return { type: "put-plane", ...merged(shown, { ...shown, ...set }, latest) };
  });
}

export function Planes(): JSX.Element {
  const { planes } = view.value.world;
  return (
    <section>
      <p class="dim">
        Those on different planes cannot see, block or harm each other. Ground and walls are the same on all.{" "}
        {isGm.value &&
          "Put a creature on one from its sheet, and a zone from its form. A side learns of a plane by being on it."}
      </p>
      {planes.map((plane) => (
        <div key={plane.name} class="item tie">
          <div>
            <div class="row">
              <h3 class="grow">{titled(plane.name)}</h3>
              {isGm.value && (
                <IconButton
                  icon="trash"
                  label={`Remove the ${plane.name} plane`}
                  onClick={() => void sendInTurn(() => ({ type: "remove-plane", name: plane.name }))}
                />
              )}
            </div>
            {isGm.value ? (
              <>
                <TextField
                  label="About it"
                  maxLength={WORLD_LIMITS.words}
                  value={plane.about}
                  onCommit={(about) => put(plane, { about })}
                />
                <Form
                  value={plane.traits}
                  fields={{ gravity, air, temperature }}
                  onChange={(traits) => put(plane, { traits })}
                />
              </>
            ) : (
              <p>{plane.about}</p>
            )}
          </div>
        </div>
      ))}
      {isGm.value && (
        <MessageForm
          label="Name a plane of your own"
          button="Add"
          unfocused
          onSend={(name) => put(findNamed(planes, name) ?? { name, about: "", traits: {} })}
        />
      )}
    </section>
  );
}
