import * as z from "zod";
import { LIMITS } from "../../model/limits.ts";
import { GALLERY_CHATS, type Question, type Seat, type Table } from "../../model/table.ts";
import { TIE_KINDS, type Tie } from "../../model/world.ts";
import { library } from "../../protocol/content.ts";
import * as value from "../../protocol/values.ts";
import { storedCreature } from "./creature.ts";
import { entries, id, ids, sum } from "./parts.ts";
import { storedScene } from "./scene.ts";

const seat = z.object({
  id,
  name: z.string(),
  role: z.enum(["gm", "player"]),
  side: z.string(),
  creatures: z.array(id),
  renewals: z.int().optional(),
  leftIn: z.string().optional(),
}) satisfies z.ZodType<Seat>;

const question = z.object({
  creature: z.string(),
  title: z.string(),
  text: z.string(),
  sums: z.array(sum),
  guidance: z.string(),
  seat: z.string().optional(),
  side: z.string().optional(),
}) satisfies z.ZodType<Question>;

const tie = z.object({
  kind: z.enum(TIE_KINDS),
  name: z.string(),
  about: z.string(),
  revealed: z.boolean(),
  reckonings: z.array(z.object({ who: z.string(), side: z.string(), change: z.number(), reason: z.string() })),
  timeline: z.string().nullable(),
}) satisfies z.ZodType<Tie>;

const plane = z.object({
  name: z.string(),
  about: z.string(),
  traits: value.layers.pick({ gravity: true, air: true, temperature: true }),
});

export const storedTable = z.object({
  name: z.string(),
  settings: value.settings.required(),
  paused: z.boolean(),
  activeScene: z.string(),
  handout: z.object({ id, title: z.string(), text: z.string(), picture: id.nullable() }).nullable(),
  gallery: z.object({ delay: value.whole(0, LIMITS.gallerySeconds), chat: z.enum(GALLERY_CHATS), silenced: ids }),
  world: z.object({ ties: entries(tie), planes: z.array(plane) }),
  seats: entries(seat, LIMITS.seats),
  inbox: entries(question, LIMITS.inbox),
  library,
  creatures: entries(storedCreature),
  scenes: entries(storedScene, LIMITS.scenes),
}) satisfies z.ZodType<Table>;
