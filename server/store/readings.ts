import { Lanes } from "../lanes.ts";
import type { History } from "./history.ts";
import type { Ledger } from "./ledger.ts";

const MOST_KEPT = 200;
const KEPT_MS = 30_000;

/** Tables as they are committed, for those who do not own them. One that was read lately only catches up. */
export class Readings {
  readonly #history: History;
  readonly #lanes = new Lanes();
  /** The one used longest ago comes first. */
  readonly #kept = new Map<string, { ledger: Ledger; expiry: NodeJS.Timeout }>();

  constructor(history: History) {
    this.#history = history;
  }

  now(tableId: string): Promise<Ledger> {
    return this.#read(`now ${tableId}`, tableId, Number.MAX_SAFE_INTEGER);
  }

  /** Quick for a time that moves forward from one call to the next, as a delayed spectator's does. */
  at(tableId: string, time: number): Promise<Ledger> {
    return this.#read(`past ${tableId}`, tableId, time);
  }

  #read(key: string, tableId: string, time: number): Promise<Ledger> {
    return this.#lanes.run(key, async () => {
      const kept = this.#kept.get(key)?.ledger;
      const advanced = kept && (await this.#history.advance(tableId, kept, time));
      const ledger = advanced ?? (await this.#history.loadAt(tableId, time));
      this.#forget(key);
      this.#kept.set(key, { ledger, expiry: setTimeout(() => this.#forget(key), KEPT_MS).unref() });
      for (const old of [...this.#kept.keys()].slice(0, -MOST_KEPT)) this.#forget(old);
      return ledger;
    });
  }

  #forget(key: string): void {
    clearTimeout(this.#kept.get(key)?.expiry);
    this.#kept.delete(key);
  }
}
