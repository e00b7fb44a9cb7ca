import type { Newswire } from "../gallery/newswire.ts";
import { reportFault } from "../report.ts";
import type { History } from "../store/history.ts";
import { OutageError } from "../store/outage.ts";
import type { Update } from "./host.ts";
import { TableHost } from "./host.ts";
import { Scribe } from "./scribe.ts";

/** A table stays in memory this long after its last user, so that a reload finds it as it was. */
const LINGER_MS = 30_000;

interface Entry {
  readonly host: Promise<TableHost>;
  users: number;
  /** Undefined while it is opening. */
  opened?: TableHost;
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
  readonly #owner: string | undefined;
  readonly #vacating = new Set<Promise<void>>();
  #stopping = false;

  /** `owner` is this process's name, if it is one of several. */
  constructor(history: History, wire: Newswire, owner?: string) {
    this.#wire = wire;
    this.#history = history;
    this.#owner = owner;
  }

  /** By their tables' ids. */
  hosts(): Map<string, TableHost> {
    return new Map([...this.#entries].flatMap(([id, { opened }]) => (opened ? [[id, opened] as const] : [])));
  }

  async lease(tableId: string): Promise<Lease> {
    if (this.#stopping) throw new OutageError(undefined, "The server is restarting. Try again in a moment.");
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
    this.#stopping = true;
    await Promise.allSettled([...this.#entries.values()].map(async ({ host }) => (await host).close()));
    await Promise.all(this.#vacating);
  }

  async #putOnWire(tableId: string, host: TableHost): Promise<TableHost> {
    const publish = ({ bulletin, table }: Update): void => this.#wire.publish(tableId, bulletin, table);
    const unsubscribe = await this.#wire.subscribe(tableId, ({ kind }) => {
      if (kind === "hello") publish(host.current());
      if (kind === "deleted") void host.close();
    });
    // A gallery elsewhere still shows who was online with the last owner.
    if (this.#owner) publish(host.current());
    return host
      .on("update", publish)
      .on("ping", (ping, from) => this.#wire.publish(tableId, { kind: "ping", ping, from }))
      .once("closed", unsubscribe);
  }

  /** If this fails, the table stays this process's, and is opened here again when it is next wanted. */
  #vacate(scribe: Scribe): void {
    const vacating = scribe
      .vacate()
      .catch((error) => reportFault("giving up a table", error))
      .finally(() => this.#vacating.delete(vacating));
    this.#vacating.add(vacating);
  }

  #open(tableId: string): Entry {
    const forget = (): void => {
      this.#entries.delete(tableId);
    };
    const host = Scribe.open(this.#history, tableId, this.#owner).then(async (scribe) => {
      const opened = new TableHost(scribe).once("closed", () => {
        forget();
        if (this.#owner) this.#vacate(scribe);
      });
      entry.opened = await this.#putOnWire(tableId, opened);
      return opened;
    });
    host.catch(forget);
    const entry: Entry = { host, users: 0 };
    this.#entries.set(tableId, entry);
    return entry;
  }
}
