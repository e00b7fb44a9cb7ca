import type { Client } from "colyseus";
import type { WebSocket } from "ws";
import { tally } from "../guards/tally.ts";
import { framed, streamUnder } from "./frames.ts";

/** How far a client may fall behind, beyond the largest single message that it has been sent. */
const BACKLOG_BYTES = 2 ** 20;
/** Sends in one turn of the event loop, while there is a crowd. A player's intent waits for no more than these. */
const SLICE = 8;

/** Everything that a room sends passes through here. A client that stops reading is dropped rather than buffered for. */
export class Outbox {
  readonly #isCrowded: () => boolean;
  #waiting: (() => void)[] = [];
  #sent = 0;
  /** Colyseus hands the same bytes to each client of an audience in turn, and they share one frame. */
  #latest: { readonly bytes: Uint8Array; readonly frame: Buffer } | undefined;

  constructor(isCrowded: () => boolean) {
    this.#isCrowded = isCrowded;
  }

  get isBusy(): boolean {
    return this.#waiting.length > 0;
  }

  serve(client: Client): void {
    const socket = client.ref as unknown as WebSocket;
    const stream = streamUnder(socket);
    let largest = 0;
    function send(frame: Buffer, done: (() => void) | undefined): void {
      largest = Math.max(largest, frame.length);
      tally.bytesSent += frame.length;
      if (stream.writableLength > largest + BACKLOG_BYTES) socket.terminate();
      if (socket.readyState === socket.OPEN) stream.write(frame, done);
      else done?.();
    }
    client.raw = (bytes, _options, done) => {
      const frame = this.#frameOf(bytes);
      if (!this.isBusy && !this.#isCrowded()) send(frame, done);
      else if (this.#waiting.push(() => send(frame, done)) === 1) setImmediate(() => this.#drain());
    };
  }

  #frameOf(bytes: Uint8Array): Buffer {
    if (this.#latest?.bytes !== bytes) this.#latest = { bytes, frame: framed(bytes) };
    return this.#latest.frame;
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
