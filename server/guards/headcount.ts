import type { EventEmitter } from "node:events";

/** How many things of one kind each address has open. */
export class Headcount {
  readonly #most: number;
  readonly #open = new Map<string, number>();

  constructor(most: number) {
    this.#most = most;
  }

  isFull(address: string): boolean {
    return (this.#open.get(address) ?? 0) >= this.#most;
  }

  /** Counts a socket or a response until it closes. False, and not counted, if the address has too many. */
  admit(address: string, thing: EventEmitter): boolean {
    if (this.isFull(address)) return false;
    this.#change(address, 1);
    thing.once("close", () => this.#change(address, -1));
    return true;
  }

  #change(address: string, by: number): void {
    const count = (this.#open.get(address) ?? 0) + by;
    if (count > 0) this.#open.set(address, count);
    else this.#open.delete(address);
  }
}
