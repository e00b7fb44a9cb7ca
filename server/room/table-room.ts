import type { Client } from "colyseus";
import * as z from "zod";
import { lookUp, sameData } from "../../shared/model/basics.ts";
import { claimedSeat, type SeatClaim } from "../../shared/model/table.ts";
import { envelope, type Reply } from "../../shared/protocol/intents.ts";
import { describeProblem, square } from "../../shared/protocol/values.ts";
import type { Ping } from "../../shared/protocol/wire.ts";
import { CLOSE } from "../../shared/protocol/wire.ts";
import { newsFor } from "../../shared/view/perceive.ts";
import type { View } from "../../shared/view/project.ts";
import type { Outlook, Viewpoint } from "../../shared/view/viewpoint.ts";
import { viewpointOf } from "../../shared/view/viewpoint.ts";
import { Allowance } from "../guards/allowance.ts";
import type { TableHost, Update } from "../table/host.ts";
import { CLOSED } from "../table/host.ts";
import type { Lease } from "../table/open-tables.ts";
import type { Request } from "../table/scribe.ts";
import { ViewingRoom } from "./viewing-room.ts";

const PING_GAP_MS = 200;

/** The messages that point at the map, each read as a ping. */
const POINTING = {
  ping: square.transform((at) => ({ at, pulls: false })),
  pull: square.transform((at) => ({ at, pulls: true })),
  line: z.tuple([square, square]).transform(([start, at]) => ({ start, at, pulls: false })),
};

export interface TableRoomOptions {
  /** A process creates only its own rooms, so options can be live objects. */
  readonly lease: Lease;
  onGone(): void;
}

interface Sitter {
  readonly seat: SeatClaim;
  readonly outlook: Outlook;
  readonly viewpoint: Viewpoint;
  pingedAt: number;
}

/** MessagePack can carry `undefined`, dates and more. What is stored is JSON, so that is what gets checked. */
function asJson(message: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(message));
  } catch {
    return undefined;
  }
}

/** Where GMs and players connect: intents in, patches out. */
export class TableRoom extends ViewingRoom {
  readonly #sitters = new Map<Client, Sitter>();
  /** By seat, so that neither a second tab nor joining again earns more messages. */
  readonly #allowances = new Map<string, Allowance>();

  host!: TableHost;
  #cleanUp = (): void => {};

  override onCreate({ lease, onGone }: TableRoomOptions): void {
    const { host } = lease;
    this.host = host;
    this.openDoors();
    const update = (next: Update): void => this.#onUpdate(next);
    const ping = (where: Ping, from: Viewpoint): void => this.point(host.table, where, from);
    const closed = ({ hasLostRecords } = { hasLostRecords: false }): void =>
      void this.disconnect(hasLostRecords ? CLOSE.setBack : CLOSE.rejoin);
    // The players are shown each update before it goes to the gallery.
    host.prependListener("update", update).on("ping", ping).on("closed", closed);
    // It can close while the room is being made, and Colyseus cannot close a room from inside its own `onCreate`.
    if (host.isClosed) setImmediate(closed);
    this.#cleanUp = () => {
      host.off("update", update).off("ping", ping).off("closed", closed);
      lease.release();
      onGone();
    };

    this.onMessage("intent", (client, message: unknown) => this.#onIntent(client, message));
    for (const [type, shape] of Object.entries(POINTING))
      this.onMessage(type, (client, message: unknown) => this.#onPing(client, shape.safeParse(message).data));
  }

  /** The seat was checked against its key when the place in this room was reserved. */
  override onJoin(client: Client, options: { seat: SeatClaim; outlook: Outlook }): void {
    const seat = claimedSeat(this.host.table.seats, options.seat);
    if (!seat) throw new Error("You no longer have a seat at this table.");
    const { outlook } = options;
    const viewpoint = viewpointOf(this.host.table, seat, outlook);
    const allowance = this.#allowances.get(seat.id) ?? new Allowance();
    this.#allowances.set(seat.id, allowance);
    this.admit(client, viewpoint, allowance);
    this.#sitters.set(client, { seat: options.seat, outlook, viewpoint, pingedAt: 0 });
    this.host.arrive(seat.id);
  }

  override onLeave(client: Client): void {
    super.onLeave(client);
    const sitter = this.#sitters.get(client);
    if (!sitter) return;
    this.#sitters.delete(client);
    this.host.leave(sitter.seat.id);
  }

  override onDispose(): void {
    this.#cleanUp();
  }

  protected viewFor(viewpoint: Viewpoint): View {
    return this.host.current().viewFor(viewpoint);
  }

  #onUpdate(update: Update): void {
    const hasWhispers = update.heard.some(({ to }) => to.some((reader) => reader.startsWith("seat:")));
    for (const [client, { seat: claim, outlook, viewpoint }] of this.#sitters) {
      const seat = claimedSeat(update.table.seats, claim);
      if (!seat || !sameData(viewpointOf(update.table, seat, outlook), viewpoint)) {
        this.dismiss(client, lookUp(update.table.seats, claim.id) ? CLOSE.rejoin : CLOSE.revoked);
      } else if (hasWhispers) {
        const whisper = newsFor(update.at, update.heard, [`seat:${seat.id}`]);
        if (whisper) client.send("whisper", whisper);
      }
    }
    this.show(update.viewFor, (audience) => {
      const news = newsFor(update.at, update.heard, [audience]);
      return news ? [news] : [];
    });
  }

  /** With no reply, the client sends the intent again once it has rejoined. */
  async #onIntent(client: Client, message: unknown): Promise<Reply | undefined> {
    const sitter = this.#sitters.get(client);
    if (!sitter) return { ok: false, reason: "You are not connected to a seat." };
    if (!claimedSeat(this.host.table.seats, sitter.seat)) return undefined;
    if (sitter.outlook.as)
      return { ok: false, reason: "You are looking through a player's eyes. Go back to your own to act." };
    const parsed = envelope.safeParse(asJson(message));
    if (!parsed.success) return { ok: false, reason: describeProblem(parsed.error) };
    const { id, intent, premise } = parsed.data;
    const reply = await this.host.submit(
      { seat: sitter.seat.id, scene: sitter.viewpoint.scene, intent, premise } as Request,
      id,
    );
    return reply === CLOSED ? undefined : reply;
  }

  #onPing(client: Client, ping: Omit<Ping, "from"> | undefined): void {
    const sitter = this.#sitters.get(client);
    const seat = lookUp(this.host.table.seats, sitter?.seat.id);
    if (!sitter || !seat || !ping || Date.now() - sitter.pingedAt < PING_GAP_MS) return;
    sitter.pingedAt = Date.now();
    this.host.emit("ping", { ...ping, from: seat.name, pulls: ping.pulls && seat.role === "gm" }, sitter.viewpoint);
  }
}
