import type * as z from "zod";
import { attemptLater, refuse, whyNot } from "../../shared/engine/refusal.ts";
import { checkChange, checkTable } from "../../shared/files/table-shape.ts";
import { type Id, lookUp } from "../../shared/model/basics.ts";
import { LIMITS, megabytes } from "../../shared/model/limits.ts";
import type { Table } from "../../shared/model/table.ts";
import { describeProblem } from "../../shared/protocol/values.ts";
import type { RecordRow, SnapshotRow } from "../store/archives.ts";
import type { Publication } from "../store/fights.ts";
import { stored } from "../store/history.ts";
import { firstLedger, type Ledger, SNAPSHOT_EVERY, STORED_VERSION, type TableRecord } from "../store/ledger.ts";
import type { StoredTile } from "../store/pictures.ts";
import { Replay } from "../store/replay.ts";
import { Batcher } from "./batches.ts";
import { pauseOnArrival } from "./pause-on-arrival.ts";
import { measure } from "./pictures.ts";
import { type BodyLine, bodyLine, headerLine, TABLE_FILE_VERSION } from "./table-file.ts";
import { CUT_SHORT, NOT_A_TABLE, unpackLines } from "./unpack-lines.ts";

/** No tile that we make is larger, and every GPU can hold one of this size. */
const LARGEST_TILE = 2048;

export type TablePart =
  | { records: RecordRow[] }
  | { picture: Id; tiles: StoredTile[] }
  | { snapshot: SnapshotRow }
  | { publications: Publication[] }
  /** A table that was played alone has no GM's seat. */
  | { name: string; gmSeat: Id | null };

function damaged(problem: string): never {
  return refuse(`The table in the file is damaged. ${problem}`);
}

