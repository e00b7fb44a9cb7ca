import type { Newswire } from "../gallery/newswire.ts";
import type { History } from "../store/history.ts";
import type { Update } from "./host.ts";
import { TableHost } from "./host.ts";
import { Scribe } from "./scribe.ts";

/** A table stays in memory this long after its last user, so that a reload finds it as it was. */
const LINGER_MS = 30_000;

interface Entry {
  readonly host: Promise<TableHost>;
  users: number;
  eviction?: NodeJS.Timeout;
}

export interface Lease {
  readonly host: TableHost;
  release(): void;
}

/** The tables in this process's memory. However many ask at once, a table gets one host. */
export class OpenTables {
  readonly #history: History;
  readonly #entries = new Map<string, Entry>();

  readonly #wire: Newswire;

  constructor(history: History, wire: Newswire) {
    this.#wire = wire;
    this.#history = history;
  }

  async lease(tableId: string): Promise<Lease> {
    const entry = this.#entries.get(tableId) ?? this.#open(tableId);
    entry.users += 1;
    clearTimeout(entry.eviction);
    const host = await entry.host;
    const release = (): void => {
      entry.users -= 1;
      if (entry.users === 0) entry.eviction = setTimeout(() => void host.close(), LINGER_MS).unref();
    };
    return { host, release };
  }

  async use<Result>(tableId: string, job: (host: TableHost) => Result | Promise<Result>): Promise<Result> {
    const { host, release } = await this.lease(tableId);
    try {
      return await job(host);
    } finally {
      release();
    }
  }

  async closeAll(): Promise<void> {
    await Promise.allSettled([...this.#entries.values()].map(async ({ host }) => (await host).close()));
  }

  async #putOnWire(tableId: string, host: TableHost): Promise<TableHost> {
    const publish = ({ bulletin, table }: Update): void => this.#wire.publish(tableId, bulletin, table);
    const unsubscribe = await this.#wire.subscribe(tableId, ({ kind }) => {
      if (kind === "hello") publish(host.current());
      if (kind === "deleted") void host.close();
    });
    return host
      .on("update", publish)
      .on("ping", (ping, from) => this.#wire.publish(tableId, { kind: "ping", ping, from }))
      .once("closed", unsubscribe);
  }

  #open(tableId: string): Entry {
    const forget = (): void => {
      this.#entries.delete(tableId);
    };
    const host = Scribe.open(this.#history, tableId).then((scribe) =>
      this.#putOnWire(tableId, new TableHost(scribe).once("closed", forget)),
    );
    host.catch(forget);
    const entry = { host, users: 0 };
    this.#entries.set(tableId, entry);
    return entry;
  }
}
