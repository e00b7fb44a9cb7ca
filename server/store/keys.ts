import { createHash, randomBytes } from "node:crypto";
import type { Role } from "../../shared/protocol/wire.ts";
import type { Database, KeyRow } from "./database.ts";

/** What a key was issued for: a seat, or with none, a link that lets someone in as that role. */
export interface Grant {
  readonly role: Role;
  readonly seatId: string | null;
}

const KEY_BYTES = 18;

export function randomId(bytes = 9): string {
  return randomBytes(bytes).toString("base64url");
}

/** Keys are 144 random bits, so a fast hash is enough: there is nothing to guess. */
function hashOf(key: string): string {
  return createHash("sha256").update(key).digest("hex");
}

function rowFor(key: string, tableId: string, { role, seatId }: Grant): KeyRow {
  return { hash: hashOf(key), table_id: tableId, role, seat_id: seatId, created_at: Date.now() };
}

export class Keys {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The key is returned once and never stored. */
  async issue(tableId: string, grant: Grant): Promise<string> {
    const key = randomId(KEY_BYTES);
    await this.#db
      .insertInto("keys")
      .values(rowFor(key, tableId, grant))
      .execute();
    return key;
  }

  /**
   * The same secret gives the same key, and the seat that it was first issued for, until that key is revoked.
   * So a request whose answer was lost can be made again.
   */
  async issueOnce(
    tableId: string,
    grant: Grant & { seatId: string },
    secret: string,
  ): Promise<{ key: string; seatId: string }> {
    const key = createHash("sha256").update(secret).digest().subarray(0, KEY_BYTES).toString("base64url");
    await this.#db
      .insertInto("keys")
      .values(rowFor(key, tableId, grant))
      .onConflict((conflict) => conflict.column("hash").doNothing())
      .execute();
    return { key, seatId: (await this.find(tableId, key))?.seatId ?? grant.seatId };
  }

  async find(tableId: string, key: string): Promise<Grant | undefined> {
    return await this.#db
      .selectFrom("keys")
      .select(["role", "seat_id as seatId"])
      .where("hash", "=", hashOf(key))
      .where("table_id", "=", tableId)
      .executeTakeFirst();
  }

  async revoke(key: string): Promise<void> {
    await this.#db.deleteFrom("keys").where("hash", "=", hashOf(key)).execute();
  }

  /** All of a seat's keys but these. */
  async revokeSeat(tableId: string, seatId: string, spared: readonly string[]): Promise<void> {
    await this.#db
      .deleteFrom("keys")
      .where("table_id", "=", tableId)
      .where("seat_id", "=", seatId)
      .where("hash", "not in", spared.map(hashOf))
      .execute();
  }

  /** Those who already have a seat keep it. */
  async revokeLinks(tableId: string, role: Role): Promise<void> {
    await this.#db
      .deleteFrom("keys")
      .where("table_id", "=", tableId)
      .where("role", "=", role)
      .where("seat_id", "is", null)
      .execute();
  }
}
