import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { ipKeyGenerator } from "express-rate-limit";

/** A household is usually given a whole /56, and could otherwise take a new address for each request. */
const IPV6_PREFIX = 56;

export type AddressOf = (request: IncomingMessage) => string;

export function networkOf(address = ""): string {
  return ipKeyGenerator(address.replace(/%.*/, ""), IPV6_PREFIX);
}

/** Some proxies write the client's port as well. */
function withoutPort(entry: string): string {
  return entry.replace(/^\[(.*)\](?::\d+)?$/, "$1").replace(/^([\d.]+):\d+$/, "$1");
}

/** Each proxy appends its peer to X-Forwarded-For. Whatever stands before those entries is the client's own claim. */
export function clientAddress({ headers, socket }: IncomingMessage, proxies: number): string {
  const hops = proxies > 0 ? String(headers["x-forwarded-for"] ?? "").split(",") : [];
  const written = withoutPort(hops.slice(-proxies)[0]?.trim() ?? "");
  return networkOf(isIP(written) ? written : socket.remoteAddress);
}
