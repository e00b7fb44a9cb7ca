import * as z from "zod";
import { LIMITS } from "../../model/limits.ts";
import { MARK_LIMITS, type Mark, TEMPLATE_SHAPES } from "../../model/marks.ts";
import { FOGS, LIGHTINGS, type Scene, WALL_KINDS, type Wall } from "../../model/scene.ts";
import { CHUNK_SIDE, type Chunk } from "../../model/square.ts";
import { type Hazard, SKIES } from "../../model/surroundings.ts";
import { type Building, COMPASS, REST_KINDS } from "../../model/world.ts";
import * as content from "../../protocol/content.ts";
import { storedSystem, storedTrek } from "../../protocol/cosmos.ts";
import { colour, way } from "../../protocol/editing.ts";
import { hazard as hazardPlan, shapeListing, zone } from "../../protocol/surroundings.ts";
import * as value from "../../protocol/values.ts";
import { MOST_BUILT_WALLS } from "../../world/building.ts";
import { MOST_SQUARE_PIXELS } from "../tiles.ts";
import { storedItem } from "./creature.ts";
import { storedDeclaration, storedFrame, storedPrompt } from "./flow.ts";
import { entries, id, ids, position } from "./parts.ts";

const chunk = z.object({
  // Floors that collapse can take the ground past what can be painted.
  palette: z
    .array(value.layers.required().extend({ height: z.number(), depth: z.number(), hollow: z.number() }))
    .max(CHUNK_SIDE ** 2),
  cells: z.string().length(CHUNK_SIDE ** 2, `must have a character for each of ${CHUNK_SIDE ** 2} squares`),
  walls: z.string().optional(),
}) satisfies z.ZodType<Chunk>;

const wall = z.object({
  from: position,
  to: position,
  kind: z.enum(WALL_KINDS),
  open: z.boolean(),
  locked: z.boolean().optional(),
}) satisfies z.ZodType<Wall>;

const placed = z.object({ at: position, hidden: z.boolean(), side: z.string().nullable() });
const mark = z.discriminatedUnion("kind", [
  placed.extend({ kind: z.literal("label"), text: z.string(), size: z.number(), colour }),
  placed.extend({ kind: z.literal("drawing"), points: z.array(way).max(MARK_LIMITS.points), colour }),
  placed.extend({
    kind: z.literal("template"),
    shape: z.enum(TEMPLATE_SHAPES),
    metres: value.whole(1, MARK_LIMITS.metres),
    degrees: z.number(),
    colour,
  }),
  placed.extend({ kind: z.literal("note"), title: z.string(), text: z.string() }),
]) satisfies z.ZodType<Mark>;

const hazard = z.object({
  ...hazardPlan.shape,
  id: z.string(),
  // One that spreads can come to cover the map.
  shape: shapeListing(0, LIMITS.mapSide ** 2),
  dueAt: z.number().nullable(),
  fired: z.number(),
  inside: ids,
  quarry: z.string().nullable(),
}) satisfies z.ZodType<Hazard>;

const layout = z.object({ area: value.area, door: z.enum(COMPASS), kilograms: z.number() });
const stake = z.object({ side: z.string(), materials: entries(z.number()) });
const building = layout.extend({
  name: z.string(),
  side: z.string(),
  footing: z.number(),
  hp: z.number(),
  maxHp: z.number(),
  stands: z.boolean(),
  work: layout.extend({ maxHp: z.number(), doneAt: z.number(), stake: stake.optional() }).nullable(),
}) satisfies z.ZodType<Building>;

const nodes = entries(content.node.extend({ at: value.square, emptied: z.boolean() }));
const loot = entries(z.object({ at: value.square, altitude: z.number().optional(), item: storedItem }));
const squareSet = entries(z.string());

export const storedScene = z.object({
  id,
  name: z.string(),
  size: value.mapSize,
  chunks: entries(chunk),
  zones: z.array(zone.extend({ id: z.string() })).max(LIMITS.zones),
  // Lightning gathers over creatures however many hazards the GM has placed.
  hazards: z.array(hazard).max(LIMITS.zones + LIMITS.creatures),
  weather: z.object({ sky: z.enum(SKIES), since: z.number(), slick: z.boolean(), deep: z.boolean() }),
  biome: z.string().nullable(),
  system: storedSystem.nullable(),
  trek: storedTrek.nullable(),

  walls: entries(wall, LIMITS.walls + MOST_BUILT_WALLS),
  lights: entries(z.object({ at: position, range: z.number().min(0).max(LIMITS.mapSide), colour }), LIMITS.lights),
  marks: entries(mark, LIMITS.marks),
  picture: z.object({ id, size: value.mapSize, squarePixels: value.whole(1, MOST_SQUARE_PIXELS) }).nullable(),
  fog: z.enum(FOGS),
  lighting: z.enum(LIGHTINGS),
  revealed: squareSet,
  explored: entries(chunk),
  recalled: entries(z.object({ doors: entries(wall), nodes, loot })),
  inSight: squareSet,
  fogged: z.boolean(),

  buildings: entries(building),
  safe: z.boolean(),
  encounters: z.array(z.object({ weight: value.whole(1), text: z.string() })),
  rest: z.object({ kind: z.enum(REST_KINDS), creatures: ids }).nullable(),
  timeline: z.string().nullable(),
  clock: z.number(),
  nodes,
  loot,

  fight: z
    .object({ round: z.number(), actions: z.number(), totalActions: z.number(), promised: z.number().optional() })
    .nullable(),
  stack: z.array(storedFrame),
  prompts: z.array(storedPrompt),
  queue: z.array(storedDeclaration),
}) satisfies z.ZodType<Scene>;
