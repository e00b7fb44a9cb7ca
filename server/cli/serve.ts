import { once } from "node:events";
import type { RequestHandler } from "express";
import { type Config, checkSeveralProcesses, configWith } from "../config.ts";
import { logConsoleWarnings } from "../guards/log.ts";
import { guardSettings } from "../guards/settings.ts";
import { type RunningServer, startServer } from "../server.ts";
import { withoutPassword } from "../store/postgres.ts";

const STOP_GRACE_MS = 3000;

function explained(error: unknown, { host, port }: Config): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === "EADDRINUSE") return new Error(`Port ${port} is already in use. Stop what is using it, or set PORT.`);
  if (syscall === "listen" || syscall === "getaddrinfo") {
    return new Error(`Cannot listen on ${host}:${port} (${code}). Check HOST and PORT.`);
  }
  return error;
}

function greet({ address, sharedAddresses }: RunningServer, { dataDir, databaseUrl }: Config): void {
  console.log(`Metanoia Table is at ${address}`);
  for (const shared of sharedAddresses) console.log(`Others can reach it at ${shared}`);
  if (sharedAddresses.length === 0) console.log('To let friends in, see "Playing with friends" in the README.');
  else if (!guardSettings().hostKey) console.log("Anyone who can reach it can make tables, since HOST_KEY is not set.");
  console.log(`Tables are kept in ${databaseUrl ? withoutPassword(databaseUrl) : dataDir}`);
}

/** npm keeps any flag that comes before `--` for itself, and the server would start without it. */
function warnOfSwallowedFlags(): void {
  for (const flag of ["port", "host", "data-dir", "public-url", "table-quota-mb"]) {
    if (process.env[`npm_config_${flag.replaceAll("-", "_")}`] === undefined) continue;
    console.log(`npm did not pass --${flag} on, so it is ignored. Write: npm start -- --${flag} VALUE`);
  }
}

/** Serves until it is told to stop. */
export async function serve(page: RequestHandler, overrides: Record<string, string | undefined> = {}): Promise<void> {
  const config = configWith(overrides);
  checkSeveralProcesses(config);
  if (config.port !== 0 && guardSettings().metrics?.port === config.port)
    throw new Error("METRICS_PORT must differ from PORT.");
  warnOfSwallowedFlags();
  logConsoleWarnings();
  const server = await startServer(config, page).catch((error) => Promise.reject(explained(error, config)));
  greet(server, config);

  await Promise.race(["SIGINT", "SIGTERM", "SIGHUP"].map((signal) => once(process, signal)));
  // Everything shown is already stored, so a client that will not hang up is no reason to stay.
  setTimeout(() => process.exit(0), STOP_GRACE_MS);
  await server.stop();
  process.exit(0);
}
