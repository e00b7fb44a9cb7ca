import { randomBytes } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { CompiledQuery } from "kysely";
import type { RecordBody } from "../../shared/engine/records.ts";
import type { Table } from "../../shared/model/table.ts";
import type { LogPage } from "../../shared/protocol/wire.ts";
import { type News, newsFor, type Reader } from "../../shared/view/perceive.ts";
import { reportFault } from "../report.ts";
import type { Schema } from "./database.ts";
import { type Database, isMalformed, isRemote, NewerDataError } from "./database.ts";
import { firstLedger, type Ledger, STORED_VERSION, type TableRecord, withRecord } from "./ledger.ts";
import { Replay, stepsOf } from "./replay.ts";
import { ledgerIn, snapshotRows } from "./snapshots.ts";

const LOG_PAGE_RECORDS = 100;
const LOG_SCAN_RECORDS = 200;

/** Written out because it runs for every intent, and building it would take a good share of the time that it does. */
const APPEND = `insert into records (table_id, seq, at, intent_id, body, heard)
  select id, ?, ?, ?, ?, ? from tables where id = ? and epoch = ?`;
/**
 * The lock makes a new claim wait for a write that is under way, so that the new owner's load includes it. The record
 * before must be there, since a standby that takes over can lack the last few, and a hole would spoil all that followed.
 */
const APPEND_REMOTELY = `insert into records (table_id, seq, at, intent_id, body, heard)
  select id, $1::bigint, $2, $3, $4, $5 from tables where id = $6 and epoch = $7
    and ($1 = 1 or exists (select from records where table_id = $6 and seq = $1 - 1))
  for share`;

/** The right to write to a table. Claiming it again makes every earlier claim stale. */
export interface Claim {
  readonly tableId: string;
  readonly epoch: number;
  readonly diceKey: Uint8Array;
}

export class StaleOwnerError extends Error {}

export function newTableRow(id: string): Schema["tables"] {
  return { id, dice_key: randomBytes(32).toString("hex"), epoch: 0, created_at: Date.now() };
}

export function stored(body: Ledger | RecordBody): string {
  return JSON.stringify({ version: STORED_VERSION, ...body });
}

function revived<Body>(text: string): Body {
  const { version, ...body } = JSON.parse(text);
  if (version > STORED_VERSION) throw new NewerDataError();
  return body;
}

function withRow(ledger: Ledger, { seq, at, body }: Pick<Schema["records"], "seq" | "at" | "body">): Ledger {
  return withRecord(ledger, { seq, at, ...revived<RecordBody>(body) });
}

/** Every table's records and snapshots. Nothing in here is ever changed or deleted, but for mending a snapshot. */
export class History {
  readonly #db: Database;
  readonly #append: string;

  constructor(db: Database) {
    this.#db = db;
    this.#append = isRemote(db) ? APPEND_REMOTELY : APPEND;
  }

