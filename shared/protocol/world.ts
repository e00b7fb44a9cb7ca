import * as z from "zod";
import { COMPASS, REST_KINDS, TIE_KINDS } from "../model/world.ts";
import { area, id, ids, intent, layers, name, whole } from "./values.ts";

export const WORLD_LIMITS = {
  ties: 200,
  reckonings: 200,
  planes: 20,
  encounters: 50,
  words: 300,
  years: 10_000,
} as const;

const words = z.string().trim().max(WORLD_LIMITS.words);
const reason = words.min(1, "must not be empty");
const restKind = z.enum(REST_KINDS);

export const playersWorldIntents = [
  intent("build", {
    actor: id,
    building: id.optional(),
    name: name.optional(),
    area,
    door: z.enum(COMPASS),
    kilograms: whole(1, 10_000),
  }),
  intent("stop-building", { actor: id, building: id }),
  intent("call-favour", { actor: id, tie: id, reason }),
] as const;

export const worldIntents = [
  intent("propose-rest", { rest: z.strictObject({ kind: restKind, creatures: ids }).nullable() }),
  intent("rest", { creatures: ids, kind: restKind, encounter: z.boolean().optional() }),
  intent("set-camp", {
    safe: z.boolean().optional(),
    encounters: z
      .array(z.strictObject({ weight: whole(1, 100), text: reason }))
      .max(WORLD_LIMITS.encounters)
      .readonly()
      .optional(),
  }),
  intent("remove-building", { building: id }),
  intent("put-tie", { id: id.optional(), kind: z.enum(TIE_KINDS), name, about: words, revealed: z.boolean() }),
  intent("remove-tie", { id }),
  intent("reckon", { tie: id, creatures: ids, change: whole(-1000, 1000), reason }),
  intent("put-plane", {
    name: name.toLowerCase(),
    about: words,
    traits: layers.pick({ gravity: true, air: true, temperature: true }),
  }),
  intent("remove-plane", { name }),
  intent("jump-forward", {
    creatures: ids,
    hours: whole(1, WORLD_LIMITS.years * 365 * 24),
    from: z.number().optional(),
  }),
] as const;
