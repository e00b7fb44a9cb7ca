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

async function sizeOf(file: string): Promise<number> {
  const facts = await access(file, constants.R_OK)
    .then(() => stat(file))
    .catch((error: NodeJS.ErrnoException) => refuse(FILE_PROBLEMS[error.code ?? ""] ?? error.message));
  return facts.isDirectory() ? refuse(`${FILE_PROBLEMS.EISDIR}`) : facts.size;
}

/** Works on a file that may be too large to read whole. A refusal becomes an error that starts with the file's name. */
export async function withUserFile<Value>(file: string, work: (bytes: number) => Promise<Value>): Promise<Value> {
  try {
    return await work(await sizeOf(file));
  } catch (error) {
    throw error instanceof Refusal ? new Error(`${file}: ${error.message}`) : error;
  }
}
