import type { Intent } from "../../shared/protocol/intents.ts";
import { notify } from "./notice.ts";
import { scene, send } from "./session.ts";

let last = Promise.resolve(true);
const underWay = new Set<Promise<boolean>>();

/**
 * Some things are sent whole, and on a slow line a second edit is made before the first has come back. So such edits go
 * one at a time, each put together from the table as it then is. One that has no intent by then is dropped.
 */
export function sendInTurn(intentNow: () => Intent | undefined): Promise<boolean> {
  const sending = last.then(() => {
    const intent = intentNow();
    return intent !== undefined && send(intent);
  });
  last = sending;
  underWay.add(sending);
  return sending.finally(() => underWay.delete(sending));
}

/** For an edit to the scene on the screen, which may be another by the time that its turn comes. */
export function sendHereInTurn(intentNow: () => Intent | undefined): Promise<boolean> {
  const { id, name } = scene.peek();
  return sendInTurn(() =>
    scene.peek().id === id ? intentNow() : void notify(`You left ${name} before a change to it was saved.`),
  );
}

/** Whatever acts on such edits waits for them, or it would overtake those that are still queued. */
export async function editsAreSaved(): Promise<boolean> {
  return (await Promise.all(underWay)).every(Boolean);
}
