import { type Signal, signal } from "@preact/signals";
import { useState } from "preact/hooks";

/** What has been typed into a field, and the value that it had when the typing began. */
export interface Draft {
  readonly text: string;
  readonly began: string;
  readonly failed?: boolean;
}

/** A field's draft, and how its saving stands. */
export interface Typing {
  readonly draft: Signal<Draft | null>;
  savesUnderWay: number;
  /** Saves the draft again. It is set while the last save has failed. */
  retry: (() => Promise<void>) | null;
  /** Retries in a row that failed with the connection up. */
  refusals: number;
}

/** A server that is only just back may turn down what it will take later. After so many, it is the writer's to see to. */
const MOST_REFUSALS = 3;

const keptTyping = new Map<string, Typing>();

function newTyping(): Typing {
  return { draft: signal(null), savesUnderWay: 0, retry: null, refusals: 0 };
}

/** With a name it outlasts its field. A save that is answered later then still finds it, reopened or not. */
export function useTyping(name: string | undefined): Typing {
  const [own] = useState(newTyping);
  if (name === undefined) return own;
  const kept = keptTyping.get(name) ?? newTyping();
  keptTyping.set(name, kept);
  return kept;
}

const formsKept: (() => boolean)[] = [];

/** For a form whose draft outlasts its dialog, but would not outlast the page. */
export function guardDraft(isBegun: () => boolean): void {
  formsKept.push(isBegun);
}

export function hasUnsaved(): boolean {
  if (formsKept.some((isBegun) => isBegun())) return true;
  return [...keptTyping.values()].some(({ retry, draft }) => retry && draft.peek());
}

export async function saveUnsaved(isOnline: () => boolean): Promise<void> {
  for (const typing of keptTyping.values()) {
    const { retry, refusals } = typing;
    if (!retry || refusals >= MOST_REFUSALS) continue;
    await retry();
    if (typing.retry && isOnline()) typing.refusals += 1;
  }
}
