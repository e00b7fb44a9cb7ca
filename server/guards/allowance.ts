import { TRAFFIC } from "../../shared/model/limits.ts";

/** A token bucket for the messages of one seat, or one spectator. Times are in milliseconds. */
export class Allowance {
  #left: number = TRAFFIC.messageBurst;
  #countedAt = 0;

  /** Whether a message of this size may go through now. One that may not costs nothing. */
  spend(bytes: number, now: number): boolean {
    const earned = ((now - this.#countedAt) / 1000) * TRAFFIC.messagesASecond;
    this.#left = Math.min(TRAFFIC.messageBurst, this.#left + earned);
    this.#countedAt = now;
    const cost = 1 + Math.floor(bytes / TRAFFIC.bytesAsOneMessage);
    if (cost > this.#left) return false;
    this.#left -= cost;
    return true;
  }
}
