import { type Signal, signal, useSignal } from "@preact/signals";

/** What has been typed into a field, and the value that it had when the typing began. */
export interface Draft {
  readonly text: string;
  readonly began: string;
  readonly failed?: boolean;
}

const keptDrafts = new Map<string, Signal<Draft | null>>();

/** A draft with a name outlasts its field. A save that is answered later then still finds it, reopened or not. */
export function useDraft(name: string | undefined): Signal<Draft | null> {
  const own = useSignal<Draft | null>(null);
  if (name === undefined) return own;
  const kept = keptDrafts.get(name) ?? signal(null);
  keptDrafts.set(name, kept);
  return kept;
}

/** How to save each named draft that failed. */
const retries = new Map<string, () => Promise<void>>();

/** With null, there is nothing left to save. */
export function retryOnReconnecting(name: string | undefined, retry: (() => Promise<void>) | null): void {
  if (name === undefined) return;
  if (retry) retries.set(name, retry);
  else retries.delete(name);
}

export function hasUnsaved(): boolean {
  return retries.size > 0;
}

/** What fails again with the connection up has been refused, and is left for its writer to see to. */
export async function saveUnsaved(isOnline: () => boolean): Promise<void> {
  for (const [name, retry] of [...retries]) {
    await retry();
    if (isOnline()) retries.delete(name);
  }
}
