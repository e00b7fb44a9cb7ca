import * as z from "zod";
import { LEAST_LIGHT_RANGE, LIMITS } from "../model/limits.ts";
import { MARK_LIMITS, TEMPLATE_SHAPES } from "../model/marks.ts";
import { WALL_KINDS } from "../model/scene.ts";
import { corner, id, ids, intent, name, whole } from "./values.ts";

const idsUpTo = (most: number): z.ZodReadonly<z.ZodArray<typeof id>> => z.array(id).max(most).readonly();
export const colour = z.string().regex(/^#[\da-f]{6}$/i, "must be a colour written as #rrggbb");
const step = z.number().min(-LIMITS.mapSide).max(LIMITS.mapSide);
export const way = z.tuple([step, step]).readonly();
const wallKind = z.enum(WALL_KINDS);

const light = z.strictObject({ at: corner, range: z.number().min(LEAST_LIGHT_RANGE).max(LIMITS.mapSide), colour });

/** A mark's side is not among its fields here, since it is the sender's. */
const placed = { at: corner, hidden: z.boolean().optional() };
const mark = z.discriminatedUnion("kind", [
  z.strictObject({
    ...placed,
    kind: z.literal("label"),
    text: z.string().trim().min(1, "must not be empty").max(MARK_LIMITS.label),
    size: z.number().min(0.25).max(2),
    colour,
  }),
  z.strictObject({
    ...placed,
    kind: z.literal("drawing"),
    points: z.array(way).min(2).max(MARK_LIMITS.points).readonly(),
    colour,
  }),
  z.strictObject({
    ...placed,
    kind: z.literal("template"),
    shape: z.enum(TEMPLATE_SHAPES),
    metres: whole(1, MARK_LIMITS.metres),
    degrees: z.number().min(-180).max(180),
    colour,
  }),
  z.strictObject({ ...placed, kind: z.literal("note"), title: name, text: z.string().trim().max(MARK_LIMITS.note) }),
]);

const selection = z
  .strictObject({
    creatures: ids,
    walls: idsUpTo(LIMITS.walls),
    lights: idsUpTo(LIMITS.lights),
    marks: idsUpTo(LIMITS.marks),
  })
  .partial();

/** What anyone with a seat may draw on a map. */
export const markingIntents = [
  intent("put-mark", { id: id.optional(), mark }),
  intent("remove-marks", { marks: idsUpTo(LIMITS.marks) }),
] as const;

/** What a GM does to a map's walls and lights, and to many things at once. */
export const editingIntents = [
  intent("add-wall", { from: corner, to: corner, kind: wallKind.optional() }),
  intent("change-walls", { walls: idsUpTo(LIMITS.walls), kind: wallKind }),
  intent("remove-walls", { walls: idsUpTo(LIMITS.walls) }),
  intent("put-light", { id: id.optional(), light }),
  intent("move-selection", { selection, by: way }),
  intent("remove-selection", { selection }),
  intent("duplicate-creatures", { creatures: ids }),
] as const;
