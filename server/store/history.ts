import { randomBytes } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { CompiledQuery } from "kysely";
import type { Table } from "../../shared/model/table.ts";
import type { LogPage } from "../../shared/protocol/wire.ts";
import { entriesFor, type News, type Reader } from "../../shared/view/perceive.ts";
import type { Schema } from "./database.ts";
import { type Database, NewerDataError } from "./database.ts";
import { firstLedger, type Ledger, type RecordBody, STORED_VERSION, type TableRecord, withRecord } from "./ledger.ts";
import { Replay, stepsOf } from "./replay.ts";

const LOG_PAGE_RECORDS = 100;
const LOG_SCAN_RECORDS = 200;

/** Written out because it runs for every intent, and building it would take a good share of the time that it does. */
const APPEND = `insert into records (table_id, seq, at, intent_id, body, heard)
  select id, ?, ?, ?, ?, ? from tables where id = ? and epoch = ?`;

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

/** Every table's records and snapshots. Nothing in here is ever changed or deleted. */
export class History {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async create(tableId: string, table: Table): Promise<void> {
    const row = newTableRow(tableId);
    const body = stored(firstLedger(table, row.created_at));
    await this.#db.transaction().execute(async (transaction) => {
      await transaction.insertInto("tables").values(row).execute();
      await transaction.insertInto("snapshots").values({ table_id: tableId, seq: 0, body }).execute();
    });
  }

  async claim(tableId: string): Promise<Claim> {
    const { epoch, dice_key } = await this.#db
      .updateTable("tables")
      .set((column) => ({ epoch: column("epoch", "+", 1) }))
      .where("id", "=", tableId)
      .returning(["epoch", "dice_key"])
      .executeTakeFirstOrThrow();
    return { tableId, epoch, diceKey: Buffer.from(dice_key, "hex") };
  }

  /** The latest snapshot and the records after it, with no rules run. */
  async load(tableId: string, upToSeq = Number.MAX_SAFE_INTEGER): Promise<Ledger> {
    const snapshot = await this.#db
      .selectFrom("snapshots")
      .select(["seq", "body"])
      .where("table_id", "=", tableId)
      .where("seq", "<=", upToSeq)
      .orderBy("seq", "desc")
      .limit(1)
      .executeTakeFirstOrThrow();
    const rows = await this.#db
      .selectFrom("records")
      .select(["seq", "at", "body"])
      .where("table_id", "=", tableId)
      .where("seq", ">", snapshot.seq)
      .where("seq", "<=", upToSeq)
      .orderBy("seq")
      .execute();
    return rows.reduce(
      (ledger, { seq, at, body }) => withRecord(ledger, { seq, at, ...revived<RecordBody>(body) }),
      revived<Ledger>(snapshot.body),
    );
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
    const row = await this.#db
      .selectFrom("records")
      .select("seq")
      .where("table_id", "=", tableId)
      .where("at", "<=", at)
      .orderBy("seq", "desc")
      .limit(1)
      .executeTakeFirst();
    return await this.load(tableId, row?.seq ?? 0);
  }

  /** One statement checks the claim and writes, so there is no moment in which a stale owner could slip in. */
  async append({ tableId, epoch }: Claim, { seq, at, intentId, heard, ...body }: TableRecord): Promise<void> {
    const values = [seq, at, intentId, stored(body), JSON.stringify(heard), tableId, epoch];
    const { numAffectedRows } = await this.#db.executeQuery(CompiledQuery.raw(APPEND, values));
    if (!numAffectedRows) throw new StaleOwnerError(`Table ${tableId} has a newer owner`);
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
      .values({ table_id: tableId, seq: ledger.seq, body: stored(ledger) })
      .execute();
  }

  /** The newest entries that these readers heard before a time. Paging by time tells nothing of records kept from them. */
  async logPage(tableId: string, readers: readonly Reader[], before = Number.MAX_SAFE_INTEGER): Promise<LogPage> {
    const news: News[] = [];
    for (let belowSeq = Number.MAX_SAFE_INTEGER; ; ) {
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
        const entries = entriesFor(JSON.parse(heard), readers).filter(({ kind }) => kind !== "cue");
        if (entries.length === 0) continue;
        if (news.length === LOG_PAGE_RECORDS) return { news: news.reverse(), more: true };
        news.push({ at, entries });
      }
      if (rows.length < LOG_SCAN_RECORDS) return { news: news.reverse(), more: false };
    }
  }
}
