import { readFile } from "node:fs/promises";
import { type Attempt, attempt, refuse } from "../../shared/engine/refusal.ts";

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
