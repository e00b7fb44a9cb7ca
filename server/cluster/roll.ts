import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { reportFault } from "../report.ts";
import { lockOf, NAME_LOCKS } from "../store/keepers.ts";
import { connectionTo } from "../store/postgres.ts";

const BEAT_MS = 500;
/** PostgreSQL ends a session that has been silent this long, which frees its locks. */
const LAPSE_MS = 4000;
/** After the database comes back, the others get this long to sign again before they are taken for dead. */
const GRACE_MS = 2500;
/** Shared by named processes, and held alone by one without Redis. No process can have this name. */
const EVERYONE = "*";

const SIGN_ALONE = "select pg_try_advisory_lock($1, $2) as signed";
const SIGN_AMONG_OTHERS = "select pg_try_advisory_lock_shared($1, $2) and pg_try_advisory_lock($1, $3) as signed";

/**
 * A process is alive for as long as a session of its own holds a lock on its name. A kill ends the session at once,
 * and a freeze or a cut cable after the lapse. No two clocks are ever compared.
 */
export class Roll {
  readonly #url: string;
  readonly #name: string | undefined;
  #session: pg.Client | undefined;
  #beatAt = -Infinity;
  #regainedAt = -Infinity;
  #hasLeft = false;

  private constructor(url: string, name: string | undefined) {
    this.#url = url;
    this.#name = name;
  }

  /** Without a name, the process must be the only one. A predecessor that vanished is given time to lapse. */
  static async sign(url: string, name: string | undefined): Promise<Roll> {
    const roll = new Roll(url, name);
    for (const giveUpAt = performance.now() + LAPSE_MS + BEAT_MS; !(await roll.#trySigning()); await sleep(BEAT_MS)) {
      if (performance.now() < giveUpAt) continue;
      throw new Error(
        name
          ? `Another process is using this database as "${name}", or without Redis. Give each REDIS_URL and its own PROCESS_NAME.`
          : "Another process is using this database. To run several, give each REDIS_URL and its own PROCESS_NAME.",
      );
    }
    void roll.#keepBeating();
    return roll;
  }

  /** False from the moment that a frozen process wakes, before it has heard that its session is gone. */
  get isSigned(): boolean {
    return this.#session !== undefined && performance.now() - this.#beatAt < LAPSE_MS;
  }

  get mayJudgeOthers(): boolean {
    return this.isSigned && performance.now() - this.#regainedAt > GRACE_MS;
  }

  async leave(): Promise<void> {
    this.#hasLeft = true;
    await this.#hangUp();
  }

  async #hangUp(): Promise<void> {
    const session = this.#session;
    this.#session = undefined;
    await session?.end();
  }

  async #trySigning(): Promise<boolean> {
    const session = new pg.Client(connectionTo(this.#url));
    // The next beat finds out.
    session.on("error", () => {});
    try {
      await session.connect();
      await session.query(`set idle_session_timeout = ${LAPSE_MS}`);
      const locks = [NAME_LOCKS, lockOf(EVERYONE), ...(this.#name ? [lockOf(this.#name)] : [])];
      this.#beatAt = performance.now();
      const { rows } = await session.query(this.#name ? SIGN_AMONG_OTHERS : SIGN_ALONE, locks);
      if (rows[0].signed && !this.#hasLeft) this.#session = session;
      return this.#session === session;
    } finally {
      if (this.#session !== session) void session.end();
    }
  }

  async #keepBeating(): Promise<void> {
    while (!this.#hasLeft) {
      if (this.#session) await this.#beat(this.#session);
      else if (await this.#trySigning().catch(() => false)) this.#regainedAt = performance.now();
      await sleep(BEAT_MS, undefined, { ref: false });
    }
  }

  async #beat(session: pg.Client): Promise<void> {
    const sentAt = performance.now();
    try {
      await session.query("select 1");
      this.#beatAt = sentAt;
    } catch (error) {
      if (!this.#hasLeft) reportFault("keeping in touch with the database", error);
      void this.#hangUp();
    }
  }
}
