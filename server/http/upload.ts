import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Request } from "express";
import { whyNot } from "../../shared/engine/refusal.ts";
import { checkFileSize } from "../../shared/files/picture-kind.ts";
import { withPacedScratch } from "../files/scratch.ts";
import { HttpError } from "./errors.ts";

function checkLength(bytes: number, limit: number): void {
  const problem = whyNot(() => checkFileSize(bytes, limit));
  if (problem) throw new HttpError(413, problem);
}

/** The body goes straight to a scratch file, so the server never holds it. One declared too long is not read at all. */
export async function withUpload<Result>(
  request: Request,
  limit: number,
  use: (file: string, scratch: string) => Promise<Result>,
): Promise<Result> {
  checkLength(Number(request.get("content-length") ?? 0), limit);
  async function* body(): AsyncGenerator<Buffer> {
    let bytes = 0;
    // The connection has to outlive a refusal, to carry the answer.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      bytes += chunk.length;
      checkLength(bytes, limit);
      yield chunk;
    }
  }
  return await withPacedScratch(async (scratch) => {
    const file = join(scratch, "upload");
    await pipeline(body(), createWriteStream(file)).catch((error) => {
      throw request.errored ? new HttpError(400, "The file did not arrive whole.") : error;
    });
    return await use(file, scratch);
  });
}
