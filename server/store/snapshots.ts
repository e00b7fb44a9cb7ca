import { createHash } from "node:crypto";
import { NewerDataError, type Schema } from "./database.ts";
import { type Ledger, STORED_VERSION } from "./ledger.ts";

type Row = Schema["snapshots"];

/** No records lead up to a table's start, so it could not be rebuilt. A second copy is kept under this number. */
const SPARE_START = -1;

function checksumOf(body: string): string {
  return createHash("sha256").update(body).digest("base64url");
}

export function snapshotRows(tableId: string, seq: number, body: string): Row[] {
  const row = { table_id: tableId, seq, body, checksum: checksumOf(body) };
  return seq === 0 ? [row, { ...row, seq: SPARE_START }] : [row];
}

/** Undefined if the snapshot is damaged. */
export function ledgerIn({ body, checksum }: Pick<Row, "body" | "checksum">): Ledger | undefined {
  try {
    const { version, ...ledger } = JSON.parse(body);
    if (version > STORED_VERSION) throw new NewerDataError();
    return checksum === checksumOf(body) ? ledger : undefined;
  } catch (error) {
    if (error instanceof NewerDataError) throw error;
    return undefined;
  }
}
