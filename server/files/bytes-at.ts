import { open } from "node:fs/promises";

/** How every SQLite file begins. */
export const SQLITE_HEADER = "SQLite format 3";

/** A few bytes of a file that may be huge. Past its end they are zeros. */
export async function bytesAt(file: string, position: number, length: number): Promise<Buffer> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(length), 0, length, position).finally(() => handle.close());
  return buffer;
}
