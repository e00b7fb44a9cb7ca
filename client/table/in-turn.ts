import type { Intent } from "../../shared/protocol/intents.ts";
import { send } from "./session.ts";

let last = Promise.resolve(true);

/**
 * Some things are sent whole, and on a slow line a second edit is made before the first has come back. So such edits go
 * one at a time, each put together from the table as it then is.
 */
export function sendInTurn(intentNow: () => Intent): Promise<boolean> {
  last = last.then(() => send(intentNow()));
  return last;
}

/** Whatever acts on such edits waits for them, or it would overtake those that are still queued. */
export async function editsUnderWay(): Promise<void> {
  await last;
}
