import { constants, existsSync } from "node:fs";
import { copyFile, open } from "node:fs/promises";
import { join } from "node:path";
import { withScratch } from "../files/scratch.ts";

/** A signal would end a command without clearing its drafts away. Leaving by `exit` does clear them. */
export function withCommandScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit(1));
  return withScratch(work);
}

/** Has `write` make a draft, which becomes the file only once it is whole. It never overwrites one. */
export async function writeNewFile<Result>(file: string, write: (draft: string) => Promise<Result>): Promise<Result> {
  if (existsSync(file)) throw new Error(`${file} already exists. Choose another name.`);
  return await withCommandScratch(async (scratch) => {
    const draft = join(scratch, "draft");
    const result = await write(draft);
    await copyFile(draft, file, constants.COPYFILE_EXCL).catch((error) => {
      throw new Error(`${file} cannot be written (${error.code}).`);
    });
    const written = await open(file, "r+");
    await written.sync().finally(() => written.close());
    return result;
  });
}
