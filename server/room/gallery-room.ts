import type { Client } from "colyseus";
import type { Reply } from "../../shared/protocol/intents.ts";
import { CLOSE } from "../../shared/protocol/wire.ts";
import { GROUPS_SCENE } from "../../shared/view/viewpoint.ts";
import { reportFault } from "../report.ts";
import type { Update } from "../table/host.ts";
import { type RoomOptions, ViewingRoom } from "./viewing-room.ts";

/** Where spectators connect. It has no way to submit anything. */
export class GalleryRoom extends ViewingRoom {
  readonly #dismiss = (): void => void this.disconnect(CLOSE.revoked);

  override onCreate(options: RoomOptions): void {
    super.onCreate(options);
    this.onMessage("intent", (): Reply => ({ ok: false, reason: "Spectators watch, and can change nothing." }));
    this.host.on("spectators-revoked", this.#dismiss);
  }

  override onDispose(): void {
    this.host.off("spectators-revoked", this.#dismiss);
    super.onDispose();
  }

  override onJoin(client: Client): void {
    this.admit(client, { audience: "spectators", scene: GROUPS_SCENE });
  }

  /** The players' patch is on the wire before this one is made. */
  protected onUpdate(update: Update): void {
    queueMicrotask(() => {
      try {
        this.show(update);
      } catch (error) {
        reportFault("showing a table to spectators", error);
      }
    });
  }
}
