import { $values } from "@colyseus/schema";
import { type ById, without } from "../model/basics.ts";
import { BLANK_CREATURE } from "../model/copy-creature.ts";
import type { News } from "../view/perceive.ts";
import type { View } from "../view/project.ts";
import { type PackedNews, unpackNews } from "./news.ts";
import { readShorthand } from "./shorthand.ts";
import type { CreatureNode, SyncedState } from "./synced.ts";
import type { BusyField } from "./wire.ts";
import { CREATURE_FIELDS, SCENE_PREFIX, SYNCED_PARTS } from "./wire.ts";

type Entries<Value> = Iterable<readonly [string, Value]>;

type Parser = (entries: Entries<string>) => ById<unknown>;

/** Parses only the entries whose text changed, and returns the same object if none did, so the page can skip them. */
function entryParser(): Parser {
  const texts = new Map<string, string>();
  let values: ById<unknown> = {};
  return (entries) => {
    let changed: Record<string, unknown> | undefined;
    let count = 0;
    for (const [key, text] of entries) {
      count++;
      if (texts.get(key) === text) continue;
      texts.set(key, text);
      changed ??= { ...values };
      changed[key] = JSON.parse(text);
    }
    values = changed ?? values;
    if (count < texts.size) {
      const present = new Map(entries);
      const gone = [...texts.keys()].filter((key) => !present.has(key));
      for (const key of gone) texts.delete(key);
      values = without(values, gone);
    }
    return values;
  };
}

/** A creature's fields as JSON, in the order of `CREATURE_FIELDS`. One that was never sent is a blank creature's. */
type Texts = readonly (string | undefined)[];

interface ParsedCreature {
  readonly texts: Texts;
  readonly creature: ById<unknown>;
}

/** Every creature is looked at for every patch, so its texts are read as one list and not through a getter each. */
function parseCreature(id: string, node: CreatureNode, known: ParsedCreature | undefined): ParsedCreature {
  const texts: Texts = node[$values];
  const changed = CREATURE_FIELDS.filter((_, index) => known?.texts[index] !== texts[index]);
  if (known && changed.length === 0) return known;
  const creature: Record<string, unknown> = { ...(known?.creature ?? BLANK_CREATURE), id };
  for (const field of changed) {
    const text = node[field];
    creature[field] = text ? JSON.parse(text) : BLANK_CREATURE[field];
  }
  return { texts: [...texts], creature };
}

export interface Reading {
  readonly view: View;
  /** The log entries that came with this view. */
  readonly news: readonly News[];
}

/** Turns the synced state back into the view that the server projected. One reader serves one connection. */
export function viewReader(): (state: SyncedState) => Reading | undefined {
  const parseFields = entryParser();
  const partParsers = SYNCED_PARTS.map((part) => [part, entryParser()] as const);
  let parsed = new Map<string, ParsedCreature>();
  const busy = new Map<BusyField, { text: string; list: unknown[] }>();

  return (state) => {
    const [, node] = [...(state.audiences ?? [])][0] ?? [];
    if (!node) return undefined;
    const listIn = (field: BusyField): unknown[] => {
      const text = node[field] ?? "";
      if (busy.get(field)?.text !== text) busy.set(field, { text, list: readShorthand(node.stencils, text) });
      return busy.get(field)?.list ?? [];
    };
    // The news that a joiner finds in the state is old.
    const hasNews = busy.has("news") && busy.get("news")?.text !== (node.news ?? "");
    const news = listIn("news") as PackedNews;
    const fields = parseFields(node.fields);
    const table: Record<string, unknown> = { resolving: listIn("resolving")[0] };
    const scene: Record<string, unknown> = {
      ...Object.fromEntries(partParsers.map(([part, parse]) => [part, parse(node[part])])),
      prompts: listIn("prompts"),
      fight: listIn("fight")[0],
    };
    for (const [key, value] of Object.entries(fields)) {
      if (key.startsWith(SCENE_PREFIX)) scene[key.slice(SCENE_PREFIX.length)] = value;
      else table[key] = value;
    }

    parsed = new Map([...node.creatures].map(([id, texts]) => [id, parseCreature(id, texts, parsed.get(id))]));
    const creatures = Object.fromEntries([...parsed].map(([id, { creature }]) => [id, creature]));

    // The server wrote these from a View, field for field.
    const view = { ...table, creatures, scenes: { [String(scene.id)]: scene } } as unknown as View;
    return { view, news: hasNews ? unpackNews(news, view) : [] };
  };
}
