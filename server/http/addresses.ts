import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";
import type { Config } from "../config.ts";

const EVERY_INTERFACE = ["0.0.0.0", "::"];

function originOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

export function localOrigin({ host }: Config, port: number): string {
  return originOf(EVERY_INTERFACE.includes(host) ? "localhost" : host, port);
}

/** Addresses by which other computers may reach this server, best first. None while it listens on loopback alone. */
export function sharedOrigins({ host, publicUrl }: Config, port: number): string[] {
  if (publicUrl) return [publicUrl];
  if (host === "localhost" || host === "::1" || host.startsWith("127.")) return [];
  if (!EVERY_INTERFACE.includes(host)) return [originOf(host, port)];
  // A container's own addresses mean nothing outside it.
  if (existsSync("/.dockerenv")) return [];
  const cards = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return cards
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => originOf(address, port));
}
