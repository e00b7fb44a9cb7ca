import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Progress } from "../net/upload.ts";
import { IconButton } from "../ui/icon.tsx";

interface FileButtonProps {
  label: string;
  accept?: string;
  class?: string;
  disabled?: boolean;
  /** As it appears. */
  takesFocus?: boolean;
  onFile(file: File): unknown;
}

export function FileButton({ accept, onFile, takesFocus, ...button }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (takesFocus) (input.current?.nextElementSibling as HTMLElement | null)?.focus();
  }, []);
  function take(field: HTMLInputElement): void {
    const file = field.files?.[0];
    // Or choosing the same file again, once it is corrected, would do nothing.
    field.value = "";
    if (file) onFile(file);
  }
  return (
    <>
      <input ref={input} type="file" accept={accept} hidden onChange={(event) => take(event.currentTarget)} />
      <IconButton icon="upload" class="" worded {...button} onClick={() => input.current?.click()} />
    </>
  );
}

export function ProgressBar({ progress: { stage, done } }: { progress: Progress }): JSX.Element {
  const words = stage === "sending" ? "Uploading" : "Preparing";
  return (
    <label class="field upload-progress">
      <span>{done === undefined ? `${words}…` : `${words}: ${Math.floor(done * 100)}%`}</span>
      {/* An element that has had a value cannot go back to having none. */}
      <progress key={done === undefined} value={done} />
    </label>
  );
}
