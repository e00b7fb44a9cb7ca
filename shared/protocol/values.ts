import * as z from "zod";
import { keysOf } from "../model/basics.ts";
import { CONDITIONS } from "../model/conditions.ts";
import { AIMS, type Order } from "../model/flow.ts";
import { SLOTS } from "../model/item.ts";
import { LIMITS } from "../model/limits.ts";
import { SCORES, SKILLS } from "../model/scores.ts";
import type { Settings } from "../model/settings.ts";
import { AIRS, GRAVITIES, type Layers, SURFACES, TERRAINS } from "../model/square.ts";

// A page may not compile code, and Zod's test of whether it can would be reported as a breach of that policy.
z.config({ jitless: !("process" in globalThis) });

export const id = z.string().regex(/^[\w-]{1,64}$/, "must be 1 to 64 letters, digits, dashes or underscores");
export const name = z.string().trim().min(1, "must not be empty").max(LIMITS.name);
export const whole = (least: number, most: number = LIMITS.number): z.ZodInt => z.int().min(least).max(most);
export const timePoints = z.number().min(0).max(100).multipleOf(0.5);
export const percent = whole(-1000, 1000);

const coordinate = whole(0, LIMITS.mapSide - 1);
export const square = z.tuple([coordinate, coordinate]).readonly();
export const area = z.tuple([coordinate, coordinate, coordinate, coordinate]).readonly();
export const cornerCoordinate = z.number().min(0).max(LIMITS.mapSide);
export const corner = z.tuple([cornerCoordinate, cornerCoordinate]).readonly();
export const mapSize = z.tuple([whole(1, LIMITS.mapSide), whole(1, LIMITS.mapSide)]).readonly();

export const layers = z
  .strictObject({
    terrain: z.enum(TERRAINS),
    surface: z.enum(SURFACES),
    gravity: z.enum(GRAVITIES),
    air: z.enum(AIRS),
    temperature: whole(-4, 4),
    height: whole(-10_000, 10_000),
    depth: whole(0, 100),
    hollow: whole(1, 1000),
    sealed: z.boolean(),
    covered: z.boolean(),
  })
  .partial() satisfies z.ZodType<Layers>;

export const ability = z.enum([...SCORES, ...keysOf(SKILLS)]);
export const conditionName = z.enum(keysOf(CONDITIONS));

const reference = z.string().min(1).max(64);

export const singleOrder = z.strictObject({
  action: id,
  target: id.optional(),
  to: square.optional(),
  via: z.array(square).max(LIMITS.waypoints).readonly().optional(),
  path: z
    .array(square)
    .max(LIMITS.waypoints + 1)
    .readonly()
    .optional(),
  item: reference.optional(),
  slot: z.enum(SLOTS).optional(),
  quantity: whole(1, LIMITS.stack).optional(),
  piece: reference.optional(),
  choice: reference.optional(),
  text: z.string().trim().max(LIMITS.chat).optional(),
  aim: z.enum(AIMS).optional(),
  nonlethal: z.boolean().optional(),
  rider: z.boolean().optional(),
});

export const order = singleOrder.extend({
  extra: singleOrder.optional(),
  command: singleOrder.optional(),
}) satisfies z.ZodType<Order>;

export const settings = z
  .strictObject({
    promptSeconds: whole(0, 600),
    fairShare: z.boolean(),
    waitSeconds: whole(0, 600),
    diagonals: z.enum(["one", "alternate"]),
    exposureStrike: z.enum(["paid", "free"]),
    exposedBlock: z.boolean(),
    criticalFrom: whole(2, 101),
    saveDc: z.enum(["flat", "contested"]),
    reloadCheck: z.boolean(),
    slipDc: whole(0, 200),
    dualWield: z.enum(["any", "light"]),
    moodPenalty: whole(0, 100),
    lethalFalls: z.enum(["death", "deaths-door"]),
    shortRestHours: whole(1, 100),
    shortRestPercent: whole(0, 100),
    fullRestHours: whole(1, 100),
    fullRestPercent: whole(0, 100),
    autopilotPace: whole(100, 10_000),
    coverAbsent: z.boolean(),
    showNumbers: z.boolean(),
    spectatorView: z.enum(["party", "everything"]),
  })
  .partial() satisfies z.ZodType<Partial<Settings>>;

const KINDS: Readonly<Record<string, string>> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a group of fields",
  record: "a group of fields",
};

const MOST_CHOICES_LISTED = 20;

function oneOf(choices: readonly unknown[]): string {
  return choices.length > MOST_CHOICES_LISTED
    ? "is not one that the table knows"
    : `must be one of ${choices.join(", ")}`;
}

/** Zod's own words are for programmers. A schema's message, where it has one, comes before these. */
function plainWords(issue: z.core.$ZodRawIssue): string | undefined {
  const unit = { string: " characters", array: " entries" }[String(issue.origin)] ?? "";
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined ? "is missing" : `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case "too_small":
      return `must be at least ${issue.minimum}${unit}`;
    case "too_big":
      return `must be at most ${issue.maximum}${unit}`;
    case "not_multiple_of":
      return `must be in steps of ${issue.divisor}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}`;
    case "unrecognized_keys":
      return `has no field called "${issue.keys[0]}"`;
    case "invalid_union":
      return Array.isArray(issue.options) ? oneOf(issue.options) : undefined;
    default:
      return undefined;
  }
}
z.config({ customError: plainWords });

/** The first thing wrong, naming its field: "creatures[0].hp: must be at least 0". */
export function describeProblem(error: z.ZodError): string {
  const [issue] = error.issues;
  if (!issue) return "It could not be read.";
  const field = z.core.toDotPath(issue.path);
  return field ? `${field}: ${issue.message}` : `It ${issue.message}.`;
}

export function intent<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

export const ids = z.array(id).max(LIMITS.creatures).readonly();
