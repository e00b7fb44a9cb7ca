import { readContent } from "../../shared/files/imports.ts";
import { readUserFile } from "./read-file.ts";

export async function inspectContent(file: string): Promise<void> {
  const content = await readUserFile(file, readContent);
  if (!content.ok) throw new Error(`${file}: ${content.reason}`);
  console.log(JSON.stringify(content.value, null, 2));
}
