import { StateView } from "@colyseus/schema";
import { type Client, Room } from "colyseus";
import type { Table } from "../../shared/model/table.ts";
import { AudienceNode, SyncedState } from "../../shared/protocol/synced.ts";
import type { Ping } from "../../shared/protocol/wire.ts";
import { viewWriter } from "../../shared/protocol/write-view.ts";
import type { Audience } from "../../shared/view/knowledge.ts";
import { eyesOf } from "../../shared/view/knowledge.ts";
import type { News } from "../../shared/view/perceive.ts";
import type { View } from "../../shared/view/project.ts";
import type { Viewpoint } from "../../shared/view/viewpoint.ts";
import { GROUPS_SCENE, viewpointKey } from "../../shared/view/viewpoint.ts";
import { Allowance } from "../guards/allowance.ts";
import { gateMessages } from "../guards/message-gate.ts";
import { Outbox } from "./outbox.ts";

const IDLE_PATCH_MS = 60_000;

interface Feed {
  readonly viewpoint: Viewpoint;
  readonly clients: Set<Client>;
  /** Shared by the audience's clients, so that each patch is encoded once. */
  readonly stateView: StateView;
  readonly write: ReturnType<typeof viewWriter>;
}

/** What the players' room and the gallery have in common: showing a table, one subtree for each viewpoint. */
export abstract class ViewingRoom extends Room<{ state: SyncedState }> {
  override state = new SyncedState();
  protected readonly outbox = new Outbox(() => this.isCrowded());
  readonly #feeds = new Map<string, Feed>();

  protected abstract viewFor(viewpoint: Viewpoint): View;

  protected isCrowded(): boolean {
    return false;
  }

  protected openDoors(): void {
    // Patches go out right after each commit. With no timer at all, Colyseus would tick each room 60 times a second.
    this.patchRate = IDLE_PATCH_MS;
    // Without this, Colyseus drops a client that sends a message it does not know.
    this.onMessage("*", () => {});
  }

  protected admit(client: Client, viewpoint: Viewpoint, allowance = new Allowance()): void {
    const feed = this.#feeds.get(viewpointKey(viewpoint)) ?? this.#openFeed(viewpoint);
    this.outbox.serve(client);
    gateMessages(client, allowance);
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
  protected point(table: Table, ping: Ping, from: Viewpoint): void {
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

  protected show(viewFor: (viewpoint: Viewpoint) => View, newsFor: (audience: Audience) => readonly News[]): void {
    for (const { viewpoint, write } of this.#feeds.values()) write(viewFor(viewpoint), newsFor(viewpoint.audience));
    this.broadcastPatch();
  }

  #openFeed(viewpoint: Viewpoint): Feed {
    const key = viewpointKey(viewpoint);
    const node = new AudienceNode();
    const feed = { viewpoint, clients: new Set<Client>(), stateView: new StateView(), write: viewWriter(node) };
    feed.write(this.viewFor(viewpoint));
    this.state.audiences.set(key, node);
    feed.stateView.add(node);
    this.#feeds.set(key, feed);
    // Joiners are sent the whole state, so the new subtree need not follow it again as a patch.
    this.broadcastPatch();
    feed.stateView.changes.clear();
    return feed;
  }
}
