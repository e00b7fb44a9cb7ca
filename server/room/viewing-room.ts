import { StateView } from "@colyseus/schema";
import { type Client, Room } from "colyseus";
import { AudienceNode, SyncedState, viewWriter } from "../../shared/protocol/synced.ts";
import { CLOSE, type Ping } from "../../shared/protocol/wire.ts";
import type { Audience } from "../../shared/view/knowledge.ts";
import { entriesFor } from "../../shared/view/perceive.ts";
import type { TableHost, Update } from "../table/host.ts";
import type { Lease } from "../table/open-tables.ts";

export interface RoomOptions {
  /** Only the server creates rooms, so options can be live objects. */
  readonly lease: Lease;
  onGone(): void;
}

interface Feed {
  /** Shared by the audience's clients, so that each patch is encoded once. */
  readonly stateView: StateView;
  readonly write: ReturnType<typeof viewWriter>;
}

/** What the players' room and the gallery have in common: showing a host's table, one subtree for each audience. */
export abstract class ViewingRoom extends Room<{ state: SyncedState }> {
  override state = new SyncedState();
  protected host!: TableHost;
  readonly #feeds = new Map<Audience, Feed>();
  #cleanUp = (): void => {};

  protected abstract onUpdate(update: Update): void;

  override onCreate({ lease, onGone }: RoomOptions): void {
    const { host } = lease;
    this.host = host;
    // Patches go out right after each commit instead of on a timer.
    this.patchRate = null;
    // Without this, Colyseus drops a client that sends a message it does not know.
    this.onMessage("*", () => {});

    const update = (next: Update): void => this.onUpdate(next);
    const ping = (where: Ping): void => this.broadcast("ping", where);
    const closed = (): void => void this.disconnect(CLOSE.rejoin);
    host.on("update", update).on("ping", ping).on("closed", closed);
    this.#cleanUp = () => {
      host.off("update", update).off("ping", ping).off("closed", closed);
      lease.release();
      onGone();
    };
  }

  override onDispose(): void {
    this.#cleanUp();
  }

  protected admit(client: Client, audience: Audience): void {
    client.view = (this.#feeds.get(audience) ?? this.#openFeed(audience)).stateView;
  }

  protected show({ viewFor, heard, at }: Update): void {
    for (const [audience, { write }] of this.#feeds) {
      const entries = entriesFor(heard, [audience]);
      write(viewFor(audience), entries.length > 0 ? [{ at, entries }] : []);
    }
    this.broadcastPatch();
  }

  #openFeed(audience: Audience): Feed {
    const node = new AudienceNode();
    const feed = { stateView: new StateView(), write: viewWriter(node) };
    feed.write(this.host.current().viewFor(audience));
    this.state.audiences.set(audience, node);
    feed.stateView.add(node);
    this.#feeds.set(audience, feed);
    // Joiners are sent the whole state, so the new subtree need not follow it again as a patch.
    this.broadcastPatch();
    feed.stateView.changes.clear();
    return feed;
  }
}
