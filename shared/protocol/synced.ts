import { encode, type SchemaType, schema, t } from "@colyseus/schema";
import { encodeText } from "./plain-text.ts";
import { decodeTextsQuickly } from "./quick-decoding.ts";
import { CREATURE_FIELDS } from "./wire.ts";

// The state that Colyseus keeps in step. `write-view.ts` fills it on the server, and `read-view.ts` reads it in a client.

// A schema keeps the encoder that it finds when it is defined.
encode.string = encodeText;

export const CreatureNode = schema(Object.fromEntries(CREATURE_FIELDS.map((field) => [field, t.string()])), "Creature");
export type CreatureNode = SchemaType<typeof CreatureNode>;

/** One audience's whole view. Maps of strings sit directly under it: any deeper, and Colyseus drops their changes. */
export const AudienceNode = schema(
  {
    fields: t.map("string"),
    chunks: t.map("string"),
    walls: t.map("string"),
    lights: t.map("string"),
    marks: t.map("string"),
    inSight: t.map("string"),
    creatures: t.map(CreatureNode),
    stencils: t.map("string"),
    /** The latest log entries, which so arrive in the same patch as their effects. */
    news: t.string(),
    prompts: t.string(),
    fight: t.string(),
    resolving: t.string(),
  },
  "Audience",
);
export type AudienceNode = SchemaType<typeof AudienceNode>;

for (const node of [CreatureNode, AudienceNode]) decodeTextsQuickly(node);

/** A client is sent only the entry that its `StateView` holds. */
export const SyncedState = schema({ audiences: t.map(AudienceNode).view() }, "Table");
export type SyncedState = SchemaType<typeof SyncedState>;
