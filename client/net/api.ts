const TIMEOUT_MS = 8000;

/** The server's own words for what went wrong. Status 0 means that it was not reached. */
export class ApiError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** A key to a table on a server. */
export interface Pass {
  readonly origin: string;
  readonly table: string;
  readonly key: string;
}

export async function callApi<Answer>(url: string, key: string | null, body?: object): Promise<Answer> {
  const response = await fetch(url, {
    method: body ? "POST" : "GET",
    headers: { ...(body && { "content-type": "application/json" }), ...(key && { authorization: `Bearer ${key}` }) },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (!response || !answer)
    throw new ApiError(0, "The server cannot be reached. Check that it is running, and your network.");
  if (!response.ok) throw new ApiError(response.status, answer.error);
  return answer;
}

export function callTable<Answer>({ origin, table, key }: Pass, path: string, body?: object): Promise<Answer> {
  return callApi(`${origin}/api/tables/${encodeURIComponent(table)}/${path}`, key, body);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** `crypto.randomUUID` is missing on plain HTTP, which is how tables on a LAN are opened. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join("-");
}
