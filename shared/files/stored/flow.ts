import * as z from "zod";
import { AIMS, ANSWERS, type Declaration, type Frame, type Outcome, type Prompt } from "../../model/flow.ts";
import { weapon } from "../../protocol/content.ts";
import { ids, order, path, term } from "./parts.ts";

const actor = z.string();

export const storedDeclaration = z.object({
  actor,
  order,
  byGm: z.boolean(),
  byPilot: z.boolean().optional(),
}) satisfies z.ZodType<Declaration>;

const outcome = z.object({
  hit: z.boolean(),
  damage: z.number(),
  victim: z.string().nullable(),
  modifier: term.optional(),
}) satisfies z.ZodType<Outcome>;

export const storedFrame = z.discriminatedUnion("kind", [
  storedDeclaration.extend({
    kind: z.literal("action"),
    step: z.enum(["provoke", "interrupt", "resolve", "follow-through", "extra", "finish"]),
    spoiled: z.boolean(),
    cutInto: z.literal(true).optional(),
    guessFrom: z.int().min(0).optional(),
    scraped: z.boolean(),
    isLong: z.boolean(),
    path,
    offered: ids,
    outcome,
  }),
  storedDeclaration.extend({
    kind: z.literal("follow-up"),
    occasion: z.enum(["extra", "hacked", "reaction"]),
    begun: z.boolean(),
  }),
  z.object({ kind: z.literal("interrupt"), step: z.enum(["ask", "act"]), actor, power: z.string() }),
  z.object({
    kind: z.literal("move"),
    actor,
    path,
    reached: z.int().min(0),
    provokes: z.boolean(),
    leaps: z.boolean(),
    level: z.number().optional(),
    crawls: z.boolean(),
    wary: z.boolean(),
    guessFrom: z.int().min(0).optional(),
    scraped: z.boolean(),
    offered: ids,
  }),
  z.object({
    kind: z.literal("exposure"),
    step: z.enum(["ask", "strike"]),
    actor,
    enemies: ids,
    cause: z.string(),
    outcome,
  }),
  z.object({
    kind: z.literal("attack"),
    step: z.enum(["ask", "roll", "finish"]),
    actor,
    target: z.string(),
    item: z.string().nullable(),
    exposed: z.boolean(),
    aim: z.enum(AIMS).optional(),
    nonlethal: z.boolean().optional(),
    rider: z.boolean().optional(),
    sunders: z.boolean().optional(),
    manoeuvre: z.string().optional(),
    conjured: weapon.extend({ name: z.string(), capacity: z.number() }).optional(),
    fire: z.boolean().optional(),
    shield: z.string().optional(),
    result: outcome,
  }),
]) satisfies z.ZodType<Frame>;

const answer = z.enum(ANSWERS);

export const storedPrompt = z.object({
  id: z.string(),
  kind: z.enum(["exposure", "defence", "interrupt"]),
  creature: z.string(),
  about: z.string().nullable(),
  cause: z.string(),
  manoeuvre: z.string().optional(),
  depth: z.int().min(0),
  offers: z.array(z.object({ answer, tp: z.number(), barred: z.string().optional() })),
  answer: answer.nullable(),
}) satisfies z.ZodType<Prompt>;
