import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import type { AddressOf } from "./client-address.ts";

const MOST_VOUCHED = 10_000;
const LONGEST_ORIGIN = 300;

export const FOREIGN_ORIGIN =
  "This request came from another site's page. If that address is this server's own, set PUBLIC_URL to it.";

/** No other site's page can set these headers, so they are believed whatever TRUST_PROXY says. */
function hostsAskedFor(headers: IncomingHttpHeaders): string[] {
  const forwarded = [...(headers.forwarded ?? "").matchAll(/\bhost="?([^;,"]+)/gi)].map(([, host]) => host);
  const hosts = [headers.host, ...String(headers["x-forwarded-host"] ?? "").split(","), ...forwarded];
  return hosts.flatMap((host) => host?.trim().toLowerCase() || []);
}

function isHostOf(origin: string, hosts: readonly string[]): boolean {
  if (!/^https?:/.test(origin) || !URL.canParse(origin)) return false;
  const { host, hostname, port, protocol } = new URL(origin);
  // One proxy spells out the usual port, and another drops the port whatever it is.
  const spellings = [host, hostname, `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`];
  return hosts.some((asked) => spellings.includes(asked));
}

/** Tells this server's own pages from another site's. A client that is no browser names no origin, and is let in. */
export class Origins {
  readonly #publicUrl: string | undefined;
  readonly #addressOf: AddressOf;
  /**
   * Behind a tunnel that hides the host, only the browser can say that a page is our own, and not every browser says
   * so for a WebSocket. So its word is remembered from the request for a ticket, which always comes first.
   */
  readonly #vouched = new Set<string>();

  constructor(publicUrl: string | undefined, addressOf: AddressOf) {
    this.#publicUrl = publicUrl;
    this.#addressOf = addressOf;
  }

  allows(request: IncomingMessage): boolean {
    const { origin, "sec-fetch-site": site } = request.headers;
    if (origin === undefined || origin === this.#publicUrl) return true;
    if (site === "cross-site" || origin.length > LONGEST_ORIGIN) return false;
    if (isHostOf(origin, hostsAskedFor(request.headers))) return true;
    const voucher = `${this.#addressOf(request)} ${origin}`;
    if (site !== "same-origin") return site === undefined && this.#vouched.has(voucher);
    if (this.#vouched.size >= MOST_VOUCHED) this.#vouched.clear();
    this.#vouched.add(voucher);
    return true;
  }
}
