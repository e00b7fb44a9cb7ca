import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { checkFileSize, checkIsPicture, HEAD_BYTES, PICTURE_TYPES } from "../../shared/files/picture-kind.ts";
import { type ById, type Id, without } from "../../shared/model/basics.ts";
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

interface Upload {
  readonly stopper: AbortController;
  readonly progress: Progress;
}

/** By path. An upload outlasts its sheet or dialog, and must not land unseen on top of a later one. */
const uploads = signal<ById<Upload>>({});

export function isUploading(path: string): boolean {
  return path in uploads.value;
}

async function store(file: File, { path, onStored }: PictureButtonProps): Promise<void> {
  const stopper = new AbortController();
  const onProgress = (progress: Progress): void => {
    if (!stopper.signal.aborted) uploads.value = { ...uploads.value, [path]: { stopper, progress } };
  };
  const { pass } = entry();
  try {
    checkFileSize(file.size);
    checkIsPicture(await headOf(file));
    uploads.value[path]?.stopper.abort();
    const options = { key: pass.key, signal: stopper.signal, onProgress };
    const { picture } = await uploadFile<{ picture: Id }>(tableUrl(pass, path), file, options);
    onStored?.(picture);
  } catch (error) {
    if (!stopper.signal.aborted) notify(`${file.name} was not used. ${messageOf(error)}`);
  }
  if (uploads.value[path]?.stopper === stopper) uploads.value = without(uploads.value, [path]);
}

export function PictureButton(props: PictureButtonProps): JSX.Element {
  const onFile = (file: File): Promise<void> => store(file, props);
  useDroppedFiles(props.takesDrops ? onFile : undefined);
  const upload = uploads.value[props.path];
  // The button that stops an upload goes away with it, and would leave a keyboard's user nowhere.
  const [wasStopped, setWasStopped] = useState(false);
  if (!upload) return <FileButton label={props.label} accept={PICTURE_TYPES} takesFocus={wasStopped} onFile={onFile} />;
  function stop(): void {
    setWasStopped(true);
    upload?.stopper.abort();
  }
  return (
    <div class="row">
      <ProgressBar progress={upload.progress} />
      <button type="button" class="quiet" onClick={stop}>
        Stop waiting
      </button>
    </div>
  );
}
