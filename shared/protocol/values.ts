import * as z from "zod";
import { keysOf } from "../model/basics.ts";
import { CONDITIONS } from "../model/conditions.ts";
import { STANCES, STANDING_DEFENCES, STANDING_EXPOSURES } from "../model/creature.ts";
import type { Order } from "../model/flow.ts";
import { type Item, SLOTS, WEAPON_KINDS, type Weapon } from "../model/item.ts";
import { LIMITS } from "../model/limits.ts";
import { SCORES, SKILLS } from "../model/scores.ts";
import type { Settings } from "../model/settings.ts";
import { AIRS, GRAVITIES, type Layers, SURFACES, TERRAINS } from "../model/square.ts";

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
  })
  .partial() satisfies z.ZodType<Layers>;

export const weapon = z.strictObject({
  kind: z.enum(WEAPON_KINDS),
  score: z.enum(SCORES),
  damage: whole(0),
  die: whole(1, 100),
  range: whole(1, 1000),
  tp: timePoints.min(0.5),
  crit: z.number().min(1).max(10).multipleOf(0.5),
  capacity: whole(0, 1000),
  reload: timePoints,
}) satisfies z.ZodType<Weapon>;

const armour = z.strictObject({ dr: whole(0, 1000), dt: whole(0), block: whole(0), maxAgility: percent.optional() });

export const item = z.strictObject({
  id,
  name,
  weight: z.number().min(0).max(10_000),
  weapon: weapon.optional(),
  armour: armour.optional(),
  slot: z.enum(SLOTS),
  quantity: whole(1, 10_000),
  loaded: whole(0, 1000),
  depleted: z.boolean(),
}) satisfies z.ZodType<Item>;

export const conditionName = z.enum(keysOf(CONDITIONS));
const condition = z.strictObject({
  name: conditionName,
  rounds: whole(1).optional(),
  source: id.optional(),
  amount: whole(0).optional(),
});

export const standingAnswers = z.strictObject({
  defence: z.enum(STANDING_DEFENCES),
  exposure: z.enum(STANDING_EXPOSURES),
});

/** The fields of a creature that a GM can set. */
export const sheet = z
  .strictObject({
    name,
    side: name,
    icon: id,
    playable: z.boolean(),
    hidden: z.boolean(),
    size: whole(1, LIMITS.creatureSize),
    stance: z.enum(STANCES),
    level: whole(1, 200),
    scores: z.partialRecord(z.enum(SCORES), percent),
    skills: z.partialRecord(z.enum(keysOf(SKILLS)), percent),
    traits: z.array(name).max(30).readonly(),
    speed: whole(0, 100),
    dr: whole(0, 1000),
    dt: whole(0),
    items: z.array(item).max(LIMITS.items).readonly(),
    hp: whole(0),
    maxHp: whole(1),
    sp: whole(0),
    maxSp: whole(0),
    mp: whole(0),
    maxMp: whole(0),
    tp: timePoints,
    wounds: whole(0, 100),
    conditions: z.array(condition).max(40).readonly(),
    answers: standingAnswers,
    inFight: z.boolean(),
  })
  .partial();

export const order = z.strictObject({
  action: id,
  target: id.optional(),
  to: square.optional(),
  via: z.array(square).max(LIMITS.waypoints).readonly().optional(),
  item: id.optional(),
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
    showNumbers: z.boolean(),
  })
  .partial() satisfies z.ZodType<Partial<Settings>>;

/** The first thing wrong, naming its field: "creatures[0].hp: Too small: expected number to be >=0". */
export function describeProblem(error: z.ZodError): string {
  const [issue] = error.issues;
  if (!issue) return "It could not be read.";
  const field = z.core.toDotPath(issue.path);
  return field ? `${field}: ${issue.message}` : issue.message;
}
