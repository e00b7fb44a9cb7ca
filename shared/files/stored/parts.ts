import * as z from "zod";
import { LIMITS } from "../../model/limits.ts";
import type { Sum } from "../../model/log.ts";
import * as value from "../../protocol/values.ts";

// The schemas in this folder describe a table as it is stored. Each must satisfy its model's type, so the compiler
// notices a new field. A file that play produced must never be refused, so a number that the rules work out is only a
// number here. Bounds are for what an intent bounds and no rule enlarges, above all where they keep the server quick.

export const id = value.id.refine((text) => !(text in Object.prototype), "is a reserved word");
export const ids = z.array(z.string());

const coordinate = z
  .number()
  .min(-1)
  .max(LIMITS.mapSide + 1);

/** In grid corners, with a margin for what an imported map draws on its very edge. */
export const position = z.tuple([coordinate, coordinate]);

export const path = z.array(value.square).max(LIMITS.mapSide ** 2);

/** An order that the server wrote, for an autopilot or a follower, can list more squares than an intent may. */
const singleOrder = value.singleOrder.extend({ path: path.optional() });
export const order = singleOrder.extend({ extra: singleOrder.optional(), command: singleOrder.optional() });

export function entries<Entry>(entry: z.ZodType<Entry>, most = Infinity): z.ZodType<Record<string, Entry>> {
  return z.record(z.string(), entry).refine((all) => Object.keys(all).length <= most, `has over ${most} entries`);
}

export const term = z.tuple([z.string(), z.union([z.number(), z.string()])]);

export const sum = z.object({
  of: z.string(),
  label: z.string(),
  terms: z.array(term),
  total: z.number(),
}) satisfies z.ZodType<Sum>;
