import type { JSX } from "preact";
import { LIMITS } from "../../shared/model/limits.ts";
import { FileButton } from "../maps/file-controls.tsx";
import { callTable, messageOf } from "../net/api.ts";
import { notify } from "../table/notice.ts";
import { entry } from "../table/session.ts";

export function saveFile(name: string, extension: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  const download = `${name.replaceAll(/[^\p{L}\p{N} _-]/gu, "").trim() || "export"}.${extension}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function download(name: string, json: string): void {
  saveFile(name, "json", new Blob([json], { type: "application/json" }));
}

async function upload(file: File, path: string): Promise<void> {
  try {
    if (file.size > LIMITS.fileBytes) throw new Error(`It is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`);
    await callTable(entry().pass, path, file);
    notify(`${file.name} is imported.`, "good");
  } catch (error) {
    notify(`${file.name} was not imported, and nothing changed. ${messageOf(error)}`);
  }
}

interface ImportProps {
  label: string;
  path: string;
  /** What to ask first, where a file replaces something. */
  question?: string;
}

export function ImportButton({ label, path, question }: ImportProps): JSX.Element {
  async function take(file: File): Promise<void> {
    if (!question || confirm(question)) await upload(file, path);
  }
  return <FileButton label={label} accept=".json,application/json" onFile={take} />;
}
