import { Client, type Room, type SeatReservation } from "colyseus.js";
import type { Point } from "../../shared/model/basics.ts";
import { LIMITS } from "../../shared/model/limits.ts";
import type { Intent, Premise, Reply } from "../../shared/protocol/intents.ts";
import { type Reading, viewReader } from "../../shared/protocol/read-view.ts";
import { SyncedState } from "../../shared/protocol/synced.ts";
import type { Crowd } from "../../shared/protocol/wire.ts";
import { CLOSE, type Ping, PROTOCOL_VERSION } from "../../shared/protocol/wire.ts";
import type { News } from "../../shared/view/perceive.ts";
import type { Outlook } from "../../shared/view/viewpoint.ts";
import { ApiError, callTable, isRefusal, type Pass, randomId } from "./api.ts";

const HEARTBEAT_MS = 2000;
const SILENT_BEATS_ALLOWED = 2;
/** A computer's clock that moves this much against a steady one has been set, or has slept. */
const CLOCK_JUMP_MS = 1000;
const JOIN_TIMEOUT_MS = 8000;
const RETRY_MS = [0, 250, 500, 1000];
const LONGEST_RETRY_MS = 2000;
/** How long an unanswered intent is sent again. After that the moment has passed. */
const RESEND_MS = 15_000;
/** What goes round an intent on the wire. */
const ENVELOPE_BYTES = 512;

export const UNANSWERED = "The table did not answer in time. The log will show whether it happened.";
const NOT_SENT = "You are offline, so that was not sent.";

export type Status =
  { readonly kind: "connecting" | "online" | "offline" } | { readonly kind: "refused"; readonly reason: string };

export interface Listener {
  /** `first` marks the whole state that follows each join. */
  onReading(reading: Reading, first: boolean): void;
  onWhisper(news: News): void;
  onPing(ping: Ping): void;
  onStatus(status: Status): void;
  onCrowd?(crowd: Crowd): void;
  /** The server has lost the table's last few changes, so the next reading will be of an earlier moment. */
  onSetBack?(): void;
}

interface Ticket {
  readonly protocol: number;
  readonly reservation: SeatReservation;
  readonly now: number;
}

/** An intent that has had no reply yet. */
interface Errand {
  readonly envelope: object;
  /** The latest sending, and the connection that it went on. Its reply is undefined if none came. */
  attempt?: { readonly room: Room; readonly reply: Promise<Reply | undefined>; abandon(): void };
}

/** One of several processes gives the path by which the proxy reaches it. */
function addressed(reservation: SeatReservation, { origin }: Pass): SeatReservation {
  const path = reservation.publicAddress;
  return path ? { ...reservation, publicAddress: new URL(origin).host + path } : reservation;
}

/** The server drops a connection that sends too much at once. */
export function fitsInMessage(intent: Intent): boolean {
  return new TextEncoder().encode(JSON.stringify(intent)).length + ENVELOPE_BYTES <= LIMITS.messageBytes;
}

function clockSetting(): number {
  return Date.now() - performance.now();
}

function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Stays connected to a table. Colyseus's own reconnection dies with the server's process, so this shows its key and
 * joins afresh each time instead.
 */
export class Connection {
  readonly #pass: Pass;
  readonly #listener: Listener;
  /** Oldest first. */
  readonly #errands = new Set<Errand>();
  #room: Room | undefined;
  #hangUp = (): void => {};
  #closed = false;
  /** The server's clock minus ours. */
  clockOffset = 0;
  /** How much further ahead the server's clock may be, since its reading took time to get here. */
  clockDoubt = 0;
  #outlook: Outlook;

  constructor(pass: Pass, listener: Listener, outlook: Outlook = {}) {
    this.#outlook = outlook;
    this.#pass = pass;
    this.#listener = listener;
    void this.#stayConnected();
  }

  /** Joins again, to look at another scene or through other eyes. */
  look(outlook: Outlook): void {
    this.#outlook = outlook;
    this.#hangUp();
  }

  close(): void {
    this.#closed = true;
    this.#hangUp();
  }

  /** If the line drops before the reply, the same id is sent again, and the server applies it at most once. */
  async send(intent: Intent, premise?: Premise): Promise<Reply> {
    if (!this.#room) return { ok: false, reason: NOT_SENT };
    if (!fitsInMessage(intent))
      return { ok: false, reason: `That is over the limit of ${LIMITS.messageBytes / 1024} KB for one change.` };
    const errand: Errand = { envelope: { id: randomId(), intent, ...(premise && { premise }) } };
    this.#errands.add(errand);
    const reply = await this.#replyTo(errand);
    this.#errands.delete(errand);
    return reply ?? { ok: false, reason: UNANSWERED };
  }

  async #replyTo(errand: Errand): Promise<Reply | undefined> {
    const giveUpAt = Date.now() + RESEND_MS;
    // Another intent may have taken this one along at the last moment, and that sending is still waited for.
    for (; (Date.now() < giveUpAt || errand.attempt) && !this.#closed; await sleep(200)) {
      if (Date.now() < giveUpAt) this.#sendErrands();
      const { attempt } = errand;
      const reply = await attempt?.reply;
      if (reply) return reply;
      if (errand.attempt === attempt) errand.attempt = undefined;
    }
    return undefined;
  }

