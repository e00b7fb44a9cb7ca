import type { ById } from "../model/basics.ts";
import type { News } from "../view/perceive.ts";
import type { View } from "../view/project.ts";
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
  let texts = new Map<string, string>();
  let values: ById<unknown> = {};
  return (entries) => {
    const fresh = new Map(entries);
    const unchanged = (key: string): boolean => texts.get(key) === fresh.get(key);
    if (fresh.size !== texts.size || ![...fresh.keys()].every(unchanged)) {
      values = Object.fromEntries(
        [...fresh].map(([key, text]) => [key, unchanged(key) ? values[key] : JSON.parse(text)]),
      );
      texts = fresh;
    }
    return values;
  };
}

export interface Reading {
  readonly view: View;
  readonly news: News | undefined;
}

/** Turns the synced state back into the view that the server projected. One reader serves one connection. */
export function viewReader(): (state: DecodedState) => Reading | undefined {
  const parse = { fields: entryParser(), chunks: entryParser(), walls: entryParser() };
  let creatureParsers = new Map<string, Parser>();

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

    const creatures: Record<string, unknown> = {};
    const parsers = new Map<string, Parser>();
    for (const [id, texts] of node.creatures) {
      const parser = creatureParsers.get(id) ?? entryParser();
      parsers.set(id, parser);
      const sheet = CREATURE_FIELDS.map((field) => [field, texts[field] ?? "null"] as const);
      creatures[id] = parser([["id", JSON.stringify(id)], ...sheet]);
    }
    creatureParsers = parsers;

    // The server wrote these from a View, field for field.
    const view = { ...table, creatures, scenes: { [String(scene.id)]: scene } } as unknown as View;
    return { view, news: news as News | undefined };
  };
}
