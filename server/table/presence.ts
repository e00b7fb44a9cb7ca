import type { Id } from "../../shared/model/basics.ts";

/** How long a seat can be offline before the table stops waiting for it. */
const AWAY_AFTER_MS = 10_000;

/** Who is connected. A seat may have several connections: two tabs, or a reload that overlaps its old socket. */
export class Presence {
  readonly #connections = new Map<Id, number>();
  readonly #leftAt = new Map<Id, number>();
  #wokeAt = Date.now();

  online: readonly Id[] = [];

  arrive(seat: Id): void {
    // After a restart or an outage everyone is on their way back, and gets the full allowance from now.
    if (this.online.length === 0) this.#wokeAt = Date.now();
    this.#count(seat, 1);
  }

  leave(seat: Id): void {
    this.#leftAt.set(seat, Date.now());
    this.#count(seat, -1);
  }

  #count(seat: Id, change: number): void {
    const count = (this.#connections.get(seat) ?? 0) + change;
    if (count > 0) this.#connections.set(seat, count);
    else this.#connections.delete(seat);
    this.online = [...this.#connections.keys()];
  }

  #awayAt(seat: Id): number {
    if (this.#connections.has(seat)) return Infinity;
    return Math.max(this.#leftAt.get(seat) ?? 0, this.#wokeAt) + AWAY_AFTER_MS;
  }

  away(seats: readonly Id[]): Set<Id> {
    const now = Date.now();
    return new Set(seats.filter((seat) => this.#awayAt(seat) <= now));
  }

  /** When the next of these seats will count as away. */
  nextChange(seats: readonly Id[]): number {
    const now = Date.now();
    return Math.min(...seats.map((seat) => this.#awayAt(seat)).filter((at) => at > now));
  }
}