function checkSound(check: () => void, where = ""): void {
  const problem = whyNot(check);
  if (problem) damaged(where + problem);
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function readHeader(line: string | undefined): z.infer<typeof headerLine> {
  const header = headerLine.safeParse(parsed(line?.trim() ?? "")).data ?? refuse(NOT_A_TABLE);
  if (header.version > TABLE_FILE_VERSION || header.storedVersion > STORED_VERSION) {
    refuse("The file was exported by a newer version of Metanoia Table. Upgrade this server to import it.");
  }
  return header;
}

/** Checks a file's lines in turn, and turns them into rows for the store. */
class Unpacking {
  readonly #quota: number;
  readonly #records = new Batcher<RecordRow>();
  readonly #publications = new Batcher<Publication>();
  readonly #tiles = new Batcher<StoredTile>();
  readonly #tileNames = new Map<Id, Set<string>>();
  #picture = "";
  #pictureBytes = 0;
  #historyBytes = 0;
  #replay: Replay | undefined;
  #snapshot = { seq: 0, bytes: 0, historyBytes: 0 };

  constructor(quota: number) {
    this.#quota = quota;
  }

  async *read(line: Exclude<BodyLine, { kind: "end" }>, length: number): AsyncGenerator<TablePart> {
    if (line.kind === "tile") return yield* this.#readTile(line.picture, line.name, Buffer.from(line.data, "base64"));
    this.#historyBytes += length;
    if (this.#historyBytes > LIMITS.historyBytes) {
      refuse(`The table's history unpacks to over the limit of ${megabytes(LIMITS.historyBytes)}.`);
    }
    if (line.kind === "published") {
      for (const publications of this.#publications.add(line, length)) yield { publications };
      return;
    }
    const { kind, ...fields } = line;
    if (kind === "record") return yield* this.#readRecord(fields as unknown as TableRecord, length);
    if (this.#replay) damaged("It starts twice.");
    const start = firstLedger(line.table as unknown as Table, line.at);
    checkSound(() => checkTable(start.table));
    this.#replay = new Replay(start);
    yield this.#snapshotOf(start);
  }

  *finish(exporter: Id | null): Generator<TablePart> {
    const replay = this.#replay ?? damaged("It has no start.");
    for (const { table } of replay.restorable()) checkSound(() => checkTable(table));
    const pausing = pauseOnArrival(replay.ledger);
    if (pausing) yield* this.#readRecord(pausing, 0);
    const { name, seats } = replay.ledger.table;
    const gm = [lookUp(seats, exporter), ...Object.values(seats)].find((seat) => seat?.role === "gm");

    for (const records of this.#records.rest()) yield { records };
    for (const publications of this.#publications.rest()) yield { publications };
    yield* this.#restOfPicture();
    if (replay.ledger.seq > this.#snapshot.seq) yield this.#snapshotOf(replay.ledger);
    yield { name, gmSeat: gm?.id ?? null };
  }

  *#readRecord({ seq, at, heard, ...body }: TableRecord, length: number): Generator<TablePart> {
    const replay = this.#replay ?? damaged("It has no start.");
    if (seq !== replay.ledger.seq + 1 || at <= replay.ledger.at) damaged(`Record ${seq} is out of order.`);
    for (const change of body.changes) checkSound(() => checkChange(change), `Record ${seq}: `);
    try {
      replay.add({ seq, at, ...body });
    } catch {
      damaged(`Record ${seq} cannot be applied.`);
    }
    const row = { seq, at, body: stored(body), heard: JSON.stringify(heard) };
    for (const records of this.#records.add(row, length)) yield { records };
    // Snapshots keep a rewind quick. Each waits for history to match its size, or a small file could fill the disk.
    const last = this.#snapshot;
    const isDue = seq - last.seq >= SNAPSHOT_EVERY && this.#historyBytes - last.historyBytes >= last.bytes;
    if (isDue) yield this.#snapshotOf(replay.ledger);
  }

  #snapshotOf(ledger: Ledger): TablePart {
    const body = stored(ledger);
    if (body.length > LIMITS.lineBytes) refuse(`The table itself is over the limit of ${megabytes(LIMITS.lineBytes)}.`);
    this.#snapshot = { seq: ledger.seq, bytes: body.length, historyBytes: this.#historyBytes };
    return { snapshot: { seq: ledger.seq, body } };
  }

  async *#readTile(picture: Id, name: string, data: Buffer): AsyncGenerator<TablePart> {
    this.#pictureBytes += data.length;
    if (this.#pictureBytes > this.#quota) {
      refuse(`The table's pictures are over this server's quota of ${megabytes(this.#quota)} a table.`);
    }
    const names = this.#tileNames.get(picture) ?? new Set();
    const isWebp = data.toString("latin1", 8, 12) === "WEBP";
    const size = isWebp ? await attemptLater(measure(data)) : undefined;
    if (names.has(name) || !size?.ok || Math.max(...size.value) > LARGEST_TILE) {
      damaged(`Tile ${name} of picture ${picture} is repeated, too large or not a whole WebP.`);
    }
    this.#tileNames.set(picture, names.add(name));
    if (picture !== this.#picture) yield* this.#restOfPicture();
    this.#picture = picture;
    for (const tiles of this.#tiles.add({ name, data }, data.length)) yield { picture, tiles };
  }

  *#restOfPicture(): Generator<TablePart> {
    for (const tiles of this.#tiles.rest()) yield { picture: this.#picture, tiles };
  }
}

export async function* readTableFile({ file, quota }: { file: string; quota: number }): AsyncGenerator<TablePart> {
  const lines = unpackLines(file);
  const { seat } = readHeader((await lines.next()).value);
  const unpacking = new Unpacking(quota);
  let [number, hasEnded] = [1, false];
  // The loop goes on past the last line, because gzip's checksum comes after it.
  for await (const text of lines) {
    number += 1;
    if (text.trim() === "") continue;
    if (hasEnded) damaged("It goes on after its end.");
    const line = bodyLine.safeParse(parsed(text) ?? damaged(`Line ${number} is not JSON.`));
    if (!line.success) damaged(`Line ${number}: ${describeProblem(line.error)}`);
    if (line.data.kind === "end") hasEnded = true;
    else yield* unpacking.read(line.data, text.length);
  }
  if (!hasEnded) refuse(CUT_SHORT);
  yield* unpacking.finish(seat);
}
