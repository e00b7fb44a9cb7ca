import { readJson } from "../../shared/files/read-json.ts";
import { script } from "../../shared/script/format.ts";
import { playScript } from "../../shared/script/play.ts";
import { narrate, resultOf } from "../../shared/script/report.ts";
import { readUserFile } from "./read-file.ts";

/** Plays each fight script. One that cannot be read is reported, and the rest are still played. */
export async function play(files: readonly string[], { json }: { json?: boolean }): Promise<void> {
  for (const file of files) {
    const played = await readUserFile(file, (bytes) => playScript(readJson(bytes, script)));
    if (!played.ok) process.exitCode = 1;
    if (json) console.log(JSON.stringify(played.ok ? resultOf(played.value) : { error: played.reason }));
    else if (played.ok) console.log(`${files.length > 1 ? `\n${file}\n` : ""}${narrate(played.value)}`);
    else console.error(`${file}: ${played.reason}`);
  }
}
