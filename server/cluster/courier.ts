import { setTimeout as sleep } from "node:timers/promises";
import { requestFromIPC, subscribeIPC } from "colyseus";
import { OutageError } from "../store/outage.ts";
import type { Store } from "../store/store.ts";
import type { Errand, Outcome, Outcomes } from "./errands.ts";
import type { WatchedPresence } from "./redis.ts";
import type { Roll } from "./roll.ts";

const ANSWER_MS = 1500;
const RETRY_MS = 100;
/** Longer than a silent process takes to lapse, and shorter than a page waits. */
const GIVE_UP_MS = 6000;

export interface Depot {
  readonly name: string;
  readonly store: Store;
  readonly roll: Roll;
  readonly presence: WatchedPresence;
  run(errand: Errand): Promise<Outcome>;
  /** Another process has been found dead. */
  onDeath(): void;
}

function channelOf(name: string): string {
  return `metanoia:errands:${name}`;
}

/** Takes each errand to the process that keeps its table or gallery. One that no live process keeps is taken on here. */
export class Courier {
  readonly #depot: Depot;

  constructor(depot: Depot) {
    this.#depot = depot;
  }

  listen(): Promise<void> {
    const { presence, name } = this.#depot;
    return subscribeIPC(presence, channelOf(name), (_method, [errand]) => this.#runHere(errand));
  }

  async send<Sent extends Errand>(errand: Sent): Promise<Outcomes[Sent["kind"]]> {
    for (const giveUpAt = performance.now() + GIVE_UP_MS; performance.now() < giveUpAt; await sleep(RETRY_MS)) {
      const keeper = await (errand.kind === "admit" ? this.#galleryOf(errand.tableId) : this.#ownerOf(errand.tableId));
      const outcome = keeper && (await this.#deliver(keeper, errand));
      if (outcome) return outcome as Outcomes[Sent["kind"]];
    }
    throw new OutageError(undefined, "The server cannot reach this table just now. Try again in a moment.");
  }

  async #runHere(errand: Errand): Promise<Outcome> {
    const { roll, presence, run } = this.#depot;
    // Colyseus lists every room and every join in Redis, and would wait for it.
    const needsRedis = errand.kind === "seat" || errand.kind === "admit";
    return roll.isSigned && (presence.isUp || !needsRedis) ? await run(errand) : null;
  }

  async #deliver(keeper: string, errand: Errand): Promise<Outcome> {
    const { presence, name } = this.#depot;
    if (keeper === name) return await this.#runHere(errand);
    if (!presence.isUp) return null;
    const asking = requestFromIPC<Outcome>(presence, channelOf(keeper), "errand", [errand], ANSWER_MS);
    // Its own timeout begins only once Redis has answered.
    return await Promise.race([asking, sleep(2 * ANSWER_MS, null)]).catch((error) =>
      error.message === "ipc_timeout" ? null : Promise.reject(error),
    );
  }

  async #isDead(keeper: string): Promise<boolean> {
    const { name, roll, store, onDeath } = this.#depot;
    if (keeper === name || !roll.mayJudgeOthers || (await store.keepers.isAlive(keeper))) return false;
    onDeath();
    return true;
  }

  /** A free table falls to this process, whose claim the store refuses if another has been quicker. */
  async #ownerOf(tableId: string): Promise<string | null> {
    const { name, store } = this.#depot;
    const keeping = await store.keepers.of(tableId);
    if (!keeping) return null;
    if (keeping.owner && !(await this.#isDead(keeping.owner))) return keeping.owner;
    if (keeping.owner) await store.history.vacate({ tableId, epoch: keeping.epoch });
    return name;
  }

  /** A table has one gallery, so that its spectators share a chat and a count. */
  async #galleryOf(tableId: string): Promise<string | null> {
    const { name, store } = this.#depot;
    const keeper = (await store.keepers.of(tableId))?.gallery ?? null;
    if (keeper && !(await this.#isDead(keeper))) return keeper;
    await store.keepers.passGallery(tableId, keeper, name);
    return (await store.keepers.of(tableId))?.gallery ?? null;
  }
}
