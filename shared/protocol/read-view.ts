import { type ById, without } from "../model/basics.ts";
import type { News } from "../view/perceive.ts";
import type { View } from "../view/project.ts";
import { type PackedNews, unpackNews } from "./news.ts";
import { CREATURE_FIELDS, NEWS_FIELD, SCENE_PREFIX } from "./wire.ts";

type Entries<Value> = Iterable<readonly [string, Value]>;

/** The synced state as the Colyseus client decodes it. */
export interface DecodedState {
  readonly audiences?: Entries<{
    readonly fields: Entries<string>;
    readonly chunks: Entries<string>;
    readonly walls: Entries<string>;
    readonly creatures: Entries<Readonly<Record<string, string>>>;
  }>;
}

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

type Texts = Readonly<Record<string, string>>;

interface ParsedCreature {
  readonly texts: Texts;
  readonly creature: ById<unknown>;
}

function parseCreature(id: string, node: Texts, known: ParsedCreature | undefined): ParsedCreature {
  const changed = CREATURE_FIELDS.filter((field) => known?.texts[field] !== node[field]);
  if (known && changed.length === 0) return known;
  const texts = { ...known?.texts };
  const creature: Record<string, unknown> = { id, ...known?.creature };
  for (const field of changed) {
    texts[field] = node[field] ?? "null";
    creature[field] = JSON.parse(texts[field]);
  }
  return { texts, creature };
}

export interface Reading {
  readonly view: View;
  readonly news: News | undefined;
}

/** Turns the synced state back into the view that the server projected. One reader serves one connection. */
export function viewReader(): (state: DecodedState) => Reading | undefined {
  const parse = { fields: entryParser(), chunks: entryParser(), walls: entryParser() };
  let parsed = new Map<string, ParsedCreature>();

  return (state) => {
    const [, node] = [...(state.audiences ?? [])][0] ?? [];
    if (!node) return undefined;
    const { [NEWS_FIELD]: news, ...fields } = parse.fields(node.fields);
    const table: Record<string, unknown> = {};
    const scene: Record<string, unknown> = { chunks: parse.chunks(node.chunks), walls: parse.walls(node.walls) };
    for (const [key, value] of Object.entries(fields)) {
      if (key.startsWith(SCENE_PREFIX)) scene[key.slice(SCENE_PREFIX.length)] = value;
      else table[key] = value;
    }

    parsed = new Map([...node.creatures].map(([id, texts]) => [id, parseCreature(id, texts, parsed.get(id))]));
    const creatures = Object.fromEntries([...parsed].map(([id, { creature }]) => [id, creature]));

    // The server wrote these from a View, field for field.
    const view = { ...table, creatures, scenes: { [String(scene.id)]: scene } } as unknown as View;
    return { view, news: news ? unpackNews(news as PackedNews, view.creatures) : undefined };
  };
}
