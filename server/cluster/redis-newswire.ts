import { type Bulletin, localNewswire, type Newswire } from "../gallery/newswire.ts";
import { reportFault } from "../report.ts";
import { randomId } from "../store/keys.ts";
import type { WatchedPresence } from "./redis.ts";

/** Redis promises no delivery, and an owner can die between a commit and its bulletin. */
const CHECK_MS = 2000;

interface Dispatch {
  readonly from: string;
  readonly bulletin: Bulletin;
}

function channelOf(tableId: string): string {
  return `metanoia:news:${tableId}`;
}

/** Subscribers in this process hear at once, and the others through Redis. `isInTouch` is false while its tables may have passed to others. */
export function redisNewswire(presence: WatchedPresence, isInTouch: () => boolean): Newswire {
  const local = localNewswire();
  const self = randomId();
  const subscribers = new Set<(bulletin: Bulletin) => void>();
  function tellAll(bulletin: Bulletin): void {
    for (const subscriber of [...subscribers]) subscriber(bulletin);
  }
  setInterval(() => tellAll({ kind: "check" }), CHECK_MS).unref();
  presence.onResumed(() => tellAll({ kind: "resumed" }));
  const report = (error: unknown): void => reportFault("passing on a bulletin", error);

  return {
    publish(tableId, bulletin, table) {
      local.publish(tableId, bulletin, table);
      // These would pile up while Redis is away. The rest are few, and wait for it.
      const isPerishable = bulletin.kind === "update" || bulletin.kind === "ping";
      if (isPerishable && !(presence.isUp && isInTouch())) return;
      presence.publish(channelOf(tableId), { from: self, bulletin } satisfies Dispatch).catch(report);
    },

    async subscribe(tableId, subscriber) {
      function tell(bulletin: Bulletin): void {
        try {
          subscriber(bulletin);
        } catch (error) {
          report(error);
        }
      }
      const hear = ({ from, bulletin }: Dispatch): void => void (from !== self && tell(bulletin));
      const leaveLocal = await local.subscribe(tableId, subscriber);
      subscribers.add(tell);
      const listening = presence.subscribe(channelOf(tableId), hear).catch(report);
      if (presence.isUp) await listening;
      return () => {
        leaveLocal();
        subscribers.delete(tell);
        presence.unsubscribe(channelOf(tableId), hear).catch(report);
      };
    },
  };
}
