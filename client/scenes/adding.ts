import { sameData } from "../../shared/model/basics.ts";
import type { Intent } from "../../shared/protocol/intents.ts";
import { closeDialog } from "../table/screen.ts";
import { lookAt, send, view } from "../table/session.ts";
import { oncePerClick } from "../ui/double-clicks.ts";

let last: { intent?: Intent; send(intent: Intent): Promise<boolean | undefined> } = { send };

/** A double click must not make two maps. */
async function sendOnce(intent: Intent): Promise<boolean> {
  if (!sameData(last.intent, intent)) last = { intent, send: oncePerClick(send) };
  return (await last.send(intent)) ?? false;
}

/** Sends an intent that makes a scene, and takes this screen there. Resolves to whether it was accepted. */
export async function addAndVisit(intent: Intent): Promise<boolean> {
  const known = view.value.sceneList.map(({ id }) => id);
  if (!(await sendOnce(intent))) return false;
  const added = view.value.sceneList.find(({ id }) => !known.includes(id));
  if (added) lookAt(added.id);
  closeDialog();
  return true;
}

/** Sends an intent that moves the group, and follows them. */
export async function moveGroup(intent: Intent): Promise<boolean> {
  const accepted = await sendOnce(intent);
  if (accepted) lookAt();
  return accepted;
}
