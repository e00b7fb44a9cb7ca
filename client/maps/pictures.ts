import { type Signal, signal } from "@preact/signals";
import type { Id } from "../../shared/model/basics.ts";
import { fetchFile, isRefusal } from "../net/api.ts";
import { entry, replayedMoment } from "../table/session.ts";

export const RETRY_MS = 3000;

const urls = new Map<Id, Signal<string | undefined>>();

async function load(id: Id, url: Signal<string | undefined>): Promise<void> {
  const moment = replayedMoment();
  const query = moment ? `?scene=${moment.scene}&at=${moment.at}` : "";
  try {
    url.value = URL.createObjectURL(await fetchFile(entry().pass, `pictures/${id}${query}`));
  } catch (error) {
    // One that was refused went out of view on its way here, or is gone. It is asked for again only when it is drawn.
    setTimeout(() => void (isRefusal(error) ? urls.delete(id) : load(id, url)), RETRY_MS);
  }
}

/** The address of a portrait or a handout's picture, once it has come. Whatever reads this is drawn again then. */
export function pictureUrl(id: Id | null | undefined): string | undefined {
  if (!id) return undefined;
  const url = urls.get(id) ?? signal<string | undefined>(undefined);
  if (!urls.has(id)) void load(id, url);
  urls.set(id, url);
  return url.value;
}
