import { Refusal } from "../../shared/engine/refusal.ts";
import { TRAFFIC } from "../../shared/model/limits.ts";

const TIMEOUT_MS = 8000;
const MOST_WAITS = 5;
export const UNREACHABLE = "The server cannot be reached. Check that it is running, and your network.";

/** The server's own words for what went wrong. Status 0 means that it was not reached. */
export class ApiError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Whether asking again is no use. Being told to slow down, like any failure of the server's, passes. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status >= 400 && error.status < 500 && error.status !== 429;
}

/** A key to a table on a server. */
export interface Pass {
  readonly origin: string;
  readonly table: string;
  /** Replaced in place when its holder renews their seat's links, so that the connection has the new one too. */
  key: string;
}

/** Waits out a short rate limit, so that a crowd behind one address is slowed down rather than turned away. */
async function fetchPatiently(attempt: () => Promise<Response>): Promise<Response | undefined> {
  for (let waits = 0; ; waits++) {
    const response = await attempt().catch(() => undefined);
    const seconds = response?.status === 429 ? Number(response.headers.get("retry-after") ?? Infinity) : Infinity;
    if (!(seconds <= TRAFFIC.requests.seconds) || waits === MOST_WAITS) return response;
    await new Promise((resolve) => setTimeout(resolve, (seconds + Math.random()) * 1000));
  }
}

export async function callApi<Answer>(
  url: string,
  key: string | null,
  body?: object,
  method = body ? "POST" : "GET",
): Promise<Answer> {
  const response = await fetchPatiently(() =>
    fetch(url, {
      method,
      headers: { ...(body && { "content-type": "application/json" }), ...(key && { authorization: `Bearer ${key}` }) },
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }),
  );
  const answer = await response?.json().catch(() => undefined);
  if (!response || !answer) throw new ApiError(0, UNREACHABLE);
  if (!response.ok) throw new ApiError(response.status, answer.error);
  return answer;
}

export function tableUrl({ origin, table }: Pass, path: string): string {
  return `${origin}/api/tables/${encodeURIComponent(table)}/${path}`;
}

export function callTable<Answer>(pass: Pass, path: string, body?: object, method?: string): Promise<Answer> {
  return callApi(tableUrl(pass, path), pass.key, body, method);
}

/** Pictures need the key too, so they cannot simply be an element's `src`. */
export async function fetchFile(pass: Pass, path: string, signal?: AbortSignal): Promise<Blob> {
  const headers = { authorization: `Bearer ${pass.key}` };
  const response = await fetchPatiently(() => fetch(tableUrl(pass, path), { headers, signal }));
  if (!response) throw new ApiError(0, UNREACHABLE);
  if (response.ok) return await response.blob();
  const answer = await response.json().catch(() => undefined);
  throw new ApiError(response.status, answer?.error ?? UNREACHABLE);
}

export function messageOf(error: unknown): string {
  return error instanceof Error || error instanceof Refusal ? error.message : String(error);
}

/** `crypto.randomUUID` is missing on plain HTTP, which is how tables on a LAN are opened. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join("-");
}
