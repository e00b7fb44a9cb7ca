import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type { Id } from "../../shared/model/basics.ts";
import type { Heard } from "../../shared/view/perceive.ts";
import { STORED_VERSION } from "../store/ledger.ts";
import { openStore, type Store } from "../store/store.ts";
import { TABLE_FILE_VERSION, TABLE_FORMAT } from "./table-file.ts";

interface ExportOrder {
  readonly location: string;
  readonly tableId: string;
  readonly file: string;
  /** The GM who asks. Null for the server's owner, who can read the whole store anyway. */
  readonly seat: Id | null;
}

/** Drops what passed between other seats. A player's own wording of something that the GMs read stays. */
function withoutWhispers(seat: Id, heard: readonly Heard[]): Heard[] {
  const readByGms = heard.filter(({ to }) => to.includes("gm")).map(({ entry }) => entry);
  return heard.filter(({ to, entry }) => {
    const isBetweenOthers = to.every((reader) => reader.startsWith("seat:") && reader !== `seat:${seat}`);
    return !isBetweenOthers || readByGms.some(({ kind, from }) => kind === entry.kind && from === entry.from);
  });
}

async function* linesOf({ history, pictures, fights }: Store, { tableId, seat }: ExportOrder): AsyncGenerator<object> {
  yield { format: TABLE_FORMAT, version: TABLE_FILE_VERSION, storedVersion: STORED_VERSION, seat };
  const { at, table } = await history.load(tableId, 0);
  yield { kind: "start", at, table };
  for await (const record of history.recordsAfter(tableId, 0)) {
    yield { kind: "record", ...record, heard: seat === null ? record.heard : withoutWhispers(seat, record.heard) };
  }
  for (const publication of await fights.publications(tableId)) yield { kind: "published", ...publication };
  for (const { id: picture } of await pictures.list(tableId)) {
    for (const name of await pictures.tileNames(tableId, picture)) {
      const data = await pictures.tile(tableId, picture, name);
      if (data) yield { kind: "tile", picture, name, data: data.toString("base64") };
    }
  }
  yield { kind: "end" };
}

/** Only reads the store, so it holds no lock that a table could wait for. Yields the file's path once it is whole. */
export async function* writeTableFile(order: ExportOrder): AsyncGenerator<string> {
  const store = await openStore(order.location);
  async function* text(): AsyncGenerator<string> {
    for await (const line of linesOf(store, order)) yield `${JSON.stringify(line)}\n`;
  }
  try {
    await pipeline(text(), createGzip(), createWriteStream(order.file));
  } finally {
    await store.close();
  }
  yield order.file;
}
