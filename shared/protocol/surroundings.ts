import * as z from "zod";
import { INFLICTABLE } from "../model/conditions.ts";
import { LIMITS } from "../model/limits.ts";
import { type HazardPlan, PLAIN_HAZARD, type Shape, TRIGGERS } from "../model/surroundings.ts";
import { ability, conditionName, id, layers, name, percent, whole } from "./values.ts";

// A shape may hang over the map's edge, so its coordinates are looser than a square's.
const coordinate = whole(-LIMITS.mapSide, 2 * LIMITS.mapSide);
const point = z.tuple([coordinate, coordinate]).readonly();

/** A shape that, if it lists its squares, lists between so many and so many. */
export function shapeListing(least: number, most: number): z.ZodType<Shape, Shape> {
  return z.union([
    z.strictObject({ area: z.tuple([coordinate, coordinate, coordinate, coordinate]).readonly() }),
    z.strictObject({ centre: point, radius: whole(0, LIMITS.mapSide) }),
    z.strictObject({ squares: z.array(point).min(least).max(most).readonly() }),
  ]);
}

const shape = shapeListing(1, LIMITS.brushSquares);

export const zone = z.strictObject({
  name,
  shape,
  layers,
  on: z.boolean().default(true),
  hidden: z.boolean().default(false),
  plane: name.toLowerCase().optional(),
});

export const hazard = z
  .strictObject({
    name,
    shape,
    when: z.enum(TRIGGERS).default(PLAIN_HAZARD.when),
    round: whole(1).default(1),
    door: id.nullable().default(null),
    warning: z.string().trim().max(LIMITS.name).default(""),
    delay: whole(0, 1000).default(0),
    layers: layers.default({}),
    flood: whole(0, 100).default(0),
    damage: whole(0).default(0),
    die: whole(1, 100).default(1),
    fire: z.boolean().default(false),
    save: ability.nullable().default(null),
    dc: percent.default(PLAIN_HAZARD.dc),
    condition: conditionName
      .refine((each) => INFLICTABLE.includes(each), "cannot be inflicted by a hazard")
      .nullable()
      .default(null),
    rounds: whole(0).default(0),
    push: whole(-100, 100).default(0),
    collapse: z.boolean().default(false),
    breach: z.boolean().default(false),
    spread: whole(0, 10).default(0),
    times: whole(0, LIMITS.firings).default(1),
  })
  .refine(({ times, spread }) => spread === 0 || times > 0, {
    path: ["times"],
    error: "a hazard that spreads needs a limit",
  }) satisfies z.ZodType<HazardPlan>;
