import * as z from "zod";
import { decideWith } from "../engine/decide.ts";
import { streamDice } from "../engine/dice.ts";
import { refuse } from "../engine/refusal.ts";
import { type ById, lookUp } from "../model/basics.ts";
import { DEFAULT_CREATURE } from "../model/creature.ts";
import type { Change } from "../model/events.ts";
import { LIMITS } from "../model/limits.ts";
import { newScene, type Scene, WALL_KINDS } from "../model/scene.ts";
import { creaturesIn, everyoneAt, newTable, type Table } from "../model/table.ts";
import { library } from "../protocol/content.ts";
import { storedSystem, storedTrek } from "../protocol/cosmos.ts";
import * as value from "../protocol/values.ts";
import { audiencesOf } from "../view/knowledge.ts";
import { NOT_LIVE, project } from "../view/project.ts";
import { MOST_SQUARE_PIXELS } from "./tiles.ts";

// A table from a file is held against the model's own defaults, so a new field is checked without being listed here.
// Only what the defaults cannot show has a schema: the entries of collections, and bounds that keep the server quick.

const SCENE = newScene("", "", [1, 1]);
const TABLE = { ...newTable("", SCENE), scenes: {} };

const id = value.id.refine((text) => !(text in Object.prototype), "is a reserved word");
const position = z.tuple([
  z
    .number()
    .min(-1)
    .max(LIMITS.mapSide + 1),
  z
    .number()
    .min(-1)
    .max(LIMITS.mapSide + 1),
]);
const upTo = (most: number): z.ZodType => z.array(z.object({})).max(most);

function entries(entry: z.ZodType, most: number): z.ZodType {
  return z.record(z.string(), entry).refine((all) => Object.keys(all).length <= most, `has over ${most} entries`);
}

const chunks = z.record(z.string(), z.object({ palette: z.array(z.object({})), cells: z.string() }));

const sceneBounds = z.object({
  id,
  size: value.mapSize,
  chunks,
  explored: chunks,
  revealed: z.record(z.string(), z.string()),
  walls: entries(z.object({ from: position, to: position, kind: z.enum(WALL_KINDS), open: z.boolean() }), LIMITS.walls),
  lights: entries(z.object({ at: position, range: z.number().min(0), colour: z.string() }), LIMITS.lights),
  marks: entries(z.object({ kind: z.string() }), LIMITS.marks),
  picture: z.object({ id, size: value.mapSize, squarePixels: value.whole(1, MOST_SQUARE_PIXELS) }).nullable(),
  fight: z.object({ round: z.number(), actions: z.number() }).nullable(),
  zones: upTo(LIMITS.zones),
  hazards: upTo(LIMITS.zones),
  system: storedSystem.nullable(),
  trek: storedTrek.nullable(),
});

const creatureBounds = z.object({
  id,
  at: value.square,
  size: value.whole(1, LIMITS.creatureSize),
  portrait: id.nullable(),
  items: upTo(LIMITS.items),
  powers: upTo(LIMITS.powers),
  conditions: z.array(z.object({ name: value.conditionName })),
});

const seat = z.object({
  id,
  name: z.string(),
  role: z.enum(["gm", "player"]),
  side: z.string(),
  creatures: z.array(id),
});

const tableBounds = z.object({
  settings: value.settings,
  library,
  gallery: z.object({ delay: value.whole(0, LIMITS.gallerySeconds), silenced: z.array(z.string()) }),
  handout: z.object({ id, title: z.string(), text: z.string(), picture: id.nullable() }).nullable(),
  seats: entries(seat, LIMITS.seats),
  inbox: entries(z.object({ title: z.string(), text: z.string() }), LIMITS.inbox),
  scenes: entries(sceneBounds, LIMITS.scenes),
  creatures: z.record(z.string(), creatureBounds),
});

function kindOf(thing: unknown): string {
  if (thing === null || thing === undefined) return "nothing";
  if (Array.isArray(thing)) return "a list";
  return typeof thing === "object" ? "an object" : `a ${typeof thing}`;
}

function checkLike(model: unknown, given: unknown, path: string): void {
  if (model === undefined) return;
  if (given === undefined) refuse(`${path} is missing.`);
  if (model === null) return;
  if (kindOf(given) !== kindOf(model)) refuse(`${path} should be ${kindOf(model)}.`);
  if (typeof model !== "object" || Array.isArray(model)) return;
  for (const [key, part] of Object.entries(model)) checkLike(part, Reflect.get(given as object, key), `${path}.${key}`);
}

function checkEach(model: object, things: ById<{ readonly id: string }>, path: string): void {
  for (const [key, thing] of Object.entries(things)) {
    checkLike(model, thing, `${path}.${key}`);
    if (thing.id !== key) refuse(`${path}.${key} is filed under another's id.`);
  }
}

function tryOut(table: Table, scenes: readonly Scene[]): void {
  try {
    decideWith(table, { dice: streamDice(new Uint8Array(32), 0), away: NOT_LIVE.away }, () => {});
    for (const scene of scenes) for (const audience of audiencesOf(table)) project(table, audience, NOT_LIVE, scene);
  } catch {
    refuse("The rules cannot run on the table that it holds.");
  }
}

/** Refuses a table that is not shaped like one of ours, naming the field where it can. */
export function checkTable(table: Table): void {
  checkLike(TABLE, table, "table");
  const bounded = tableBounds.safeParse(table);
  if (!bounded.success) refuse(`${value.describeProblem(bounded.error)}.`);
  checkEach(SCENE, table.scenes, "scenes");
  checkEach(DEFAULT_CREATURE, table.creatures, "creatures");
  checkEach({}, table.seats, "seats");

  const scenes = Object.values(table.scenes);
  const places = [table.activeScene, ...everyoneAt(table).map(({ scene }) => scene)];
  if (!places.every((place) => lookUp(table.scenes, place))) refuse("It refers to a scene that it does not hold.");
  if (scenes.some((scene) => creaturesIn(table, scene).length > LIMITS.creatures)) {
    refuse(`A scene holds at most ${LIMITS.creatures} creatures.`);
  }
  tryOut(table, scenes);
}

const partly = { table: tableBounds.partial(), scene: sceneBounds.partial(), creature: creatureBounds.partial() };
const MODELS = { table: TABLE, scene: SCENE, creature: DEFAULT_CREATURE };

/** A rewind can reach any moment of a history, so every change in it is held to the same shapes and bounds. */
export function checkChange(change: Change): void {
  const present = (set: ById<unknown>): object =>
    Object.fromEntries(Object.entries(set).filter(([, entry]) => entry !== null));
  const [kind, fields] =
    change.kind === "entries"
      ? (["scene", { [change.part]: present(change.set) }] as const)
      : [change.kind, change.set ?? {}];
  for (const [key, given] of Object.entries(fields))
    checkLike(lookUp<unknown>({ ...MODELS[kind] }, key), given, `${kind}.${key}`);
  const bounded = partly[kind].safeParse(fields);
  if (!bounded.success) refuse(`${value.describeProblem(bounded.error)}.`);
}
