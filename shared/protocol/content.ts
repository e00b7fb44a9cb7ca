import * as z from "zod";
import { keysOf } from "../model/basics.ts";
import { INFLICTABLE } from "../model/conditions.ts";
import { POINT_BUYS, STANCES, STANDING_DEFENCES, STANDING_EXPOSURES, STANDING_INTERRUPTS } from "../model/creature.ts";
import { EFFECT_ROLLS, type Effect, NO_EFFECT, PLAIN_POWER, type Power } from "../model/effect.ts";
import {
  DAMAGE_TYPES,
  type ItemDesign,
  PLAIN_WEAPON,
  SLOTS,
  STUFFS,
  USUAL_ITEM_HP,
  WEAPON_KINDS,
  type Weapon,
} from "../model/item.ts";
import { type Library, MATERIAL_GROUPS, type NodeDesign, type Recipe, sameName } from "../model/library.ts";
import { LIMITS } from "../model/limits.ts";
import { SCORES, SKILLS } from "../model/scores.ts";
import { ability, conditionName, id, name, percent, timePoints, whole } from "./values.ts";

// What a group can design. Anything with a usual value has a default, so a hand-written file stays short.

const optionalName = z.string().trim().max(LIMITS.name).default("");
const die = whole(1, 100);

export const weapon = z.strictObject({
  kind: z.enum(WEAPON_KINDS).default(PLAIN_WEAPON.kind),
  score: z.enum(SCORES).default(PLAIN_WEAPON.score),
  damage: whole(0).default(PLAIN_WEAPON.damage),
  die: die.default(PLAIN_WEAPON.die),
  type: z.enum(DAMAGE_TYPES).default(PLAIN_WEAPON.type),
  range: whole(1, 1000).default(PLAIN_WEAPON.range),
  tp: timePoints.min(0.5).default(PLAIN_WEAPON.tp),
  crit: z.number().min(1).max(10).multipleOf(0.5).default(PLAIN_WEAPON.crit),
  knockback: whole(0, 100).default(0),
  twoHanded: z.boolean().default(false),
  capacity: whole(0, 1000).optional(),
  reload: timePoints.default(PLAIN_WEAPON.reload),
  ammunition: optionalName,
});

const designedWeapon = weapon.extend({ capacity: whole(0, 1000).default(0) }) satisfies z.ZodType<Weapon>;

const armour = z.strictObject({
  dr: whole(0, 1000).default(0),
  dt: whole(0).default(0),
  block: whole(0).default(0),
  maxAgility: percent.optional(),
});

const effect = z
  .strictObject({
    range: whole(0, 1000).default(0),
    radius: whole(0, 30).default(0),
    roll: z.enum(EFFECT_ROLLS).default(NO_EFFECT.roll),
    score: z.enum(SCORES).default(NO_EFFECT.score),
    save: ability.default(NO_EFFECT.save),
    damage: whole(0).default(0),
    die: die.default(1),
    fire: z.boolean().default(false),
    healing: whole(0).default(0),
    stamina: whole(0).default(0),
    condition: conditionName
      .refine((each) => INFLICTABLE.includes(each), "cannot be inflicted by an effect")
      .nullable()
      .default(null),
    rounds: whole(0).default(0),
  })
  .refine(({ roll, radius, range }) => roll !== "attack" || (radius === 0 && range > 0), {
    path: ["roll"],
    error: "an attack needs a range and a single target; give an area a save instead",
  }) satisfies z.ZodType<Effect>;

export const power = z.strictObject({
  name,
  tp: timePoints.default(PLAIN_POWER.tp),
  sp: whole(0).default(0),
  mp: whole(0).default(0),
  provokes: z.boolean().default(PLAIN_POWER.provokes),
  concentration: z.boolean().default(false),
  equipped: z.boolean().default(false),
  effect,
}) satisfies z.ZodType<Power>;

const itemDesign = z.strictObject({
  name,
  weight: z.number().min(0).max(10_000).default(0),
  maxHp: whole(1).default(USUAL_ITEM_HP),
  stuff: z.enum(STUFFS).optional(),
  grants: name.toLowerCase().optional(),
  natural: z.boolean().optional(),
  weapon: designedWeapon.optional(),
  armour: armour.optional(),
  use: effect
    .refine(({ roll }) => roll !== "attack", { path: ["roll"], error: "an item that attacks is a weapon" })
    .optional(),
}) satisfies z.ZodType<ItemDesign>;

export const item = itemDesign.extend({
  slot: z.enum(SLOTS).default("pack"),
  quantity: whole(1, LIMITS.stack).default(1),
  id: id.optional(),
  hp: whole(0).optional(),
  loaded: whole(0, 1000).optional(),
  depleted: z.boolean().optional(),
});

