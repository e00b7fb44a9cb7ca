import { matchMaker } from "colyseus";
import { reportFault } from "../report.ts";
import { OutageError } from "../store/outage.ts";
import type { Store } from "../store/store.ts";
import { OpenTables } from "../table/open-tables.ts";
import { Courier } from "./courier.ts";
import { runErrand } from "./errands.ts";
import { connectToRedis } from "./redis.ts";
import { redisNewswire } from "./redis-newswire.ts";
import { Roll } from "./roll.ts";
import { StandIn } from "./stand-in.ts";
import { type Station, usherFor } from "./station.ts";

const AUDIT_MS = 1000;

/** Chores are tried again soon enough, and an outage is reported by whoever it holds up. */
function inBackground(doing: string, chore: Promise<unknown>): void {
  chore.catch((error) => error instanceof OutageError || reportFault(doing, error));
}

/** A host that has been replaced can write nothing, but its clients would go on looking at a table that stands still. */
async function closeLostTables({ keepers }: Store, owned: OpenTables, name: string): Promise<void> {
  const hosts = owned.hosts();
  const lastRecords = new Map([...hosts].map(([tableId, { ledger }]) => [tableId, ledger.seq]));
  for (const tableId of await keepers.lostBy(name, lastRecords)) void hosts.get(tableId)?.standDown();
}

/** Drops what Redis lists of processes that are gone, and lists this one's rooms again if Redis has lost them. */
async function mendListings(): Promise<void> {
  await matchMaker.restoreMissingRoomCaches();
  await matchMaker.stats.persist(true);
  await matchMaker.healthCheckAllProcesses();
}

/** One process of several. PostgreSQL says who is alive and who owns what, so Redis holds nothing that cannot be lost. */
export async function sharedStation(store: Store, redisUrl: string, name: string): Promise<Station> {
  const { presence, driver } = await connectToRedis(redisUrl);
  const roll = await Roll.sign(store.location, name).catch((error) => {
    presence.hangUp();
    return Promise.reject(error);
  });
  const wire = redisNewswire(presence, () => roll.isSigned);
  const owned = new OpenTables(store.history, wire, name);
  const usher = usherFor(store, owned, wire);
  let areListingsStale = true;
  const doubtListings = (): void => {
    areListingsStale = true;
  };
  const courier = new Courier({
    name,
    store,
    roll,
    presence,
    run: (errand) => runErrand(owned, usher, errand),
    onDeath: doubtListings,
  });
  presence.onResumed(doubtListings);
  // Colyseus would hold up the start for two seconds to ask after a dead process. The audit does that instead.
  matchMaker.setHealthChecksEnabled(false);

  let auditing: NodeJS.Timeout | undefined;
  function audit(): void {
    if (roll.isSigned) inBackground("checking who owns the open tables", closeLostTables(store, owned, name));
    if (!areListingsStale || !presence.isUp) return;
    areListingsStale = false;
    inBackground("mending the list of rooms", mendListings());
  }

  return {
    wire,
    owned,
    tables: {
      use: async (tableId, job) =>
        await job(new StandIn(tableId, await store.readings.now(tableId), store.readings, courier)),
    },
    usher: {
      seat: (tableId, seat, outlook) => courier.send({ kind: "seat", tableId, seat, outlook }),
      async admitToGallery(tableId, seat) {
        const reservation = await courier.send({ kind: "admit", tableId, seat });
        // Only an owner can tell the gallery who is online.
        inBackground("opening a table for its gallery", courier.send({ kind: "wake", tableId }));
        return reservation;
      },
    },
    scaling: {
      presence,
      driver,
      // A path alone: the page puts the address that it was opened by in front.
      publicAddress: `/via/${name}`,
      selectProcessIdToCreateRoom: async () => matchMaker.processId,
    },
    async open() {
      await courier.listen();
      auditing = setInterval(audit, AUDIT_MS).unref();
    },
    isInTouch: () => roll.isSigned && presence.isUp,
    async close() {
      clearInterval(auditing);
      await owned.closeAll();
      await roll.leave();
    },
  };
}
