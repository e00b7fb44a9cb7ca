import * as z from "zod";
import { keysOf } from "../../model/basics.ts";
import type { Condition } from "../../model/conditions.ts";
import { type Creature, PILOT_MODES, PILOT_STYLES, type Pilot, POINT_BUYS, STANCES } from "../../model/creature.ts";
import type { Item } from "../../model/item.ts";
import { LIMITS } from "../../model/limits.ts";
import * as content from "../../protocol/content.ts";
import * as value from "../../protocol/values.ts";
import { entries, id, ids, order, path } from "./parts.ts";

export const storedItem = content.item.extend({
  id: z.string(),
  name: z.string(),
  quantity: z.number(),
  hp: z.number(),
  loaded: z.number(),
  depleted: z.boolean(),
}) satisfies z.ZodType<Item>;

const condition = z.object({
  name: value.conditionName,
  rounds: z.number().optional(),
  source: z.string().optional(),
  amount: z.number().optional(),
  dc: z.number().optional(),
  sustained: z.boolean().optional(),
}) satisfies z.ZodType<Condition>;

const pilot = z.object({
  mode: z.enum(PILOT_MODES),
  style: z.enum(PILOT_STYLES).nullable(),
  directive: z
    .discriminatedUnion("kind", [
      z.object({ kind: z.literal("attack"), target: z.string() }),
      z.object({ kind: z.literal("move"), to: value.square }),
      z.object({ kind: z.literal("hold") }),
    ])
    .nullable(),
  halted: z.boolean(),
  idle: z.literal(true).optional(),
}) satisfies z.ZodType<Pilot>;

const words = z.array(z.string());
const asOnASheet = content.playerSheet.pick({ size: true, speed: true, lamp: true, scores: true, skills: true });

export const storedCreature = z.object({
  ...asOnASheet.required().shape,
  id,
  name: z.string(),
  side: z.string(),
  icon: z.string(),
  portrait: id.nullable(),
  playable: z.boolean(),
  hidden: z.boolean(),
  locked: z.boolean(),

  scene: z.string(),
  at: value.square,
  altitude: z.number(),
  plane: z.string(),
  stance: z.enum(STANCES),
  fall: z.object({ fallen: z.number(), speed: z.number(), deliberate: z.boolean() }).nullable(),
  sneak: z.object({ total: z.number(), eluded: ids, noticedBy: words }).nullable(),
  follows: z.boolean(),

  level: z.number(),
  pointBuy: z.enum(keysOf(POINT_BUYS)).nullable(),
  traits: words,
  cybernetics: words,
  lacks: words,
  dr: z.number(),
  dt: z.number(),
  items: z.array(storedItem).max(LIMITS.items),
  materials: entries(z.number()),
  powers: z.array(content.power).max(LIMITS.powers),
  notes: z.string(),

  hp: z.number(),
  maxHp: z.number(),
  sp: z.number(),
  maxSp: z.number(),
  mp: z.number(),
  maxMp: z.number(),
  tp: z.number(),
  wounds: z.number(),
  conditions: z.array(condition),
  breath: z.number().nullable(),
  heliumSince: z.number().nullable(),
  climate: z.object({ step: z.number(), checkAt: z.number(), dc: z.number() }).nullable(),
  veiled: z.boolean(),

  answers: content.standingAnswers.required(),
  pilot,
  inFight: z.boolean(),
  passed: z.boolean(),
  longAction: z
    .object({
      order,
      byGm: z.boolean(),
      path,
      guessFrom: z.int().min(0).optional(),
      tp: z.number(),
      paid: z.number(),
      offered: z.array(value.id).optional(),
      scraped: z.boolean().optional(),
    })
    .nullable(),
  actionsThisRound: z.number(),
  actionsThisFight: z.number(),
  lastActed: z.number(),
  caughtSpent: z.boolean(),
}) satisfies z.ZodType<Creature>;
