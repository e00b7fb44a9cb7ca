import { createReadStream } from "node:fs";
import { createGunzip } from "node:zlib";
import { refuse } from "../../shared/engine/refusal.ts";
import { LIMITS, megabytes } from "../../shared/model/limits.ts";

const NEWLINE = 10;

export const NOT_A_TABLE = "The file is not an exported table. A map is imported from inside a table.";
export const CUT_SHORT = "The file is damaged or cut short. Export or download it again.";

/** The lines of a gzipped file. No more than one is ever unpacked ahead, and that one is bounded. */
export async function* unpackLines(file: string): AsyncGenerator<string> {
  const packed = createReadStream(file);
  const unpacked = packed.pipe(createGunzip());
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
      if (length > LIMITS.lineBytes) refuse(`A line of the file unpacks to over ${megabytes(LIMITS.lineBytes)}.`);
    }
    if (length > 0) yield Buffer.concat(pieces).toString();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith("Z_")) throw error;
    refuse(message.includes("header check") ? NOT_A_TABLE : CUT_SHORT);
  } finally {
    packed.destroy();
  }
}
