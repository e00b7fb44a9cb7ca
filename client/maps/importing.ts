import { signal } from "@preact/signals";
import { refuse } from "../../shared/engine/refusal.ts";
import type { Alignment } from "../../shared/files/grid.ts";
import { type MapReport, sceneNameFor } from "../../shared/files/map-scene.ts";
import { checkFileSize, checkPictureSize, isPicture } from "../../shared/files/picture-kind.ts";
import type { Id } from "../../shared/model/basics.ts";
import { ApiError, messageOf, tableUrl } from "../net/api.ts";
import { type Progress, uploadFile } from "../net/upload.ts";
import { notify } from "../table/notice.ts";
import { dialog } from "../table/screen.ts";
import { entry, lookAt, scene, view } from "../table/session.ts";
import { guardDraft } from "../ui/unsaved.ts";
import { headOf } from "./picture-button.tsx";
import type { Preview } from "./preview.ts";
import { previewOf } from "./preview.ts";

export type Importing =
  | { readonly step: "choose"; readonly problem?: string }
  | { readonly step: "align"; readonly file: File; readonly preview: Preview }
  | { readonly step: "send"; readonly file: File; readonly progress: Progress; readonly sending: AbortController }
  /** The line broke, so the server may or may not have it. `before` are the scenes that there were. */
  | { readonly step: "cut-off"; readonly file: File; readonly alignment?: Alignment; readonly before: readonly Id[] }
  | { readonly step: "done"; readonly report: MapReport };

/** Kept outside the dialog, so that closing it does not stop an upload. */
export const importing = signal<Importing>({ step: "choose" });

guardDraft(() => {
  const { step } = importing.peek();
  return step === "send" || (step === "align" && dialog.peek() === "import-map");
});

export function startAgain(problem?: string): void {
  const state = importing.value;
  if (state.step === "align") URL.revokeObjectURL(state.preview.url);
  if (state.step === "send") state.sending.abort();
  importing.value = { step: "choose", problem };
}

function fail(file: File, error: unknown): void {
  const problem = `${file.name} was not imported. ${messageOf(error)}`;
  startAgain(problem);
  if (dialog.value !== "import-map") notify(problem);
}

export async function takeFile(file: File): Promise<void> {
  if (importing.value.step === "send") return notify("Wait for this import to finish, or cancel it.");
  startAgain();
  try {
    if (/\.metanoia$/i.test(file.name)) refuse("It is a whole table. Use Import a table, on the home page.");
    checkFileSize(file.size);
    if (!isPicture(await headOf(file))) return await sendMap(file);
    const preview = await previewOf(file);
    importing.value = { step: "align", file, preview };
    checkPictureSize(preview.pixels);
  } catch (error) {
    fail(file, error);
  }
}

export async function sendMap(file: File, alignment?: Alignment): Promise<void> {
  startAgain();
  const { pass } = entry();
  const fields = Object.entries({ name: sceneNameFor(file.name), beside: scene.value.id, ...alignment });
  const query = new URLSearchParams(fields.map(([name, value]) => [name, String(value)]));
  const before = view.value.sceneList.map(({ id }) => id);
  const sending = new AbortController();
  function onProgress(progress: Progress): void {
    if (!sending.signal.aborted) importing.value = { step: "send", file, progress, sending };
  }
  try {
    const options = { key: pass.key, signal: sending.signal, onProgress };
    const report = await uploadFile<MapReport>(tableUrl(pass, `maps?${query}`), file, options);
    importing.value = { step: "done", report };
    // A GM who went back to a fight is not pulled away from it.
    if (dialog.value === "import-map") lookAt(report.scene);
    else notify(`${report.name} is imported. Find it under Scenes.`, "good");
  } catch (error) {
    if (sending.signal.aborted) return;
    if (!(error instanceof ApiError && error.status === 0)) return fail(file, error);
    importing.value = { step: "cut-off", file, alignment, before };
    if (dialog.value !== "import-map")
      notify(`The line broke while importing ${file.name}. See if it is under Scenes.`);
  }
}
