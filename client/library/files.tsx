import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { LIMITS } from "../../shared/model/limits.ts";
import { callTable, messageOf } from "../net/api.ts";
import { notify } from "../table/notice.ts";
import { entry } from "../table/session.ts";
import { IconButton } from "../ui/icon.tsx";

export function download(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), {
    href,
    download: `${name.replaceAll(/[^\p{L}\p{N} _-]/gu, "")}.json`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

async function upload(input: HTMLInputElement, path: string): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  try {
    if (file.size > LIMITS.fileBytes) throw new Error(`It is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`);
    await callTable(entry().pass, path, file);
    notify(`${file.name} is imported.`, "good");
  } catch (error) {
    notify(`${file.name} was not imported, and nothing changed. ${messageOf(error)}`);
  }
  // Or choosing the same file again, once it is corrected, would do nothing.
  input.value = "";
}

export function ImportButton({ label, path }: { label: string; path: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={input}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => void upload(event.currentTarget, path)}
      />
      <IconButton icon="upload" label={label} class="" worded onClick={() => input.current?.click()} />
    </>
  );
}
