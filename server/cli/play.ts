import { readFile } from "node:fs/promises";
import { type Attempt, attempt, refuse } from "../../shared/engine/refusal.ts";
import { readJson } from "../../shared/files/read-json.ts";
import { script } from "../../shared/script/format.ts";
import { type Played, playScript } from "../../shared/script/play.ts";
import { narrate, resultOf } from "../../shared/script/report.ts";

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EISDIR: "It is a folder, not a file.",
  EACCES: "It cannot be read: permission denied.",
};

async function playFile(file: string): Promise<Attempt<Played>> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => error);
  return attempt(() => {
    if (bytes instanceof Error) refuse(FILE_PROBLEMS[bytes.code ?? ""] ?? bytes.message);
    return playScript(readJson(bytes, script));
  });
}

/** Plays each fight script. One that cannot be read is reported, and the rest are still played. */
export async function play(files: readonly string[], { json }: { json?: boolean }): Promise<void> {
  for (const file of files) {
    const played = await playFile(file);
    if (!played.ok) process.exitCode = 1;
    if (json) console.log(JSON.stringify(played.ok ? resultOf(played.value) : { error: played.reason }));
    else if (played.ok) console.log(`${files.length > 1 ? `\n${file}\n` : ""}${narrate(played.value)}`);
    else console.error(`${file}: ${played.reason}`);
  }
}
