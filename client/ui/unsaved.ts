/** What has been typed into a field, and the value that it had when the typing began. */
export interface Draft {
  readonly text: string;
  readonly began: string;
  readonly failed?: boolean;
}

interface Unsaved {
  readonly draft: Draft;
  save(): unknown;
}

/** Text that could not be saved, by the name that it is kept as. It outlasts its field. */
const unsaved = new Map<string, Unsaved>();

function askBeforeLeaving(event: Event): void {
  event.preventDefault();
}

export function unsavedDraft(name: string | undefined): Draft | null {
  return unsaved.get(name ?? "")?.draft ?? null;
}

/** With null, there is nothing left to keep. */
export function keepUnsaved(name: string | undefined, kept: Unsaved | null): void {
  if (name === undefined) return;
  if (kept) unsaved.set(name, kept);
  else unsaved.delete(name);
  if (unsaved.size > 0) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);
}

export function saveUnsaved(): void {
  for (const { save } of [...unsaved.values()]) save();
}
