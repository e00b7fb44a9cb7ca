import * as z from "zod";
import { LIMITS } from "../model/limits.ts";
import { FOGS, LIGHTINGS } from "../model/scene.ts";
import { cosmosIntents } from "./cosmos.ts";
import { area, id, ids, intent, mapSize, name, square } from "./values.ts";

/** Squares that a GM has brushed, boxed or filled. */
export const stroke = z.union([
  z.strictObject({ squares: z.array(square).min(1).max(LIMITS.brushSquares).readonly() }),
  z.strictObject({ area }),
  z.strictObject({ fillFrom: square }),
]);

export const sceneIntents = [
  intent("add-scene", { name, size: mapSize }),
  intent("set-scene", { name: name.optional(), fog: z.enum(FOGS).optional(), lighting: z.enum(LIGHTINGS).optional() }),
  intent("remove-scene", { scene: id }),
  intent("bring", { creatures: ids, at: square.optional(), group: z.boolean() }),
  intent("reveal", { shape: stroke, shown: z.boolean() }),
  intent("reinforce", { creatures: ids }),
  ...cosmosIntents,
] as const;
