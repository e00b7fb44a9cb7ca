import type { Reading } from "../../shared/protocol/read-view.ts";
import type { Bookmark } from "../../shared/replay/wire.ts";
import { pathTo } from "../net/addresses.ts";
import { messageOf, UNREACHABLE } from "../net/api.ts";
import type { Status } from "../net/connection.ts";
import { Connection } from "../net/connection.ts";
import { notify } from "../table/notice.ts";
import { entry, lookAt } from "../table/session.ts";

const REWIND_WARNING = [
  "Rewind the live table to this moment?",
  "Scenes that the party has been to since go back to just before it came, and changes to The world go back too. New scenes, contacts and planes are kept.",
  "Redo brings it all back, until something new happens.",
].join("\n\n");

export function liveAddress(): string {
  return pathTo(entry().place) + location.hash;
}

/** Joins the live table just for this, looking at the fight's scene. Resolves to whether the group is in that scene. */
function joinAndRewind({ scene, at }: Bookmark): Promise<boolean> {
  return new Promise((resolve, reject) => {
    let isSent = false;
    function fail(reason: string): void {
      connection.close();
      reject(new Error(reason));
    }
    async function onReading({ view }: Reading): Promise<void> {
      if (isSent) return;
      isSent = true;
      // Asking for a scene that is gone gets the group's, which must not be rewound in its place.
      if (view.activeScene !== scene) return fail("This fight's scene has been deleted.");
      const reply = await connection.send({ type: "rewind", to: at });
      if (!reply.ok) return fail(reply.reason);
      connection.close();
      resolve(view.sceneList.some(({ id, active }) => id === scene && active));
    }
    function onStatus(status: Status): void {
      if (status.kind === "refused") fail(status.reason);
      else if (status.kind === "offline" && !isSent) fail(UNREACHABLE);
    }
    const listener = { onReading, onStatus, onWhisper() {}, onPing() {} };
    const connection = new Connection(entry().pass, listener, { scene });
  });
}

/** Takes the live table back to a moment, and the GM to the live table. */
export async function rewindTable(moment: Bookmark): Promise<void> {
  if (!confirm(REWIND_WARNING)) return;
  try {
    const isGroupThere = await joinAndRewind(moment);
    lookAt(isGroupThere ? undefined : moment.scene);
    location.assign(liveAddress());
  } catch (error) {
    notify(`The table was not rewound. ${messageOf(error)}`);
  }
}
