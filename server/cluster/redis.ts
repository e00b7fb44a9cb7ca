import { once } from "node:events";
import { RedisDriver, RedisPresence } from "colyseus";
import { Redis } from "ioredis";
import { withoutPassword } from "../store/postgres.ts";

const RECONNECT_MS = 500;

/** Colyseus's presence, which also says whether Redis is there. */
export class WatchedPresence extends RedisPresence {
  get isUp(): boolean {
    return this.pub.status === "ready" && this.sub.status === "ready";
  }

  /** Called each time that it has subscribed afresh after losing Redis. */
  onResumed(listener: () => void): void {
    this.sub.on("close", () => this.sub.off("ready", listener).once("ready", listener));
  }

  hangUp(): void {
    this.pub.disconnect();
    this.sub.disconnect();
  }

  /** Colyseus goes on sending commands after it has called this, so the connections end with the process instead. */
  override shutdown(): void {}

  /** Rejects if the first attempt fails. */
  async connected(): Promise<void> {
    await Promise.all([once(this.pub, "ready"), once(this.sub, "ready")]);
  }
}

export async function connectToRedis(url: string): Promise<{ presence: WatchedPresence; driver: RedisDriver }> {
  // Colyseus awaits few of its commands, so one that was rejected would end the process. They wait for Redis instead.
  const client = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
  const presence = new WatchedPresence(client);
  try {
    await presence.connected();
  } catch (error) {
    presence.hangUp();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot use ${withoutPassword(url)} (${message || code}). Check REDIS_URL.`);
  }
  // The presence reports every lost connection already.
  return { presence, driver: new RedisDriver(client.duplicate().on("error", () => {})) };
}
