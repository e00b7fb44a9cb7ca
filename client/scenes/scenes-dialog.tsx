import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Id } from "../../shared/model/basics.ts";
import { listed } from "../../shared/model/words.ts";
import type { SceneListing } from "../../shared/view/scene-list.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { showsSystem } from "../stars/in-space.ts";
import { NewSystem } from "../stars/new-system.tsx";
import { closeDialog, dialog } from "../table/screen.ts";
import { isGm, scene, send, view } from "../table/session.ts";
import { CheckField, TextField } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon.tsx";
import { MessageForm } from "../ui/message-form.tsx";
import { addAndVisit } from "./adding.ts";
import { bringHere, usualTravellers } from "./arriving.ts";
import { visit } from "./visiting.ts";

function goTo(listing: SceneListing): void {
  visit(listing);
  closeDialog();
}

function SceneRow({ listing }: { listing: SceneListing }): JSX.Element {
  const { id, name, size, active, cast } = listing;
  const isHere = id === scene.value.id;
  const played = cast.filter(({ seat }) => seat !== null).map((each) => each.name);
  function remove(): void {
    if (confirm(`Remove ${name}, and every creature in it?`)) void send({ type: "remove-scene", scene: id });
  }
  return (
    <li data-scene={name}>
      <div class="person">
        <span>
          <strong>{name}</strong> {active && <span class="tag lit">the group is here</span>}{" "}
          {isHere && <span class="tag">on your screen</span>}
          <small>
            {[
              listing.timeline && `Timeline: ${listing.timeline}`,
              listing.isSystem ? "Star system" : size.join(" × "),
              listed(cast.map((each) => each.name)),
            ]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </span>
        {!isHere && <IconButton icon="eye" label={`Go to ${name}`} onClick={() => goTo(listing)} />}
        {isGm.value && !isHere && !active && (
          <IconButton
            icon="trash"
            label={`Remove ${name}`}
            disabled={played.length > 0}
            hint={played.length > 0 ? `Bring ${listed(played)} to another scene first.` : undefined}
            onClick={remove}
          />
        )}
      </div>
    </li>
  );
}

function Bringing(): JSX.Element | null {
  const { sceneList } = view.value;
  const { id: here, name } = scene.value;
  const isActive = sceneList.some(({ id, active }) => id === here && active);
  const elsewhere = sceneList.filter(({ id }) => id !== here).flatMap(({ cast }) => cast);
  const usual = usualTravellers();
  const [choices, setChoices] = useState<Record<Id, boolean>>({});
  const [group, setGroup] = useState(!isActive);
  const chosen = elsewhere.filter(({ id }) => choices[id] ?? usual.includes(id)).map(({ id }) => id);
  if (isActive && elsewhere.length === 0) return null;
  return (
    <section>
      <h3>Bring to {name}</h3>
      <div class="fields wide">
        {elsewhere.map(({ id, name: who }) => (
          <CheckField
            key={id}
            label={who}
            value={chosen.includes(id)}
            onCommit={(on) => setChoices({ ...choices, [id]: on })}
          />
        ))}
      </div>
      {!isActive && (
        <CheckField
          label="The game moves here, and spectators and newcomers with it"
          value={group}
          onCommit={setGroup}
        />
      )}
      <footer>
        <button
          type="button"
          class="primary"
          disabled={chosen.length === 0 && !group}
          onClick={() => bringHere({ creatures: chosen, group })}
        >
          {chosen.length > 0
            ? showsSystem.value
              ? "Bring them aboard"
              : "Choose where they arrive"
            : "Move the game here"}
        </button>
      </footer>
    </section>
  );
}

function addBlank(name: string): Promise<boolean> {
  return addAndVisit({ type: "add-scene", name, size: [30, 20] });
}

export function ScenesDialog(): JSX.Element {
  return (
    <Dialog title="Scenes">
      <ul class="people">
        {view.value.sceneList.map((listing) => (
          <SceneRow key={listing.id} listing={listing} />
        ))}
      </ul>
      {isGm.value && (
        <>
          <TextField
            label="This scene's name"
            value={scene.value.name}
            onCommit={(name) => send({ type: "set-scene", name })}
          />
          <Bringing />
          <section>
            <h3>Another scene</h3>
            <p class="dim">Nobody else sees it until you bring them there.</p>
            <IconButton
              icon="upload"
              label="Import a map"
              class=""
              worded
              onClick={() => (dialog.value = "import-map")}
            />
            <MessageForm label="Or name a blank one" button="Add" unfocused onSend={addBlank} />
            <IconButton
              icon="route"
              label="Plan a journey overland"
              class=""
              worded
              onClick={() => (dialog.value = "new-journey")}
            />
          </section>
          <NewSystem />
        </>
      )}
    </Dialog>
  );
}
