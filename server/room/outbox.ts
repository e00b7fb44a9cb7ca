import type { Client } from "colyseus";
import type { WebSocket } from "ws";
import { memoised } from "../../shared/model/basics.ts";
import { tally } from "../guards/tally.ts";

/** How far a client may fall behind, beyond the largest single message that it has been sent. */
const BACKLOG_BYTES = 2 ** 20;
/** Sends in one turn of the event loop, while there is a crowd. A player's intent waits for no more than these. */
const SLICE = 8;

/** Everything that a room sends passes through here. A client that stops reading is dropped rather than buffered for. */
export class Outbox {
  readonly #isCrowded: () => boolean;
  #waiting: (() => void)[] = [];
  #sent = 0;
  /** Colyseus writes its next patch over the last, so one that waits is copied: once for the whole crowd. */
  readonly #copyOf = memoised((bytes: Uint8Array) => Buffer.from(bytes));

  constructor(isCrowded: () => boolean) {
    this.#isCrowded = isCrowded;
  }

  get isBusy(): boolean {
    return this.#waiting.length > 0;
  }

  serve(client: Client): void {
    const socket = client.ref as unknown as WebSocket;
    const raw = client.raw.bind(client);
    let largest = 0;
    const send: Client["raw"] = (bytes, options, done) => {
      largest = Math.max(largest, bytes.length);
      tally.bytesSent += bytes.length;
      if (socket.bufferedAmount > largest + BACKLOG_BYTES) socket.terminate();
      else raw(bytes, options, done);
    };
    client.raw = (bytes, options, done) => {
      if (!this.isBusy && !this.#isCrowded()) {
        send(bytes, options, done);
        return;
      }
      const copy = this.#copyOf(bytes);
      if (this.#waiting.push(() => send(copy, options, done)) === 1) setImmediate(() => this.#drain());
    };
  }

  #drain(): void {
    for (const send of this.#waiting.slice(this.#sent, this.#sent + SLICE)) send();
    this.#sent += SLICE;
    if (this.#sent < this.#waiting.length) {
      setImmediate(() => this.#drain());
      return;
    }
    this.#waiting = [];
    this.#sent = 0;
  }
}
