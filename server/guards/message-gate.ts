import { decode } from "@colyseus/schema";
import { type Client, getMessageBytes, Protocol, ResponseStatus } from "colyseus";
import type { WebSocket } from "ws";
import { TRAFFIC } from "../../shared/model/limits.ts";
import type { Reply } from "../../shared/protocol/intents.ts";
import type { Allowance } from "./allowance.ts";
import { guardSettings } from "./settings.ts";
import { noteTurnedAway, tally } from "./tally.ts";

/** The rest of a frame's first byte is flags. */
const KIND_BITS = 0x1f;
/** Requests that are being timed for one client. One that never gets an answer would otherwise be kept for good. */
const MOST_TIMED = 1000;
const INVALID_DATA = 1007;

const TOO_FAST: Reply = {
  ok: false,
  reason: `You are sending more than ${TRAFFIC.messagesASecond} messages a second, so that did not happen. Slow down.`,
};

function kindOf(frame: Uint8Array): number {
  return (frame[0] ?? 0) & KIND_BITS;
}

function requestIdIn(frame: Uint8Array): number {
  return decode.number(frame, { offset: 1 });
}

function timeAnswers(client: Client, onAnswer: (seconds: number) => void): (request: Uint8Array) => void {
  const askedAt = new Map<number, number>();
  const raw = client.raw.bind(client);
  client.raw = (frame, options, done) => {
    const start = kindOf(frame) === Protocol.ROOM_RESPONSE ? askedAt.get(requestIdIn(frame)) : undefined;
    if (start !== undefined) {
      askedAt.delete(requestIdIn(frame));
      onAnswer((performance.now() - start) / 1000);
    }
    raw(frame, options, done);
  };
  return (request) => {
    if (askedAt.size < MOST_TIMED) askedAt.set(requestIdIn(request), performance.now());
  };
}

/**
 * Stands between a client's socket and its room, so a frame is counted before it is decoded. Colyseus's own limit
 * drops a fast client without a word. Whatever a frame makes Colyseus throw ends here too, and not the process.
 */
export function gateMessages(client: Client, allowance: Allowance): void {
  const socket = client.ref as unknown as WebSocket;
  const { isLimited } = guardSettings();
  const startTiming = tally.onAnswer && timeAnswers(client, tally.onAnswer);

  function lets(frame: Buffer): boolean {
    const kind = kindOf(frame);
    // A page that hears no answer to its heartbeat hangs up.
    if (kind === Protocol.PING || kind === Protocol.JOIN_ROOM || kind === Protocol.LEAVE_ROOM) return true;
    tally.messages++;
    const isAsking = kind === Protocol.ROOM_REQUEST;
    if (isLimited && !allowance.spend(frame.length, performance.now())) {
      noteTurnedAway("messages");
      if (isAsking)
        client.raw(getMessageBytes[Protocol.ROOM_RESPONSE](requestIdIn(frame), ResponseStatus.OK, TOO_FAST));
      return false;
    }
    if (isAsking) startTiming?.(frame);
    return true;
  }

  const emit = socket.emit.bind(socket);
  socket.emit = (event: string | symbol, ...details: unknown[]): boolean => {
    if (event !== "message") return emit(event, ...details);
    try {
      return lets(details[0] as Buffer) && emit(event, ...details);
    } catch (error) {
      noteTurnedAway("unreadable messages", { err: error });
      socket.close(INVALID_DATA, "That message could not be read.");
      return false;
    }
  };
}