const materials = z
  .record(name.toLowerCase(), whole(1))
  .refine((all) => Object.keys(all).length <= LIMITS.materials, `must list at most ${LIMITS.materials} materials`)
  .readonly();

const recipe = z.strictObject({
  name,
  quantity: whole(1, LIMITS.stack).default(1),
  materials: materials.refine((all) => Object.keys(all).length > 0, "must list at least one material"),
  dc: percent.default(50),
  tool: optionalName,
}) satisfies z.ZodType<Recipe>;

export const node = z.strictObject({
  name,
  dc: percent.default(50),
  yields: z.partialRecord(z.enum(MATERIAL_GROUPS), whole(0, 100)).default({}),
  special: optionalName,
  specialDie: die.default(6),
  specialGroup: z.enum(MATERIAL_GROUPS).default("rigids"),
}) satisfies z.ZodType<NodeDesign>;

/** A list of things that are known by name, so no name may come twice. */
function listOf<Thing extends z.ZodType<{ name: string }>>(
  thing: Thing,
  most: number,
): z.ZodReadonly<z.ZodArray<Thing>> {
  const list = z.array(thing).max(most);
  const distinct = list.superRefine((things, context) => {
    const repeat = things.findIndex((each, index) =>
      things.slice(0, index).some((other) => sameName(other.name, each.name)),
    );
    if (repeat >= 0)
      context.addIssue({ code: "custom", path: [repeat, "name"], message: `"${things[repeat]?.name}" comes twice` });
  });
  return distinct.readonly();
}

const names = z.array(name).max(30).readonly();

export const standingAnswers = z
  .strictObject({
    defence: z.enum(STANDING_DEFENCES),
    exposure: z.enum(STANDING_EXPOSURES),
    interrupt: z.enum(STANDING_INTERRUPTS),
  })
  .partial();

/** What a player may set on an unlocked sheet, which is also what a character file holds. */
export const playerSheet = z
  .strictObject({
    name,
    icon: id,
    size: whole(1, LIMITS.creatureSize),
    level: whole(1, 200),
    pointBuy: z.enum(keysOf(POINT_BUYS)).nullable(),
    scores: z.partialRecord(z.enum(SCORES), percent),
    skills: z.partialRecord(z.enum(keysOf(SKILLS)), percent),
    traits: z.array(name.toLowerCase()).max(30).readonly(),
    cybernetics: names,
    lacks: z.array(id.toLowerCase()).max(100).readonly(),
    speed: whole(0, 100),
    lamp: whole(0, 60),
    follows: z.boolean(),
    dr: whole(0, 1000),
    dt: whole(0),
    items: z.array(item).max(LIMITS.items).readonly(),
    materials,
    powers: listOf(power, LIMITS.powers),
    notes: z.string().max(LIMITS.notes),
    hp: whole(0),
    maxHp: whole(1),
    sp: whole(0),
    maxSp: whole(0),
    mp: whole(0),
    maxMp: whole(0),
    answers: standingAnswers,
  })
  .partial();

const condition = z.strictObject({
  name: conditionName,
  rounds: whole(1).optional(),
  source: id.optional(),
  amount: whole(0).optional(),
  dc: percent.optional(),
  sustained: z.boolean().optional(),
});

/** Everything that a GM may set. */
export const sheet = playerSheet.extend({
  side: name.optional(),
  playable: z.boolean().optional(),
  hidden: z.boolean().optional(),
  locked: z.boolean().optional(),
  stance: z.enum(STANCES).optional(),
  plane: name.toLowerCase().optional(),
  altitude: whole(0, 10_000).optional(),
  tp: timePoints.optional(),
  wounds: whole(0, 100).optional(),
  breath: whole(0).nullable().optional(),
  conditions: z.array(condition).max(40).readonly().optional(),
  inFight: z.boolean().optional(),
});

/** A sheet as someone saw it. Play can gather more kinds of material than may be typed in. */
export const seenSheet = sheet.extend({ materials: z.record(name.toLowerCase(), whole(1)).readonly().optional() });

export const creatureDesign = playerSheet.extend({ name, side: name.optional(), playable: z.boolean().optional() });

export const library = z.strictObject({
  items: listOf(itemDesign, LIMITS.designs).default([]),
  powers: listOf(power, LIMITS.designs).default([]),
  recipes: listOf(recipe, LIMITS.designs).default([]),
  nodes: listOf(node, LIMITS.designs).default([]),
  creatures: listOf(creatureDesign, LIMITS.designs).default([]),
}) satisfies z.ZodType<Library>;
