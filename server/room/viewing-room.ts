import { StateView } from "@colyseus/schema";
import { type Client, Room } from "colyseus";
import { AudienceNode, SyncedState, viewWriter } from "../../shared/protocol/synced.ts";
import { CLOSE, type Ping } from "../../shared/protocol/wire.ts";
import { eyesOf } from "../../shared/view/knowledge.ts";
import { entriesFor } from "../../shared/view/perceive.ts";
import type { Viewpoint } from "../../shared/view/viewpoint.ts";
import { GROUPS_SCENE, viewpointKey } from "../../shared/view/viewpoint.ts";
import type { TableHost, Update } from "../table/host.ts";
import type { Lease } from "../table/open-tables.ts";

export interface RoomOptions {
  /** Only the server creates rooms, so options can be live objects. */
  readonly lease: Lease;
  onGone(): void;
}

interface Feed {
  readonly viewpoint: Viewpoint;
  readonly clients: Set<Client>;
  /** Shared by the audience's clients, so that each patch is encoded once. */
  readonly stateView: StateView;
  readonly write: ReturnType<typeof viewWriter>;
}

/** What the players' room and the gallery have in common: showing a host's table, one subtree for each audience. */
export abstract class ViewingRoom extends Room<{ state: SyncedState }> {
  override state = new SyncedState();
  protected host!: TableHost;
  readonly #feeds = new Map<string, Feed>();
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
    const ping = (where: Ping, from: Viewpoint): void => this.#point(where, from);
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

  protected admit(client: Client, viewpoint: Viewpoint): void {
    const feed = this.#feeds.get(viewpointKey(viewpoint)) ?? this.#openFeed(viewpoint);
    feed.clients.add(client);
    client.view = feed.stateView;
  }

  /** A view cannot be swapped under a live client, so it loses the old one now and rejoins for the new. */
  protected dismiss(client: Client, code: number): void {
    this.#unfeed(client);
    client.view = undefined;
    client.leave(code);
  }

  override onLeave(client: Client): void {
    this.#unfeed(client);
  }

  /** A ping stays in its scene, and a player's is not for their rivals. */
  #point(ping: Ping, from: Viewpoint): void {
    const { table } = this.host;
    for (const {
      viewpoint: { audience, scene },
      clients,
    } of this.#feeds.values()) {
      const side = eyesOf(table, audience);
      const isWithin = from.audience === "gm" || side === undefined || from.audience === `side:${side}`;
      if (!isWithin || (scene === GROUPS_SCENE ? table.activeScene : scene) !== from.scene) continue;
      for (const client of clients) client.send("ping", ping);
    }
  }

  #unfeed(client: Client): void {
    for (const [key, feed] of this.#feeds) {
      if (!feed.clients.delete(client) || feed.clients.size > 0) continue;
      this.#feeds.delete(key);
      this.state.audiences.delete(key);
    }
  }

  protected show({ viewFor, heard, at }: Update): void {
    for (const { viewpoint, write } of this.#feeds.values()) {
      const entries = entriesFor(heard, [viewpoint.audience]);
      write(viewFor(viewpoint), entries.length > 0 ? [{ at, entries }] : []);
    }
    this.broadcastPatch();
  }

  #openFeed(viewpoint: Viewpoint): Feed {
    const key = viewpointKey(viewpoint);
    const node = new AudienceNode();
    const feed = { viewpoint, clients: new Set<Client>(), stateView: new StateView(), write: viewWriter(node) };
    feed.write(this.host.current().viewFor(viewpoint));
    this.state.audiences.set(key, node);
    feed.stateView.add(node);
    this.#feeds.set(key, feed);
    // Joiners are sent the whole state, so the new subtree need not follow it again as a patch.
    this.broadcastPatch();
    feed.stateView.changes.clear();
    return feed;
  }
}
