import { ApiError, UNREACHABLE } from "./api.ts";

export interface Progress {
  readonly stage: "sending" | "working";
  /** From 0 to 1, or undefined while there is no telling. */
  readonly done: number | undefined;
}

interface UploadOptions {
  readonly key: string | null;
  readonly signal?: AbortSignal;
  onProgress(progress: Progress): void;
}

/** A long job answers in lines of JSON, of which the last is the result. */
function lastLine(text: string): { done?: number; error?: string } | undefined {
  try {
    return JSON.parse(text.trimEnd().split("\n").at(-1) ?? "");
  } catch {
    return undefined;
  }
}

/** Uses XMLHttpRequest, because `fetch` cannot tell how much of a body has been sent. */
export function uploadFile<Answer>(
  url: string,
  file: Blob,
  { key, signal, onProgress }: UploadOptions,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.upload.onprogress = ({ loaded, total }) => onProgress({ stage: "sending", done: loaded / (total || 1) });
    request.upload.onload = () => onProgress({ stage: "working", done: undefined });
    request.onprogress = () => {
      const done = lastLine(request.responseText)?.done;
      if (done !== undefined) onProgress({ stage: "working", done });
    };
    request.onloadend = () => {
      const { status, responseText } = request;
      const answer = lastLine(responseText);
      if (answer?.error) reject(new ApiError(status, answer.error));
      else if (status === 413)
        reject(new ApiError(status, "A proxy in front of the server refuses a file this large."));
      else if (!answer || answer.done !== undefined || status >= 300) reject(new ApiError(0, UNREACHABLE));
      else resolve(answer as Answer);
    };
    signal?.addEventListener("abort", () => request.abort());
    request.open("POST", url);
    if (key) request.setRequestHeader("authorization", `Bearer ${key}`);
    request.setRequestHeader("content-type", "application/octet-stream");
    onProgress({ stage: "sending", done: 0 });
    request.send(file);
  });
}
