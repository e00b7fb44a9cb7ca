import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../shared/model/limits.ts";
import type { Handout } from "../../shared/model/table.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { callTable, messageOf } from "../net/api.ts";
import { notify } from "../table/notice.ts";
import { closeDialog } from "../table/screen.ts";
import { entry, view } from "../table/session.ts";
import { TextField } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon.tsx";
import { guardDraft } from "../ui/unsaved.ts";
import { isUploading, PictureButton } from "./picture-button.tsx";
import { pictureUrl } from "./pictures.ts";

const PICTURE_PATH = "handout/picture";

type Draft = Omit<Handout, "id">;

/** What was typed and not yet shown outlasts the dialog. */
const draft = signal<Draft | null>(null);
guardDraft(hasNewText);

function hasNewText(): boolean {
  const text = draft.peek()?.text;
  return Boolean(text) && text !== view.peek().handout?.text;
}

function current(): Draft {
  const { title = "", text = "", picture = null } = draft.value ?? view.value.handout ?? {};
  return { title, text, picture };
}

function change(to: Partial<Draft>): void {
  draft.value = { ...current(), ...to };
}

export function HandoutDialog(): JSX.Element {
  const { title, text, picture } = current();
  const [busy, setBusy] = useState(false);
  const url = pictureUrl(picture);

  async function submit(body?: Draft): Promise<void> {
    // Taking one down may be to make way for the next.
    const shown = view.value.handout;
    const keepsDraft = !body && (hasNewText() || title !== shown?.title || picture !== shown.picture);
    setBusy(true);
    try {
      await callTable(entry().pass, "handout", body, body ? "POST" : "DELETE");
      if (!keepsDraft) draft.value = null;
      closeDialog();
    } catch (error) {
      notify(messageOf(error));
    }
    setBusy(false);
  }

  return (
    <Dialog title="Handout">
      <p class="dim">It pops up for every player and spectator, and they can reopen it until you take it down.</p>
      <TextField label="Title" value={title} onCommit={(to) => change({ title: to })} />
      <TextField label="Text" multiline maxLength={LIMITS.notes} value={text} onCommit={(to) => change({ text: to })} />
      {url && <img class="handout-preview" src={url} alt="As it will be shown" />}
      <div class="row">
        <PictureButton
          label={picture ? "Change the picture" : "Add a picture"}
          path={PICTURE_PATH}
          takesDrops
          onStored={(to) => change({ picture: to })}
        />
        {picture && <IconButton icon="trash" label="Remove the picture" onClick={() => change({ picture: null })} />}
      </div>
      <footer>
        {view.value.handout && (
          <button type="button" disabled={busy} onClick={() => void submit()}>
            Take it down
          </button>
        )}
        <button
          type="button"
          class="primary"
          disabled={busy || isUploading(PICTURE_PATH)}
          onClick={() => void submit({ ...current(), title: current().title.trim() || "Handout" })}
        >
          Show everyone
        </button>
      </footer>
    </Dialog>
  );
}