  /** All go together, in their order. A Cover that overtook its Reveal would leave a secret on show. */
  #sendErrands(): void {
    const room = this.#room;
    if (!room) return;
    for (const errand of this.#errands) {
      if (errand.attempt?.room === room) continue;
      let abandon = (): void => {};
      const reply = new Promise<Reply | undefined>((resolve) => {
        abandon = () => resolve(undefined);
        room.request("intent", errand.envelope, { timeout: 5000 }).then(resolve, abandon);
      });
      errand.attempt = { room, reply, abandon };
    }
  }

  /** Speaks in the spectators' chat. */
  async say(remark: { name: string; text: string; secret: string }): Promise<Reply> {
    const reply = await this.#room?.request("say", remark, { timeout: 5000 }).catch(() => undefined);
    return reply ?? { ok: false, reason: NOT_SENT };
  }

  ping(at: Point, pulls = false): void {
    this.#room?.send(pulls ? "pull" : "ping", at);
  }

  showLine(start: Point, end: Point): void {
    this.#room?.send("line", [start, end]);
  }

  async #stayConnected(): Promise<void> {
    for (let failures = 0; !this.#closed; failures++) {
      try {
        await this.#visit(() => {
          failures = 0;
        });
      } catch (error) {
        if (isRefusal(error)) {
          this.#listener.onStatus({ kind: "refused", reason: error.message });
          return;
        }
      }
      if (this.#closed) return;
      this.#listener.onStatus({ kind: "offline" });
      await sleep(RETRY_MS[failures] ?? LONGEST_RETRY_MS);
    }
  }

  /** One connection, from its ticket until it ends. */
  async #visit(onJoined: () => void): Promise<void> {
    const outlook = this.#outlook;
    const askedAt = Date.now();
    const ticket = await callTable<Ticket>(this.#pass, "connections", outlook);
    if (ticket.protocol !== PROTOCOL_VERSION)
      throw new ApiError(409, "The server has been upgraded. Reload this page.");
    this.clockOffset = ticket.now - Date.now();
    this.clockDoubt = Date.now() - askedAt;

    const joining = new Client(this.#pass.origin).consumeSeatReservation(
      addressed(ticket.reservation, this.#pass),
      SyncedState,
    );
    const room = await Promise.race([joining, sleep(JOIN_TIMEOUT_MS)]);
    if (!room) {
      void joining.then(
        (late) => late.leave(false),
        () => {},
      );
      return;
    }
    room.reconnection.enabled = false;
    // `look` may have been called while there was nothing to hang up.
    if (outlook === this.#outlook) {
      this.#listenTo(room, onJoined);
      await this.#untilLost(room);
    }
    this.#room = undefined;
    // A frozen server never closes its end, and waiting out its answers would waste the new countdown.
    for (const { attempt } of this.#errands) attempt?.abandon();
    room.removeAllListeners();
    room.connection.close();
  }

  #listenTo(room: Room, onJoined: () => void): void {
    const read = viewReader();
    const onState = (state: SyncedState): void => {
      const reading = read(state);
      if (!reading) return;
      const first = this.#room !== room;
      this.#room = room;
      this.#listener.onReading(reading, first);
      if (!first) return;
      onJoined();
      this.#listener.onStatus({ kind: "online" });
    };
    room.onStateChange(onState);
    room.onMessage("whisper", (news: News) => this.#listener.onWhisper(news));
    room.onMessage("crowd", (crowd: Crowd) => this.#listener.onCrowd?.(crowd));
    room.onMessage("ping", (ping: Ping) => this.#listener.onPing(ping));
  }

  /**
   * A network can die without closing the socket, so silence counts as well as a goodbye. So does a jump of our clock,
   * which would make orders look late and countdowns wrong until the server's is read again.
   */
  async #untilLost(room: Room): Promise<void> {
    let heartbeat: ReturnType<typeof setInterval> | undefined;
    await new Promise<void>((resolve) => {
      let silentBeats = 0;
      const setting = clockSetting();
      heartbeat = setInterval(() => {
        const hasClockJumped = Math.abs(clockSetting() - setting) > CLOCK_JUMP_MS;
        if (++silentBeats > SILENT_BEATS_ALLOWED || hasClockJumped) resolve();
        room.ping(() => {
          silentBeats = 0;
        });
      }, HEARTBEAT_MS);
      room.onLeave((code) => {
        if (code === CLOSE.setBack) this.#listener.onSetBack?.();
        resolve();
      });
      this.#hangUp = resolve;
      if (this.#closed) resolve();
    });
    clearInterval(heartbeat);
  }
}
