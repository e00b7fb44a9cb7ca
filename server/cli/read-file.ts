import { access, constants, readFile, stat } from "node:fs/promises";
import { type Attempt, attempt, Refusal, refuse } from "../../shared/engine/refusal.ts";

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EISDIR: "It is a folder, not a file.",
  EACCES: "It cannot be read: permission denied.",
};

/** A file that cannot be opened is refused in the same way as one that cannot be understood. */
export async function readUserFile<Value>(file: string, read: (bytes: Uint8Array) => Value): Promise<Attempt<Value>> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => error);
  return attempt(() =>
    bytes instanceof Error ? refuse(FILE_PROBLEMS[bytes.code ?? ""] ?? bytes.message) : read(bytes),
  );
}

/** Works on a file that may be too large to read whole. A refusal becomes an error that starts with the file's name. */
export async function withUserFile<Value>(file: string, work: (bytes: number) => Promise<Value>): Promise<Value> {
  try {
    await access(file, constants.R_OK);
    const facts = await stat(file);
    if (facts.isDirectory()) refuse(`${FILE_PROBLEMS.EISDIR}`);
    return await work(facts.size);
  } catch (error) {
    const reason =
      error instanceof Refusal ? error.message : FILE_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ""];
    throw reason ? new Error(`${file}: ${reason}`) : error;
  }
}
