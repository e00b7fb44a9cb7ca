import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { appendFile, stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { bytesAt } from "../files/bytes-at.ts";

// SQLite notices damage to its own structure, but not to what it holds. So a backup ends in a digest of all that comes
// before it, past the last page, where SQLite does not look.

/** SQLite's `application_id` for a backup. It is at the start, so that one which has lost its end is still known. */
export const BACKUP_MARK = 0x4d544231;
const APPLICATION_ID_AT = 68;

const LEAD = "metanoia-backup-1 sha256 ";
const SEAL_BYTES = LEAD.length + 64;

async function sealOf(file: string, bytes: number): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(file, { end: bytes - 1 }), hash);
  return LEAD + hash.digest("hex");
}

export async function seal(file: string): Promise<void> {
  await appendFile(file, await sealOf(file, (await stat(file)).size));
}

/** A store that was copied by hand has no mark, and no seal to break. */
export async function isMarked(file: string): Promise<boolean> {
  return (await bytesAt(file, APPLICATION_ID_AT, 4)).readUInt32BE() === BACKUP_MARK;
}

export async function hasWholeSeal(file: string): Promise<boolean> {
  const sealed = (await stat(file)).size - SEAL_BYTES;
  return sealed > 0 && String(await bytesAt(file, sealed, SEAL_BYTES)) === (await sealOf(file, sealed));
}
