import { type ById, memoised, replacedKeys, sameData } from "../model/basics.ts";
import { BLANK_CREATURE } from "../model/copy-creature.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import { activeScene, eachPairOf } from "../model/table.ts";
import type { News } from "../view/perceive.ts";
import type { View } from "../view/project.ts";
import { type PackedNews, packNews } from "./news.ts";
import { shorthandWriter } from "./shorthand.ts";
import { type AudienceNode, CreatureNode } from "./synced.ts";
import { BUSY_FIELDS, CREATURE_FIELDS, SCENE_PREFIX, SYNCED_PARTS, type SyncedPart } from "./wire.ts";

/** Assigning to `node[field]` would find the same setter, by V8's slowest road. A creature's id is its key, and has none. */
const CREATURE_SETTERS = new Map<string, ((text: string) => void) | undefined>(
  CREATURE_FIELDS.map((field) => [field, Object.getOwnPropertyDescriptor(CreatureNode.prototype, field)?.set]),
);

/** Under fog the same creature comes into sight again and again, with the same items. */
const lastingJson = memoised((value: object) => JSON.stringify(value));

function jsonOf(value: unknown): string {
  return typeof value === "object" && value !== null ? lastingJson(value) : JSON.stringify(value);
}

interface MapChange {
  readonly before: ById<unknown>;
  readonly after: ById<unknown>;
  /** Null for an entry that is gone. */
  readonly texts: readonly (readonly [key: string, text: string | null])[];
}

/** A side, its spectators and the GM are sent the same sight and ground, one after another. */
const latestChanges = new Map<SyncedPart, MapChange>();

function changeOf(part: SyncedPart, before: ById<unknown>, after: ById<unknown>): MapChange {
  const latest = latestChanges.get(part);
  if (latest?.before === before && latest.after === after) return latest;
  const texts: [string, string | null][] = [];
  for (const key in after) if (!sameData(before[key], after[key])) texts.push([key, JSON.stringify(after[key])]);
  for (const key in before) if (!(key in after)) texts.push([key, null]);
  const change = { before, after, texts };
  latestChanges.set(part, change);
  return change;
}

function writePart(node: AudienceNode, part: SyncedPart, before: ById<unknown>, after: ById<unknown>): void {
  if (before === after) return;
  for (const [key, text] of changeOf(part, before, after).texts) {
    if (text === null) node[part].delete(key);
    else node[part].set(key, text);
  }
}

/** A newcomer's fields are left out where they are a blank creature's, as most are in what is seen of an enemy. */
function writeCreatures(nodes: AudienceNode["creatures"], before: Table, after: Table): void {
  eachPairOf(before, after, (was, is) => {
    if (was && !is) nodes.delete(was.id);
    if (!is) return;
    const node = nodes.get(is.id) ?? new CreatureNode();
    for (const field of replacedKeys(was ?? BLANK_CREATURE, is))
      CREATURE_SETTERS.get(field)?.call(node, was ? JSON.stringify(is[field]) : jsonOf(is[field]));
    if (!was) nodes.set(is.id, node);
  });
}

const NO_NEWS: PackedNews = [];
const WRITTEN_APART: ReadonlySet<string> = new Set(["creatures", "scenes", ...SYNCED_PARTS, ...BUSY_FIELDS]);

function writeFields<Whole extends object>(
  node: AudienceNode,
  prefix: string,
  before: Partial<Whole>,
  after: Whole,
): void {
  for (const key of replacedKeys(before, after))
    if (!WRITTEN_APART.has(key) && !sameData(before[key], after[key]))
      node.fields.set(prefix + key, JSON.stringify(after[key]));
}

/** Keeps a node equal to the latest view. Views share what has not changed, so only differences are looked at. */
export function viewWriter(node: AudienceNode): (view: View, news?: readonly News[]) => void {
  const shorten = shorthandWriter(node.stencils);
  let oldView: View | undefined;
  let oldScene: Partial<Scene> = {};
  return (view, news = []) => {
    const scene = activeScene(view);
    writeFields(node, "", oldView ?? {}, view);
    writeFields(node, SCENE_PREFIX, oldScene, scene);
    for (const part of SYNCED_PARTS) writePart(node, part, oldScene[part] ?? {}, scene[part]);
    writeCreatures(node.creatures, oldView ?? { ...view, creatures: {} }, view);
    if (!sameData(oldScene.prompts, scene.prompts)) node.prompts = shorten("prompts", scene.prompts);
    if (oldScene.fight !== scene.fight) node.fight = shorten("fight", [scene.fight]);
    if (!sameData(oldView?.resolving, view.resolving)) node.resolving = shorten("resolving", [view.resolving]);
    const packed = NO_NEWS.concat(...news.map((each) => packNews(each, view)));
    if (packed.length > 0) node.news = shorten("news", packed);
    oldView = view;
    oldScene = scene;
  };
}
