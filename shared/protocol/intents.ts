import * as z from "zod";
import { BIOMES } from "../environment/biomes.ts";
import { keysOf } from "../model/basics.ts";
import { ADJUSTABLE_POOLS, PILOT_MODES, PILOT_STYLES } from "../model/creature.ts";
import { ANSWERS } from "../model/flow.ts";
import { EMPTY_LIBRARY } from "../model/library.ts";
import { LIMITS } from "../model/limits.ts";
import { SKIES } from "../model/surroundings.ts";
import { GALLERY_CHATS } from "../model/table.ts";
import * as content from "./content.ts";
import { editingIntents, markingIntents } from "./editing.ts";
import { sceneIntents, stroke } from "./scenes.ts";
import { hazard, zone } from "./surroundings.ts";
import * as value from "./values.ts";
import { playersWorldIntents, worldIntents } from "./world.ts";

const { id, ids, intent, square, whole } = value;

const message = z.string().trim().min(1).max(LIMITS.chat);

const directive = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("attack"), target: id }),
  z.strictObject({ kind: z.literal("move"), to: square }),
  z.strictObject({ kind: z.literal("hold") }),
]);

/** What anyone with a seat can send. */
export const playerIntent = z.discriminatedUnion("type", [
  intent("declare", { actor: id, order: value.order, suggested: z.boolean().optional() }),
  intent("move-party", { leader: id, to: square, path: value.singleOrder.shape.path }),
  ...playersWorldIntents,
  intent("cancel", { actor: id }),
  intent("pass", { actors: ids }),
  intent("answer", { prompts: ids, answer: z.enum(ANSWERS) }),
  intent("set-answers", { actor: id, answers: content.standingAnswers }),
  intent("edit-creature", { creature: id, set: content.sheet, was: content.seenSheet.optional() }),
  intent("adjust-pool", { creature: id, pool: z.enum(ADJUSTABLE_POOLS), by: z.number().multipleOf(0.5) }),
  intent("create-character", { name: value.name }),
  intent("ask-gm", { actor: id, text: message }),
  intent("claim", { actor: id, instead: id.optional() }),
  intent("rename", { name: value.name }),
  intent("chat", { text: message }),
  ...markingIntents,
]);

/** What only a GM can send. */
export const gmIntent = z.discriminatedUnion("type", [
  intent("start-fight", { creatures: ids }),
  intent("end-fight", {}),
  intent("end-round", {}),
  intent("set-round", { round: whole(1), actions: whole(0, LIMITS.creatures) }),
  intent("pause", { paused: z.boolean() }),
  intent("set-table", { name: value.name.optional(), settings: value.settings.optional() }),
  intent("set-autopilot", {
    creatures: ids,
    mode: z.enum(PILOT_MODES).optional(),
    style: z.enum(PILOT_STYLES).nullable().optional(),
    directive: directive.nullable().optional(),
  }),
  intent("resume-autopilot", {}),
  intent("resize-map", { size: value.mapSize }),
  ...sceneIntents,
  intent("paint", { shape: stroke, layers: value.layers, warned: z.boolean().optional() }),
  ...editingIntents,
  intent("set-door", { door: id, open: z.boolean().optional(), locked: z.boolean().optional() }),
  intent("repressurise", { at: square }),
  intent("put-zone", { id: id.optional(), zone }),
  intent("remove-zone", { id }),
  intent("put-hazard", { id: id.optional(), hazard, keepsTimer: z.boolean().optional() }),
  intent("fire-hazard", { id }),
  intent("remove-hazard", { id }),
  intent("set-weather", { sky: z.enum(SKIES), slick: z.boolean().optional() }),
  intent("set-biome", { biome: z.enum(keysOf(BIOMES)) }),
  intent("advance", { minutes: whole(1, LIMITS.minutesAtOnce), untilDanger: z.boolean().optional() }),

  intent("add-creature", { at: square, sheet: content.sheet }),
  intent("place-creature", { creature: id, at: square }),
  intent("remove-creature", { creature: id }),
  intent("add-node", { at: square, node: content.node }),
  intent("clear-square", { at: square }),
  intent("reply", { question: id, text: message.optional() }),
  intent("call-check", { creatures: ids, ability: value.ability, dc: value.percent, secret: z.boolean().optional() }),
  intent("affect", {
    creatures: ids,
    damage: whole(0).optional(),
    ignoresArmour: z.boolean().optional(),
    healing: whole(0).optional(),
    condition: value.conditionName.optional(),
    rounds: whole(0).optional(),
  }),
  intent("drop", { creatures: ids, metres: whole(1, 10_000), deliberate: z.boolean().optional() }),
  ...worldIntents,
  intent("save-designs", { designs: content.library }),
  intent("remove-design", { shelf: z.enum(keysOf(EMPTY_LIBRARY)), name: value.name }),
  intent("set-gallery", {
    delay: whole(0, LIMITS.gallerySeconds).optional(),
    chat: z.enum(GALLERY_CHATS).optional(),
    silenced: z.array(id).max(LIMITS.silenced).readonly().optional(),
  }),
  intent("assign", { creature: id, seat: id.nullable() }),
  intent("set-role", { seat: id, role: z.enum(["gm", "player"]) }),
  intent("remove-seat", { seat: id }),
]);

/** These need the table's history, so the server answers them rather than `decide`. */
const historyIntent = z.discriminatedUnion("type", [
  intent("undo", {}),
  intent("redo", {}),
  intent("rewind", { to: whole(0, Number.MAX_SAFE_INTEGER) }),
  intent("take-back", {}),
]);

/** What the sender was looking at, for an intent that would mean something else later. */
const premise = z.strictObject({
  scene: id,
  /** On the server's clock. */
  at: z.int(),
  round: z.int().nullable(),
  /** The fight's `totalActions`. */
  actions: z.int(),
  /** The view's `undo` or `redo`, for those two. */
  step: z.string().nullable(),
});

/** `id` is the client's own, and lets it send again safely when it does not know whether it was heard. */
export const envelope = z.strictObject({
  id,
  intent: z.discriminatedUnion("type", [playerIntent, gmIntent, historyIntent]),
  premise: premise.optional(),
});

export type Premise = z.infer<typeof premise>;

export type PlayerIntent = z.infer<typeof playerIntent>;
export type GmIntent = z.infer<typeof gmIntent>;
export type Intent = z.infer<typeof envelope>["intent"];

export type Reply = { readonly ok: true } | { readonly ok: false; readonly reason: string };

export type HistoryIntent = z.infer<typeof historyIntent>;
