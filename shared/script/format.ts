import * as z from "zod";
import { tidy } from "../files/tidy.ts";
import { PILOT_STYLES } from "../model/creature.ts";
import { ANSWERS } from "../model/flow.ts";
import { LIMITS } from "../model/limits.ts";
import { SKIES } from "../model/surroundings.ts";
import * as content from "../protocol/content.ts";
import { hazard, zone } from "../protocol/surroundings.ts";
import * as value from "../protocol/values.ts";

export const SCRIPT_VERSION = 1;

const { whole, cornerCoordinate: corner } = value;

const creature = z.strictObject({
  id: value.id,
  at: value.square,
  ...content.sheet.omit({ conditions: true, inFight: true }).shape,
  conditions: z.array(value.conditionName).optional(),
  maxAgility: value.percent.optional(),
  /** How it fights in `simulate`. */
  autopilot: z.enum(PILOT_STYLES).optional(),
  /** Null for a creature with empty hands. */
  weapon: content.weapon.nullable().optional(),
});

const singleDeed = z.strictObject({
  do: value.id.toLowerCase(),
  ...value.singleOrder.omit({ action: true, path: true }).shape,
});
const doStep = singleDeed.extend({ by: value.id, extra: singleDeed.optional(), command: singleDeed.optional() });
const answerStep = z.strictObject({ by: value.id, answer: z.enum(ANSWERS) });
const gmStep = z.discriminatedUnion("gm", [
  z.strictObject({ gm: z.literal("advance"), minutes: whole(1, LIMITS.minutesAtOnce) }),
  z.strictObject({ gm: z.literal("weather"), sky: z.enum(SKIES), slick: z.boolean().optional() }),
  z.strictObject({ gm: z.literal("hazard"), hazard }),
  z.strictObject({ gm: z.literal("zone"), zone }),
  z.strictObject({ gm: z.literal("repressurise"), at: value.square }),
  z.strictObject({ gm: z.literal("end-round"), times: whole(1, 10_000).default(1) }),
  z.strictObject({ gm: z.literal("paint"), area: value.area, warned: z.boolean().optional(), ...value.layers.shape }),
  z.strictObject({
    gm: z.literal("drop"),
    target: value.id,
    metres: whole(1, 10_000),
    deliberate: z.boolean().optional(),
  }),
]);

type GmStep = typeof gmStep | (typeof gmStep.options)[number];

function kindOfStep(raw: Record<string, unknown>): typeof doStep | typeof answerStep | GmStep {
  const fields = new Map(Object.entries(raw).map(([key, field]) => [key.toLowerCase(), field]));
  if (!fields.has("gm")) return fields.has("answer") ? answerStep : doStep;
  const command = String(fields.get("gm")).toLowerCase();
  return gmStep.options.find((option) => option.shape.gm.value === command) ?? gmStep;
}

/** The kind of step is told from its keys first, so that an error names the wrong field rather than "no match". */
const step = z.looseObject({}).transform((raw, context) => {
  const kind = kindOfStep(raw);
  const parsed = kind.safeParse(tidy(raw, kind));
  if (parsed.success) return parsed.data;
  for (const { path, message } of parsed.error.issues) context.addIssue({ code: "custom", path, message });
  return z.NEVER;
});

export const script = z.strictObject({
  version: z.literal(SCRIPT_VERSION, `this program reads version ${SCRIPT_VERSION}`).optional(),
  name: z.unknown().optional(),
  expect: z.unknown().optional(),
  size: value.mapSize.default([20, 12]),
  settings: value.settings.default({}),
  paint: z.array(z.strictObject({ area: value.area, ...value.layers.shape })).default([]),
  walls: z
    .array(z.tuple([corner, corner, corner, corner]))
    .max(LIMITS.walls)
    .default([]),
  doors: z
    .array(z.tuple([corner, corner, corner, corner]))
    .max(LIMITS.things)
    .default([]),
  nodes: z
    .array(content.node.extend({ at: value.square }))
    .max(LIMITS.things)
    .default([]),
  library: content.library.optional(),
  creatures: z.array(creature).min(1).max(LIMITS.creatures),
  rolls: z.record(z.string(), z.array(whole(1, 100))).default({}),
  steps: z.array(step).default([]),
});

export type Script = z.infer<typeof script>;
export type ScriptCreature = Script["creatures"][number];
export type Step = Script["steps"][number];
export type Deed = z.infer<typeof singleDeed>;
