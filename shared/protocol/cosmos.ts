import * as z from "zod";
import { READY_SYSTEMS } from "../content/systems/designs.ts";
import { keysOf } from "../model/basics.ts";
import { BIOME_NAMES } from "../model/biome-names.ts";
import type { CelestialBody, Galaxy, StarSystem, Trek } from "../model/cosmos.ts";
import { BODY_KINDS, BODY_PARTS, bodyIn, COSMOS_LIMITS, SITES } from "../model/cosmos.ts";
import { LIMITS } from "../model/limits.ts";
import { AIRS, GRAVITIES } from "../model/square.ts";
import { SKIES } from "../model/surroundings.ts";
import { id, intent, name, square, whole } from "./values.ts";

const coordinate = z
  .number()
  .min(-2 * COSMOS_LIMITS.distance)
  .max(2 * COSMOS_LIMITS.distance);
const place = z.tuple([coordinate, coordinate]).readonly();
const biome = z.enum(BIOME_NAMES);
const part = z.enum(BODY_PARTS);
const chartCoordinate = z.number().min(-100).max(100);
const pace = z.number().min(0.01).max(10_000);

export const DENSITIES = { least: 0.001, most: 100_000 };

const galaxy = z.strictObject({
  name,
  mass: z.number().min(0.01).max(1e6),
  at: z.tuple([chartCoordinate, chartCoordinate]).readonly(),
}) satisfies z.ZodType<Galaxy>;

const shot = z.strictObject({ from: z.union([id, place]), to: z.union([id, place]) }).nullable();

const editable = z.strictObject({
  name,
  diameter: z.number().min(0.01).max(1e8),
  density: z.number().min(DENSITIES.least).max(DENSITIES.most),
  gravity: z.enum(GRAVITIES),
  rogue: z.boolean(),
  temperature: whole(-4, 4),
  atmosphere: z.enum(AIRS),
  biomes: z.array(biome).max(COSMOS_LIMITS.biomes).readonly(),
  weather: z.enum(SKIES),
  nodes: z.array(name).max(COSMOS_LIMITS.nodes).readonly(),
  hook: z.string().trim().max(COSMOS_LIMITS.hook),
  locks: z.array(part).max(BODY_PARTS.length).readonly(),
});

const body = editable.extend({
  id,
  kind: z.enum(BODY_KINDS),
  at: place,
  orbits: id.nullable(),
  revealed: z.boolean(),
  hookRevealed: z.boolean(),
}) satisfies z.ZodType<CelestialBody>;

/** Each body comes after the one that it orbits, so no orbit can lead back to itself. */
function isInOrder(bodies: readonly CelestialBody[]): boolean {
  return bodies.every(({ id: own, kind, orbits }, index) => {
    const earlier = bodies.slice(0, index);
    return (kind === "star") === (index === 0) && !bodyIn(earlier, own) && (orbits === null || bodyIn(earlier, orbits));
  });
}

/** A system as it is stored, for checking a table's file. */
export const storedSystem = z.object({
  seed: z.string(),
  galaxy,
  bodies: z
    .array(body)
    .min(1)
    .max(COSMOS_LIMITS.bodies)
    .refine(isInOrder, "must list one star, then each body once, after what it orbits"),
  party: id.nullable(),
  charted: z.boolean(),
  pace,
  shot,
  landings: z.array(z.object({ scene: id, body: id, start: square })).max(LIMITS.scenes),
  chart: z.array(z.never()),
}) satisfies z.ZodType<StarSystem>;

const leg = z.strictObject({ biome, sky: z.enum(SKIES), km: whole(1, COSMOS_LIMITS.legKm) });
const route = z.strictObject({
  gravity: z.enum(GRAVITIES),
  air: z.enum(AIRS),
  temperature: whole(-4, 4).optional(),
  legs: z.array(leg).min(1).max(COSMOS_LIMITS.legs).readonly(),
  revealed: z.boolean(),
});

export const storedTrek = route.extend({ done: whole(0, COSMOS_LIMITS.legs) }) satisfies z.ZodType<Trek>;

export const cosmosIntents = [
  intent("add-system", { seed: name.optional(), ready: z.enum(keysOf(READY_SYSTEMS)).optional() }),
  intent("set-system", {
    galaxy: galaxy.optional(),
    pace: pace.optional(),
    charted: z.boolean().optional(),
    shot: shot.optional(),
  }),
  intent("add-body", { kind: z.enum(BODY_KINDS).exclude(["star"]), near: id }),
  intent("remove-body", { body: id }),
  intent("edit-body", { body: id, set: editable.extend({ mass: z.number().positive() }).partial() }),
  intent("move-body", {
    body: id,
    around: id,
    distance: z.number().positive().max(COSMOS_LIMITS.distance),
    bearing: z.number().min(-360).max(360),
  }),
  intent("reroll-system", { body: id.optional(), part: part.optional() }),
  intent("reveal-body", { body: id.optional(), what: z.enum(["body", "hook"]), shown: z.boolean() }),
  intent("voyage", { body: id }),
  intent("land", { body: id, site: z.enum(SITES), biome: biome.optional(), bring: z.boolean() }),
  intent("land-again", { scene: id }),
  intent("add-trek", { name, route }),
  intent("set-trek", { route }),
  // Naming the leg keeps two GMs who press together from travelling two.
  intent("march", { leg: whole(1).optional() }),
] as const;
