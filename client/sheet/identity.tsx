import type { JSX } from "preact";
import { TOKEN_ICONS } from "../../shared/content/token-icons.ts";
import { titled } from "../../shared/model/words.ts";
import { PictureButton } from "../maps/picture-button.tsx";
import { callTable, messageOf } from "../net/api.ts";
import { notify } from "../table/notice.ts";
import { entry } from "../table/session.ts";
import { NumberField, TextField } from "../ui/fields.tsx";
import { GameIcon, IconButton } from "../ui/icon.tsx";
import { edit, mayEdit, type SheetProps } from "./editing.ts";

function PortraitControls({ creature: { id, portrait } }: SheetProps): JSX.Element {
  const path = `creatures/${id}/portrait`;
  function remove(): void {
    callTable(entry().pass, path, undefined, "DELETE").catch((error) => notify(messageOf(error)));
  }
  return (
    <div class="row">
      <PictureButton label={portrait ? "Change the portrait" : "Upload a portrait"} path={path} />
      {portrait && <IconButton icon="trash" label="Remove the portrait" onClick={remove} />}
    </div>
  );
}

/** The name is far down the sheet, below what is wanted in play. */
export function goToName(): void {
  const section = document.querySelector(".sheet .identity");
  const field = section?.querySelector("input");
  section?.scrollIntoView();
  field?.focus();
  field?.select();
}

export function Identity({ creature }: SheetProps): JSX.Element | null {
  if (!mayEdit(creature)) return null;
  return (
    <section class="identity">
      <h3>Name and token</h3>
      <div class="fields wide">
        <TextField label="Name" value={creature.name} onCommit={(name) => edit(creature, { name })} />
        <NumberField label="Size in squares" value={creature.size} onCommit={(size) => edit(creature, { size })} />
      </div>
      <PortraitControls creature={creature} />
      <div class="icon-picker">
        {TOKEN_ICONS.map((icon) => (
          <button
            key={icon}
            type="button"
            class="square quiet"
            aria-label={titled(icon)}
            aria-pressed={icon === creature.icon}
            onClick={() => void edit(creature, { icon })}
          >
            <GameIcon name={icon} />
          </button>
        ))}
      </div>
    </section>
  );
}
