import { join, resolve } from "node:path";
import * as z from "zod";
import { port, readVariables, type Variables } from "./variables.ts";

export interface Config {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  /** The address that invite links should use, when it is not the one that the GM has open. */
  readonly publicUrl: string | undefined;
  /** The most that one table's pictures may take up. */
  readonly quotaBytes: number;
  /** PostgreSQL, in place of the SQLite file. */
  readonly databaseUrl: string | undefined;
  /** What several processes find each other by. */
  readonly redisUrl: string | undefined;
  /** This process's name among them, by which the proxy routes to it. */
  readonly processName: string | undefined;
}

const NOT_A_SIZE = "must be a number of megabytes, such as 500";

const environment = z.object({
  PORT: port.default(2567),
  HOST: z.string().default("127.0.0.1"),
  DATA_DIR: z.string().default("data"),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: "must be an address such as postgres://user:password@host/database" })
    .optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: "must be an address such as redis://host:6379" }).optional(),
  PROCESS_NAME: z
    .string()
    .regex(/^[a-z\d-]{1,30}$/, "must be up to 30 small letters, digits or dashes")
    .optional(),
  TABLE_QUOTA_MB: z.coerce.number(NOT_A_SIZE).positive(NOT_A_SIZE).default(1024),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: "must be an address such as https://table.example.com", abort: true })
    .refine((url) => new URL(url).pathname === "/", "must have no path: the table is served at the root of its address")
    .optional(),
});

export function checkSeveralProcesses({ databaseUrl, redisUrl, processName }: Config): void {
  if (redisUrl && !databaseUrl)
    throw new Error("REDIS_URL needs DATABASE_URL: several processes share their tables through PostgreSQL.");
  if (redisUrl && !processName)
    throw new Error("REDIS_URL needs PROCESS_NAME, a different one for each process, by which the proxy reaches it.");
}

export function readConfig(variables: Variables): Config {
  const settings = readVariables(environment, variables);
  const { PORT, HOST, DATA_DIR, PUBLIC_URL, TABLE_QUOTA_MB } = settings;
  return {
    port: PORT,
    host: HOST,
    dataDir: resolve(DATA_DIR),
    publicUrl: PUBLIC_URL && new URL(PUBLIC_URL).origin,
    quotaBytes: TABLE_QUOTA_MB * 2 ** 20,
    databaseUrl: settings.DATABASE_URL,
    redisUrl: settings.REDIS_URL,
    processName: settings.PROCESS_NAME,
  };
}

/** The environment's settings, with the flags that were given in place of their variables. */
export function configWith(flags: Variables): Config {
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  const config = readConfig({ ...process.env, ...Object.fromEntries(given) });
  if (flags.DATA_DIR && config.databaseUrl)
    throw new Error("--data-dir names an SQLite store, but DATABASE_URL is set. Unset it, or leave the flag out.");
  return config;
}

export function storeLocation({ databaseUrl, dataDir }: Config): string {
  return databaseUrl ?? join(dataDir, "tables.sqlite");
}
