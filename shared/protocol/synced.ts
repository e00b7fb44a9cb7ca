import { type MapSchema, type SchemaType, schema, t } from "@colyseus/schema";
import { type ById, keysOf, sameData } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import { activeScene } from "../model/table.ts";
import type { News } from "../view/perceive.ts";
import type { View } from "../view/project.ts";
import { packNews } from "./news.ts";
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

function writeEntry(map: MapSchema<string>, key: string, before: unknown, after: unknown): void {
  if (!sameData(before, after)) map.set(key, JSON.stringify(after));
}

function writeMap(map: MapSchema<string>, before: ById<unknown>, after: ById<unknown>): void {
  if (before === after) return;
  for (const key in after) writeEntry(map, key, before[key], after[key]);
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

/** Keeps a node equal to the latest view. Views share what has not changed, so only differences are looked at. */
export function viewWriter(node: AudienceNode): (view: View, news?: News) => void {
  let oldView: Partial<View> = {};
  let oldScene: Partial<Scene> = {};
  return (view, news) => {
    const scene = activeScene(view);
    for (const key of keysOf(view)) {
      if (key !== "creatures" && key !== "scenes") writeEntry(node.fields, key, oldView[key], view[key]);
    }
    for (const key of keysOf(scene)) {
      if (key === "chunks" || key === "walls") writeMap(node[key], oldScene[key] ?? {}, scene[key]);
      else if (oldScene[key] !== scene[key]) writeEntry(node.fields, SCENE_PREFIX + key, oldScene[key], scene[key]);
    }
    writeCreatures(node.creatures, oldView.creatures ?? {}, view.creatures);
    if (news) node.fields.set(NEWS_FIELD, JSON.stringify(packNews(news, view.creatures)));
    oldView = view;
    oldScene = scene;
  };
}
