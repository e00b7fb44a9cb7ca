import { type MapSchema, type SchemaType, schema, t } from "@colyseus/schema";
import type { ById } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { activeScene } from "../model/table.ts";
import type { News } from "../view/perceive.ts";
import type { View } from "../view/project.ts";
import { CREATURE_FIELDS, NEWS_FIELD, SCENE_PREFIX } from "./wire.ts";

const CreatureNode = schema(Object.fromEntries(CREATURE_FIELDS.map((field) => [field, t.string()])), "Creature");

/** One audience's whole view. Maps of strings sit directly under it: any deeper, and Colyseus drops their changes. */
export const AudienceNode = schema(
  { fields: t.map("string"), chunks: t.map("string"), walls: t.map("string"), creatures: t.map(CreatureNode) },
  "Audience",
);
export type AudienceNode = SchemaType<typeof AudienceNode>;

/** A client is sent only the entry that its `StateView` holds. */
export const SyncedState = schema({ audiences: t.map(AudienceNode).view() }, "Table");
export type SyncedState = SchemaType<typeof SyncedState>;

function writeMap(map: MapSchema<string>, before: ById<unknown>, after: ById<unknown>): void {
  if (before === after) return;
  for (const key in after) {
    if (before[key] === after[key]) continue;
    const text = JSON.stringify(after[key]);
    if (map.get(key) !== text) map.set(key, text);
  }
  for (const key in before) if (!(key in after)) map.delete(key);
}

function writeCreatures(nodes: AudienceNode["creatures"], before: ById<Creature>, after: ById<Creature>): void {
  for (const creature of Object.values(after)) {
    const old = before[creature.id];
    if (old === creature) continue;
    const node = nodes.get(creature.id) ?? new CreatureNode();
    for (const field of CREATURE_FIELDS) {
      if (!old || old[field] !== creature[field]) node[field] = JSON.stringify(creature[field]);
    }
    if (!old) nodes.set(creature.id, node);
  }
  for (const id in before) if (!(id in after)) nodes.delete(id);
}

interface Flattened {
  readonly fields: ById<unknown>;
  readonly chunks: ById<unknown>;
  readonly walls: ById<unknown>;
  readonly creatures: ById<Creature>;
}

function flatten(view: View): Flattened {
  const { creatures, scenes, ...fields } = view;
  const { chunks, walls, ...scene } = activeScene(view);
  const sceneFields = Object.entries(scene).map(([name, value]) => [SCENE_PREFIX + name, value]);
  return { fields: Object.assign(fields, Object.fromEntries(sceneFields)), chunks, walls, creatures };
}

/** Keeps a node equal to the latest view. Views share what has not changed, so only differences are looked at. */
export function viewWriter(node: AudienceNode): (view: View, news?: News) => void {
  let before: Flattened = { fields: {}, chunks: {}, walls: {}, creatures: {} };
  return (view, news) => {
    const after = flatten(view);
    writeMap(node.fields, before.fields, after.fields);
    writeMap(node.chunks, before.chunks, after.chunks);
    writeMap(node.walls, before.walls, after.walls);
    writeCreatures(node.creatures, before.creatures, after.creatures);
    if (news) node.fields.set(NEWS_FIELD, JSON.stringify(news));
    before = after;
  };
}
