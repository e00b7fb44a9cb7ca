import * as z from "zod";
import { port, readVariables, type Variables } from "../variables.ts";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

const environment = z.object({
  TRUST_PROXY: z
    .string()
    .regex(/^\d$/, "must be the number of proxies in front of the server, such as 1")
    .transform(Number)
    .default(0),
  LIMITS: z.enum(["on", "off"]).default("on"),
  // It travels in a header, which can carry nothing else.
  HOST_KEY: z
    .string()
    .regex(/^[ -~]{8,200}$/, "must be 8 to 200 characters, with no accents or other scripts")
    .optional(),
  LOG_LEVEL: z.string().toLowerCase().pipe(z.enum(LOG_LEVELS)).default("info"),
  METRICS_PORT: port.optional(),
  METRICS_HOST: z.string().default("127.0.0.1"),
});

export interface GuardSettings {
  /** How many proxies stand between a client and this process. */
  readonly proxies: number;
  readonly isLimited: boolean;
  readonly hostKey: string | undefined;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly metrics: { readonly port: number; readonly host: string } | undefined;
}

export function readGuardSettings(variables: Variables): GuardSettings {
  const settings = readVariables(environment, variables);
  const { TRUST_PROXY, LIMITS, HOST_KEY, LOG_LEVEL, METRICS_PORT, METRICS_HOST } = settings;
  return {
    proxies: TRUST_PROXY,
    isLimited: LIMITS === "on",
    hostKey: HOST_KEY,
    logLevel: LOG_LEVEL,
    metrics: METRICS_PORT === undefined ? undefined : { port: METRICS_PORT, host: METRICS_HOST },
  };
}

let ofThisProcess: GuardSettings | undefined;

/** Colyseus makes the rooms, so they cannot be handed these, and ask for them. */
export function guardSettings(): GuardSettings {
  ofThisProcess ??= readGuardSettings(process.env);
  return ofThisProcess;
}
