import { createReadStream } from "node:fs";
import { PassThrough } from "node:stream";
import { createGunzip } from "node:zlib";
import { refuse } from "../../shared/engine/refusal.ts";
import { LIMITS, megabytes } from "../../shared/model/limits.ts";
import { bytesAt, SQLITE_HEADER } from "./bytes-at.ts";

const NEWLINE = 10;

export const NOT_A_TABLE = "The file is not an exported table. A map is imported from inside a table.";
export const CUT_SHORT = "The file is damaged or cut short. Export or download it again.";

const GZIP_MARK = 0x1f8b;

/** Whoever unpacks a file to read or mend it need not pack it again. */
async function isPacked(file: string): Promise<boolean> {
  const head = await bytesAt(file, 0, SQLITE_HEADER.length);
  if (String(head) === SQLITE_HEADER) refuse("The file is a backup of a whole server. The restore command reads it.");
  return head.readUInt16BE() === GZIP_MARK;
}

/** The lines of a file, gzipped or not. No more than one is ever unpacked ahead, and that one is bounded. */
export async function* unpackLines(file: string): AsyncGenerator<string> {
  const unpacker = (await isPacked(file)) ? createGunzip() : new PassThrough();
  const packed = createReadStream(file);
  const unpacked = packed.pipe(unpacker);
  packed.on("error", (error) => unpacked.destroy(error));
  let pieces: Buffer[] = [];
  let length = 0;
  try {
    for await (let chunk of unpacked as AsyncIterable<Buffer>) {
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
        yield Buffer.concat([...pieces, chunk.subarray(0, end)]).toString();
        pieces = [];
        length = 0;
        chunk = chunk.subarray(end + 1);
      }
      pieces.push(chunk);
      length += chunk.length;
      if (length <= LIMITS.lineBytes) continue;
      // A large map is one long line too.
      if (unpacker instanceof PassThrough) refuse(NOT_A_TABLE);
      refuse(`A line of the file unpacks to over ${megabytes(LIMITS.lineBytes)}.`);
    }
    if (length > 0) yield Buffer.concat(pieces).toString();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code?.startsWith("Z_")) throw error;
    refuse(CUT_SHORT);
  } finally {
    packed.destroy();
  }
}
