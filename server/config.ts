import { resolve } from "node:path";
import * as z from "zod";
import { describeProblem } from "../shared/protocol/values.ts";

export interface Config {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  /** The address that invite links should use, when it is not the one that the GM has open. */
  readonly publicUrl: string | undefined;
}

const NOT_A_PORT = "must be a port number from 0 to 65535";

const environment = z.object({
  PORT: z.string().regex(/^\d+$/, NOT_A_PORT).transform(Number).pipe(z.number().max(65_535, NOT_A_PORT)).default(2567),
  HOST: z.string().default("127.0.0.1"),
  DATA_DIR: z.string().default("data"),
  PUBLIC_URL: z.url({ protocol: /^https?$/, error: "must be an address such as https://table.example.com" }).optional(),
});

export function readConfig(variables: Readonly<Record<string, string | undefined>>): Config {
  // An empty variable, which is what a compose file passes for an unset one, means the default.
  const given = Object.entries(variables).map(([name, value]) => [name, value?.trim() || undefined]);
  const parsed = environment.safeParse(Object.fromEntries(given));
  if (!parsed.success) throw new Error(describeProblem(parsed.error));
  const { PORT, HOST, DATA_DIR, PUBLIC_URL } = parsed.data;
  return { port: PORT, host: HOST, dataDir: resolve(DATA_DIR), publicUrl: PUBLIC_URL && new URL(PUBLIC_URL).origin };
}
