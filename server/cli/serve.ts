import { once } from "node:events";
import type { RequestHandler } from "express";
import { type Config, configWith } from "../config.ts";
import { logConsoleWarnings } from "../guards/log.ts";
import { type RunningServer, startServer } from "../server.ts";
import { withoutPassword } from "../store/postgres.ts";

const STOP_GRACE_MS = 3000;

function explained(error: unknown, { host, port, dataDir }: Config): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === "EADDRINUSE") return new Error(`Port ${port} is already in use. Stop what is using it, or set PORT.`);
  if (syscall === "listen" || syscall === "getaddrinfo") {
    return new Error(`Cannot listen on ${host}:${port} (${code}). Check HOST and PORT.`);
  }
  if (syscall === "mkdir") return new Error(`Cannot keep data in ${dataDir} (${code}). Check DATA_DIR.`);
  return error;
}

function greet({ address, sharedAddresses }: RunningServer, { dataDir, databaseUrl }: Config): void {
  console.log(`Metanoia Table is at ${address}`);
  for (const shared of sharedAddresses) console.log(`Others can reach it at ${shared}`);
  if (sharedAddresses.length === 0) console.log('To let friends in, see "Playing with friends" in the README.');
  console.log(`Tables are kept in ${databaseUrl ? withoutPassword(databaseUrl) : dataDir}`);
}

/** Serves until it is told to stop. */
export async function serve(page: RequestHandler, overrides: Record<string, string | undefined> = {}): Promise<void> {
  const config = configWith(overrides);
  logConsoleWarnings();
  const server = await startServer(config, page).catch((error) => Promise.reject(explained(error, config)));
  greet(server, config);

  await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  // Everything shown is already stored, so a client that will not hang up is no reason to stay.
  setTimeout(() => process.exit(0), STOP_GRACE_MS);
  await server.stop();
  process.exit(0);
}
