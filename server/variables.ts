import * as z from "zod";
import { describeProblem } from "../shared/protocol/values.ts";

export type Variables = Readonly<Record<string, string | undefined>>;

const NOT_A_PORT = "must be a port number from 0 to 65535";
export const port = z.string().regex(/^\d+$/, NOT_A_PORT).transform(Number).pipe(z.number().max(65_535, NOT_A_PORT));

/** An empty variable, which is what a compose file passes for an unset one, means the default. */
export function readVariables<Settings>(schema: z.ZodType<Settings>, variables: Variables): Settings {
  const given = Object.entries(variables).map(([name, value]) => [name, value?.trim() || undefined]);
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (!parsed.success) throw new Error(describeProblem(parsed.error));
  return parsed.data;
}
