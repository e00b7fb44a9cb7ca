import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { checkFileSize, checkIsPicture, HEAD_BYTES, PICTURE_TYPES } from "../../shared/files/picture-kind.ts";
import type { Id } from "../../shared/model/basics.ts";
import { messageOf, tableUrl } from "../net/api.ts";
import { type Progress, uploadFile } from "../net/upload.ts";
import { notify } from "../table/notice.ts";
import { entry } from "../table/session.ts";
import { useDroppedFiles } from "./drop.tsx";
import { FileButton, ProgressBar } from "./file-controls.tsx";

interface PictureButtonProps {
  label: string;
  path: string;
  /** While this is shown, a file dropped on the page comes here, and is not taken for a map. */
  takesDrops?: boolean;
  onStored?(picture: Id): void;
}

export async function headOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
}

export function PictureButton({ label, path, takesDrops, onStored }: PictureButtonProps): JSX.Element {
  const [progress, setProgress] = useState<Progress | null>(null);
  const upload = useRef<AbortController>(null);
  async function store(file: File): Promise<void> {
    upload.current = new AbortController();
    const { signal } = upload.current;
    const { pass } = entry();
    try {
      checkFileSize(file.size);
      checkIsPicture(await headOf(file));
      const options = { key: pass.key, signal, onProgress: setProgress };
      const { picture } = await uploadFile<{ picture: Id }>(tableUrl(pass, path), file, options);
      onStored?.(picture);
    } catch (error) {
      if (!signal.aborted) notify(`${file.name} was not used. ${messageOf(error)}`);
    }
    setProgress(null);
  }
  useDroppedFiles(takesDrops ? store : undefined);
  if (!progress) return <FileButton label={label} accept={PICTURE_TYPES} onFile={store} />;
  return (
    <div class="row">
      <ProgressBar progress={progress} />
      <button type="button" class="quiet" onClick={() => upload.current?.abort()}>
        Stop waiting
      </button>
    </div>
  );
}
