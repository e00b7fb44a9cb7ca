import { recall, remember } from "./remembered.ts";

let given: string | null = null;

/** What a server with HOST_KEY set asks of whoever makes a table. */
export function hostKey(): string | null {
  return given ?? recall<string | null>("host-key", null);
}

export function setHostKey(key: string): void {
  given = key;
  remember("host-key", key);
}
