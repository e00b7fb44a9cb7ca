import * as z from "zod";
import { UNDONE_FIELDS } from "../../shared/engine/undo.ts";
import { path, sum } from "../../shared/files/stored/parts.ts";
import { SCENE_PARTS } from "../../shared/model/events.ts";
import type { Cue } from "../../shared/model/log.ts";
import * as value from "../../shared/protocol/values.ts";

// A table's file is gzipped JSON, one value to a line, so that neither end ever holds all of it.

export const TABLE_FORMAT = "metanoia-table/table";
export const TABLE_FILE_VERSION = 1;

export const headerLine = z.object({
  format: z.literal(TABLE_FORMAT),
  version: z.int().min(1),
  /** That of the start and the records, which are as the store keeps them. */
  storedVersion: z.int().min(1),
  /** The GM who exported it, and whose seat an import hands back. */
  seat: value.id.nullable().catch(null),
});

const fields = z.record(z.string(), z.unknown());
const phrase = z.array(z.union([z.string(), z.tuple([z.string(), z.string(), z.string()])]));
const words = z.string().optional();
const tally = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("damage"), who: value.id, by: value.id.optional(), amount: z.number() }),
  z.object({ kind: z.literal("exposure"), who: value.id, to: z.array(value.id) }),
  z.object({ kind: z.literal("opening"), who: value.id }),
]);
const cue = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("walk"), who: value.id, path }),
  z.object({ kind: z.enum(["strike", "shot"]), who: value.id, at: value.id }),
  z.object({ kind: z.enum(["harm", "heal", "word"]), who: value.id, text: z.string() }),
]) satisfies z.ZodType<Cue>;
const entry = z.looseObject({
  kind: z.string(),
  text: phrase,
  from: words,
  gm: words,
  cost: words,
  sums: z.array(sum).optional(),
  cuts: z.array(z.object({ from: z.number(), scene: value.id.optional() })).optional(),
  redoes: z.number().optional(),
  stands: z.literal(true).optional(),
  cue: cue.optional(),
  tally: tally.optional(),
});

const change = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("table"), set: fields }),
  z.object({ kind: z.enum(["creature", "scene"]), id: value.id, set: fields.nullable() }),
  z.object({ kind: z.literal("entries"), scene: value.id, part: z.enum(SCENE_PARTS), set: fields }),
]);

/** Milliseconds, in a range that a date can hold. */
const time = z.int().min(0).max(1e14);

export const bodyLine = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("start"), at: time, table: fields }),
  z.object({
    kind: z.literal("record"),
    seq: z.int(),
    at: time,
    changes: z.array(change),
    step: z
      .looseObject({
        label: z.string(),
        publicLabel: phrase.nullable(),
        interrupts: z.boolean(),
        scenes: z.array(value.id),
        fields: z.array(z.enum(UNDONE_FIELDS)),
        marks: z.array(value.id).optional(),
      })
      .optional(),
    undoes: z.int().optional(),
    undoesIn: z.record(value.id, z.int()).optional(),
    redoes: z.int().optional(),
    heard: z.array(z.looseObject({ to: z.array(z.string()), entry })),
  }),
  z.object({ kind: z.literal("published"), scene: value.id, ended: time }),
  z.object({ kind: z.literal("tile"), picture: value.id, name: value.id, data: z.string() }),
  z.object({ kind: z.literal("end") }),
]);
export type BodyLine = z.infer<typeof bodyLine>;
