import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Label, PinnedNote } from "../../shared/model/marks.ts";
import { MARK_LIMITS } from "../../shared/model/marks.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { closeDialog } from "../table/screen.ts";
import { eraseMarks, saveMark, writing } from "../tools/marks.ts";
import { CheckField, SelectField, TextField } from "../ui/fields.tsx";
import { ColourField } from "./palette.tsx";

const LETTER_SIZES = [
  [0.3, "Small"],
  [0.5, "Medium"],
  [1, "Large"],
  [2, "Huge"],
] as const;

function change(fields: Partial<Omit<Label, "kind"> & Omit<PinnedNote, "kind">>): void {
  const now = writing.value;
  if (now) writing.value = { ...now, mark: { ...now.mark, ...fields } };
}

export function MarkDialog(): JSX.Element | null {
  const form = useRef<HTMLFormElement>(null);
  const [isSaving, setSaving] = useState(false);
  useEffect(() => form.current?.querySelector("input")?.focus(), []);
  if (!writing.value) return null;
  const { id, mark } = writing.value;

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    setSaving(true);
    const isSaved = writing.value && (await saveMark(writing.value.mark, id));
    if (!isSaved) return setSaving(false);
    closeDialog();
    writing.value = null;
  }
  return (
    <Dialog title={mark.kind === "label" ? "Label" : "Pinned note"}>
      <form ref={form} class="mark-form" onSubmit={save}>
        {mark.kind === "label" ? (
          <>
            <TextField
              label="Text"
              value={mark.text}
              maxLength={MARK_LIMITS.label}
              onCommit={(text) => change({ text })}
            />
            <SelectField<number>
              label="Size"
              value={mark.size}
              options={LETTER_SIZES}
              onCommit={(size) => change({ size })}
            />
            <ColourField value={mark.colour} onCommit={(colour) => change({ colour })} />
          </>
        ) : (
          <>
            <TextField label="Title" value={mark.title} onCommit={(title) => change({ title })} />
            <TextField
              multiline
              label="Text"
              value={mark.text}
              maxLength={MARK_LIMITS.note}
              onCommit={(text) => change({ text })}
            />
          </>
        )}
        <CheckField label="Hide from players" value={mark.hidden} onCommit={(hidden) => change({ hidden })} />
        <div class="row">
          <button type="submit" class="primary" disabled={isSaving}>
            Save
          </button>
          {id && (
            <button type="button" onClick={async () => (await eraseMarks([id])) && closeDialog()}>
              Remove
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
