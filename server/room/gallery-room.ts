import type { Client } from "colyseus";
import { clamp } from "../../shared/model/basics.ts";
import { claimedSeat, type SeatClaim, type Table } from "../../shared/model/table.ts";
import type { Reply } from "../../shared/protocol/intents.ts";
import { CLOSE, type Crowd } from "../../shared/protocol/wire.ts";
import type { News } from "../../shared/view/perceive.ts";
import type { View } from "../../shared/view/project.ts";
import { GROUPS_SCENE } from "../../shared/view/viewpoint.ts";
import type { Speaker } from "../gallery/chat.ts";
import { GalleryChat } from "../gallery/chat.ts";
import type { Follower } from "../gallery/follower.ts";
import { reportFault } from "../report.ts";
import { ViewingRoom } from "./viewing-room.ts";

/** Up to this many spectators get each action at once. More get several together, a millisecond's wait for each of them. */
const SMALL_CROWD = 32;
const [SHORTEST_BATCH_MS, LONGEST_BATCH_MS] = [100, 750];
const CROWD_NEWS_MS = 300;

export interface GalleryOptions {
  readonly follower: Follower;
  onGone(): void;
}

/** Where spectators connect. It is fed committed records, and has no way to submit anything. */
export class GalleryRoom extends ViewingRoom {
  #follower!: Follower;
  #onGone = (): void => {};
  readonly #chat = new GalleryChat();
  readonly #speakers = new Map<Client, Speaker>();
  readonly #gmSeats = new Map<Client, SeatClaim>();
  /** As they last changed while this room was open. A place reserved before then may no longer be its holder's. */
  #latestSeats: Table["seats"] | undefined;
  #unshown: News[] = [];
  #batch: NodeJS.Timeout | undefined;
  #crowdNews: NodeJS.Timeout | undefined;
  #toldUpTo = 0;

  override onCreate({ follower, onGone }: GalleryOptions): void {
    this.#follower = follower;
    this.#onGone = onGone;
    this.openDoors();
    this.onMessage("intent", (): Reply => ({ ok: false, reason: "Spectators watch, and can change nothing." }));
    this.onMessage("say", (client, message: unknown) => this.#onSay(client, message));
    follower.start({
      onAdvance: (news) => this.#onAdvance(news),
      onTerms: () => this.#tellCrowdSoon(),
      onSeats: (seats) => this.#dismissFormerGms(seats),
      onPing: (ping, from) => this.point(follower.table, ping, from),
      onEnd: (code) => {
        onGone();
        // Colyseus cannot close a room from inside its own `onCreate`.
        setImmediate(() => void this.disconnect(code));
      },
    });
  }

  override onDispose(): void {
    this.#follower.stop();
    clearTimeout(this.#batch);
    clearTimeout(this.#crowdNews);
    this.#onGone();
  }

  /** A GM comes here to read and keep order in the chat. */
  override onJoin(client: Client, { seat }: { seat: SeatClaim | null }): void {
    if (seat && this.#latestSeats && claimedSeat(this.#latestSeats, seat)?.role !== "gm")
      throw new Error("You are no longer a GM at this table.");
    this.admit(client, { audience: "spectators", scene: GROUPS_SCENE });
    this.#speakers.set(client, { isGm: seat !== null, spokeAt: 0 });
    if (seat !== null) this.#gmSeats.set(client, seat);
    client.send("crowd", this.#crowd(0));
    this.#tellCrowdSoon();
  }

  override onLeave(client: Client): void {
    super.onLeave(client);
    this.#speakers.delete(client);
    this.#gmSeats.delete(client);
    this.#tellCrowdSoon();
  }

  protected viewFor(): View {
    return this.#follower.view();
  }

  protected override isCrowded(): boolean {
    return this.clients.length > SMALL_CROWD;
  }

  /** Whether they may come back is for the route that checks keys to say. */
  #dismissFormerGms(seats: Table["seats"]): void {
    this.#latestSeats = seats;
    for (const [client, seat] of this.#gmSeats) {
      if (claimedSeat(seats, seat)?.role === "gm") continue;
      this.#speakers.delete(client);
      this.dismiss(client, CLOSE.rejoin);
    }
  }

  #onAdvance(news: News | undefined): void {
    if (news) this.#unshown.push(news);
    if (this.isCrowded()) this.#showSoon();
    else this.#showNow();
  }

  #showSoon(): void {
    this.#batch ??= setTimeout(
      () => {
        this.#batch = undefined;
        if (this.outbox.isBusy) this.#showSoon();
        else this.#showNow();
      },
      clamp(this.clients.length, SHORTEST_BATCH_MS, LONGEST_BATCH_MS),
    );
  }

  #showNow(): void {
    const news = this.#unshown;
    this.#unshown = [];
    try {
      this.show(
        () => this.viewFor(),
        () => news,
      );
    } catch (error) {
      reportFault("showing a table to spectators", error);
    }
  }

  #crowd(after: number): Crowd {
    const { terms } = this.#follower;
    return {
      ...terms,
      viewers: [...this.#speakers.values()].filter(({ isGm }) => !isGm).length,
      remarks: this.#chat.since(after, terms),
    };
  }

  #tellCrowdSoon(): void {
    this.#crowdNews ??= setTimeout(() => {
      this.#crowdNews = undefined;
      this.broadcast("crowd", this.#crowd(this.#toldUpTo));
      this.#toldUpTo = this.#chat.lastAt;
    }, CROWD_NEWS_MS + this.clients.length);
  }

  #onSay(client: Client, message: unknown): Reply {
    const speaker = this.#speakers.get(client);
    const reply: Reply = speaker
      ? this.#chat.say(speaker, message, this.#follower.terms)
      : { ok: false, reason: "You are not in the gallery." };
    if (reply.ok) this.#tellCrowdSoon();
    return reply;
  }
}