  async create(tableId: string, table: Table): Promise<void> {
    const row = newTableRow(tableId);
    const body = stored(firstLedger(table, row.created_at));
    await this.#db.transaction().execute(async (transaction) => {
      await transaction.insertInto("tables").values(row).execute();
      await transaction
        .insertInto("snapshots")
        .values(snapshotRows(tableId, 0, body))
        .execute();
    });
  }

  /** A process that gives its name gets only a table that is free, or its own already. */
  async claim(tableId: string, owner?: string): Promise<Claim> {
    const claiming = this.#db
      .updateTable("tables")
      .set((column) => ({ epoch: column("epoch", "+", 1), owner: owner ?? null }))
      .where("id", "=", tableId)
      .returning(["epoch", "dice_key"]);
    const row = await (owner
      ? claiming.where((is) => is("owner", "is", null).or("owner", "=", owner))
      : claiming
    ).executeTakeFirst();
    if (!row) throw new StaleOwnerError(`Table ${tableId} is gone, or has another owner`);
    return { tableId, epoch: row.epoch, diceKey: Buffer.from(row.dice_key, "hex") };
  }

  /** After this, a write that was given up on has either landed or never will. */
  async renew(claim: Claim): Promise<Claim> {
    if (!isRemote(this.#db)) return claim;
    const epoch = claim.epoch + 1;
    const { numUpdatedRows } = await this.#db
      .updateTable("tables")
      .set({ epoch })
      .where("id", "=", claim.tableId)
      .where("epoch", "=", claim.epoch)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) throw new StaleOwnerError(`Table ${claim.tableId} has a newer owner`);
    return { ...claim, epoch };
  }

  /** Ends a claim, unless a later one has already. */
  async vacate({ tableId, epoch }: Pick<Claim, "tableId" | "epoch">): Promise<void> {
    await this.#db
      .updateTable("tables")
      .set({ owner: null, epoch: epoch + 1 })
      .where("id", "=", tableId)
      .where("epoch", "=", epoch)
      .execute();
  }

  /** The latest snapshot and the records after it, with no rules run. */
  async load(tableId: string, upToSeq = Number.MAX_SAFE_INTEGER): Promise<Ledger> {
    return await this.#carryOn(tableId, await this.#snapshot(tableId, upToSeq), upToSeq);
  }

  /** A damaged one is made again from the one before it and the records between them. */
  async #snapshot(tableId: string, upToSeq: number): Promise<Ledger> {
    const latest = this.#db
      .selectFrom("snapshots")
      .select("seq")
      .where("table_id", "=", tableId)
      .where("seq", "<=", upToSeq)
      .orderBy("seq", "desc")
      .limit(1);
    const missing = (): Error => new Error(`Table ${tableId} has no sound snapshot to start from`);
    const row = await latest
      .select(["body", "checksum"])
      .executeTakeFirstOrThrow(missing)
      // Its number is in the index, which a bad page of its body leaves readable.
      .catch((error) => (isMalformed(error) ? latest.executeTakeFirstOrThrow(missing) : Promise.reject(error)));
    const sound = "body" in row && ledgerIn(row);
    if (sound) return sound;
    reportFault("reading a snapshot", `Snapshot ${row.seq} of table ${tableId} is damaged, and is being rebuilt`);
    const rebuilt = await this.#carryOn(tableId, await this.#snapshot(tableId, row.seq - 1), row.seq);
    await this.saveSnapshot(tableId, rebuilt).catch((error) => reportFault("mending a snapshot", error));
    return rebuilt;
  }

  async #carryOn(tableId: string, start: Ledger, upToSeq: number): Promise<Ledger> {
    const rows = await this.#db
      .selectFrom("records")
      .select(["seq", "at", "body"])
      .where("table_id", "=", tableId)
      .where("seq", ">", start.seq)
      .where("seq", "<=", upToSeq)
      .orderBy("seq")
      .execute();
    return rows.reduce(withRow, start);
  }

  /** Brings a ledger up to a time. Undefined if it is far behind, or is no part of this history, as after a restore. */
  async advance(tableId: string, ledger: Ledger, upToTime: number): Promise<Ledger | undefined> {
    const rows = await this.#db
      .selectFrom("records")
      .select(["seq", "at", "body"])
      .where("table_id", "=", tableId)
      .where("seq", ">=", ledger.seq)
      .where("seq", "<=", ledger.seq + LOG_SCAN_RECORDS)
      .where("at", "<=", upToTime)
      .orderBy("seq")
      .execute();
    const isOurs = ledger.seq === 0 || rows.shift()?.at === ledger.at;
    return isOurs && rows.length < LOG_SCAN_RECORDS ? rows.reduce(withRow, ledger) : undefined;
  }

  /** Every record after one, oldest first, read a few at a time so that other tables get their turns. */
  async *recordsAfter(tableId: string, afterSeq: number): AsyncGenerator<Omit<TableRecord, "intentId">> {
    for (let last = afterSeq; ; await nextTurn()) {
      const rows = await this.#db
        .selectFrom("records")
        .select(["seq", "at", "body", "heard"])
        .where("table_id", "=", tableId)
        .where("seq", ">", last)
        .orderBy("seq")
        .limit(LOG_SCAN_RECORDS)
        .execute();
      for (const { seq, at, body, heard } of rows) {
        last = seq;
        yield { seq, at, ...revived<RecordBody>(body), heard: JSON.parse(heard) };
      }
      if (rows.length < LOG_SCAN_RECORDS) return;
    }
  }

  /** The table as it is, and as Undo or Redo could make it again. */
  async restorable(tableId: string): Promise<Table[]> {
    const latest = await this.load(tableId);
    const replay = new Replay(await this.load(tableId, Math.min(latest.seq + 1, ...stepsOf(latest)) - 1));
    for await (const record of this.recordsAfter(tableId, replay.ledger.seq)) replay.add(record);
    return replay.restorable().map(({ table }) => table);
  }

  /** The table as it was at a time. Before its first record, that is how it began. */
  async loadAt(tableId: string, at: number): Promise<Ledger> {
    return await this.load(tableId, await this.seqAt(tableId, at));
  }

  /** The last record up to a time, or 0. Halving on the key spares every commit the upkeep of an index on time. */
  async seqAt(tableId: string, time: number): Promise<number> {
    const records = this.#db.selectFrom("records").select(["seq", "at"]).where("table_id", "=", tableId);
    const last = await records.orderBy("seq", "desc").limit(1).executeTakeFirst();
    if (!last || last.at <= time) return last?.seq ?? 0;
    let [early, late] = [0, last.seq];
    while (late - early > 1) {
      const middle = Math.floor((early + late) / 2);
      const { at } = await records.where("seq", "=", middle).executeTakeFirstOrThrow();
      if (at <= time) early = middle;
      else late = middle;
    }
    return early;
  }

  /** One statement checks the claim and writes, so there is no moment in which a stale owner could slip in. */
  async append({ tableId, epoch }: Claim, { seq, at, intentId, heard, ...body }: TableRecord): Promise<void> {
    const values = [seq, at, intentId, stored(body), JSON.stringify(heard), tableId, epoch];
    const { numAffectedRows } = await this.#db.executeQuery(CompiledQuery.raw(this.#append, values));
    if (!numAffectedRows) throw new StaleOwnerError(`Table ${tableId} has a newer owner, or has lost records`);
  }

  /** Whether a table is still there, but without a record that was once committed to it. */
  async hasLost(tableId: string, { seq, at }: Pick<Ledger, "seq" | "at">): Promise<boolean> {
    if (seq === 0) return false;
    const row = await this.#db
      .selectFrom("tables")
      .leftJoin("records", (join) => join.onRef("table_id", "=", "id").on("seq", "=", seq))
      .select("records.at")
      .where("id", "=", tableId)
      .executeTakeFirst();
    return row !== undefined && row.at !== at;
  }

  async hasIntent(tableId: string, intentId: string): Promise<boolean> {
    const row = await this.#db
      .selectFrom("records")
      .select("seq")
      .where("table_id", "=", tableId)
      .where("intent_id", "=", intentId)
      .executeTakeFirst();
    return row !== undefined;
  }

  async saveSnapshot(tableId: string, ledger: Ledger): Promise<void> {
    await this.#db
      .insertInto("snapshots")
      .values(snapshotRows(tableId, ledger.seq, stored(ledger)))
      .onConflict((conflict) =>
        conflict
          .columns(["table_id", "seq"])
          .doUpdateSet(({ ref }) => ({ body: ref("excluded.body"), checksum: ref("excluded.checksum") })),
      )
      .execute();
  }

  /** The newest entries that these readers heard before a time. Paging by time tells nothing of records kept from them. */
  async logPage(tableId: string, readers: readonly Reader[], before = Number.MAX_SAFE_INTEGER): Promise<LogPage> {
    const news: News[] = [];
    for (let belowSeq = Number.MAX_SAFE_INTEGER; ; await nextTurn()) {
      const rows = await this.#db
        .selectFrom("records")
        .select(["seq", "at", "heard"])
        .where("table_id", "=", tableId)
        .where("seq", "<", belowSeq)
        .where("at", "<", before)
        .orderBy("seq", "desc")
        .limit(LOG_SCAN_RECORDS)
        .execute();
      for (const { seq, at, heard } of rows) {
        belowSeq = seq;
        const told = newsFor(at, JSON.parse(heard), readers);
        const entries = told?.entries.filter(({ kind }) => kind !== "cue") ?? [];
        if (entries.length === 0) continue;
        if (news.length === LOG_PAGE_RECORDS) return { news: news.reverse(), more: true };
        news.push({ ...told, at, entries });
      }
      if (rows.length < LOG_SCAN_RECORDS) return { news: news.reverse(), more: false };
    }
  }
}
