import * as z from "zod";
import { ACTIONS } from "../../shared/actions/catalogue.ts";
import { activeScene } from "../../shared/model/table.ts";

/** Valid wherever an id or a name is, and each means something to JavaScript. */
export const AWKWARD_WORDS = ["__proto__", "constructor", "toString", "hasOwnProperty", "length", "null", "0", "-1"];
const AWKWARD_TEXTS = ["<img src=x>", "$& $1 %s", "\ud800", "a\u0000b", "\u202eright", "🎲", "a.b", "side:party"];
const CHAT = ["/r 50d1000+99999", "/r d0", "/r 1d6-", "/w GM hello", "/w __proto__ x", "/me", "/", "/constructor"];
const JUNK = [null, true, 0, -1, 0.5, 1e308, -1e308, 2 ** 53, "", " ", [], {}, [[]], [null], ...AWKWARD_WORDS];
const TRIES = 200;

/** The words that mean something at this table, by the name of the field that takes them. */
export function wordsOf(table) {
  const scene = activeScene(table);
  const creatures = Object.values(table.creatures);
  const idsIn = (things) => (Array.isArray(things) ? things.map(({ id }) => id) : Object.keys(things ?? {}));
  const carried = creatures.flatMap(({ items, powers }) => [...items, ...powers]);
  const byFields = {
    "actor actors creature creatures leader target by": idsIn(table.creatures),
    "action do lacks": ACTIONS.map(({ id }) => id),
    "door walls": idsIn(scene.walls),
    "item piece choice": carried.flatMap(({ id, name }) => [id ?? name, name]),
    id: [scene.zones, scene.hazards, scene.lights, scene.marks].flatMap(idsIn),
    lights: idsIn(scene.lights),
    marks: idsIn(scene.marks),
    prompts: idsIn(scene.prompts),
    question: idsIn(table.inbox),
    scene: idsIn(table.scenes),
    seat: idsIn(table.seats),
    "side sides": creatures.map(({ side }) => side),
    name: [...creatures, ...carried].map(({ name }) => name),
    text: CHAT,
    colour: ["#ffcc00"],
  };
  return new Map(
    Object.entries(byFields).flatMap(([fields, words]) => fields.split(" ").map((field) => [field, words])),
  );
}

function numberFor(schema, { random, extremes }) {
  const [least, most] = [Math.max(schema.minValue ?? 0, -(2 ** 53 - 1)), Math.min(schema.maxValue ?? 9, 2 ** 53 - 1)];
  const within = (number) => Math.max(least, Math.min(most, number));
  if (!random.oneIn(extremes)) return within(random.below(8));
  const fine = schema.isInt ? [] : [within(1e-9), within(0.5), most - 1e-9];
  return random.pick([least, most, most, within(most - 1), within(0), within(-1), ...fine]);
}

function textFor(schema, { random, words, extremes }, field) {
  const known = words.get(field) ?? [];
  if (known.length > 0 && !random.oneIn(2 * extremes)) return random.pick(known);
  return random.pick([...AWKWARD_WORDS, ...AWKWARD_TEXTS, "Rope", "x".repeat(schema.maxLength ?? 64)]);
}

function listFor(schema, source, field) {
  const { minimum = 0, maximum = 20 } = schema._zod.bag;
  // Long lists of long lists would be over the size of a message.
  const isFull = source.random.oneIn(4 * source.extremes) && !source.isInList;
  const length = isFull ? Math.min(maximum, 2000) : Math.min(maximum, Math.max(minimum, source.random.below(4)));
  return Array.from({ length }, () => validFor(schema.element, { ...source, isInList: true }, field));
}

function draw(schema, source, field) {
  const { random } = source;
  const { def } = schema;
  const fieldsFrom = (entries) =>
    Object.fromEntries(
      entries.map(([name, part]) => [name, validFor(part, source, name)]).filter(([, given]) => given !== undefined),
    );
  switch (def.type) {
    case "object":
      return fieldsFrom(Object.entries(def.shape));
    case "record": {
      const keys = Array.from({ length: random.below(3) }, () => validFor(def.keyType, source, field));
      return fieldsFrom(keys.map((key) => [key, def.valueType]));
    }
    case "optional":
    case "default":
    case "prefault":
      return random.oneIn(3) ? validFor(def.innerType, source, field) : undefined;
    case "nullable":
      return random.oneIn(3) ? null : validFor(def.innerType, source, field);
    case "readonly":
      return draw(def.innerType, source, field);
    case "pipe":
      return draw(def.in, source, field);
    case "union":
      return validFor(random.pick(def.options), source, field);
    case "tuple":
      return def.items.map((item) => validFor(item, source, field));
    case "array":
      return listFor(schema, source, field);
    case "enum":
      return random.pick(schema.options);
    case "literal":
      return random.pick(def.values);
    case "boolean":
      return random.oneIn(2);
    case "number":
      return numberFor(schema, source);
    case "string":
      return textFor(schema, source, field);
    case "unknown":
      return random.pick(JUNK);
    default:
      throw new Error(`No way to make a "${def.type}" for ${field}`);
  }
}

/** A value that the schema accepts, as a client would write it. About one number in `source.extremes` is at a bound. */
export function validFor(schema, source, field = "") {
  for (let tries = 0; tries < TRIES; tries++) {
    const value = draw(schema, source, field);
    if (schema.safeParse(value).success) return value;
  }
  throw new Error(`No valid value was found for "${field}"`);
}

export function sourceFor(table, random, extremes = 4) {
  return { random, extremes, words: wordsOf(table) };
}

/** Each kind of intent in a union, however the union is nested. */
export function kindsIn(union) {
  return union instanceof z.ZodDiscriminatedUnion ? union.options.flatMap(kindsIn) : [union];
}

function placesIn(holder) {
  if (typeof holder !== "object" || holder === null) return [];
  return Object.keys(holder).flatMap((key) => [[holder, key], ...placesIn(holder[key])]);
}

/** A copy in which one part, anywhere, is dropped, renamed, or replaced by junk or by another part. */
export function damaged(value, random) {
  const copy = structuredClone(value);
  const places = placesIn(copy);
  const [[holder, key], [other, otherKey]] = [random.pick(places), random.pick(places)];
  const put = (name, part) =>
    Object.defineProperty(holder, name, { value: part, enumerable: true, configurable: true, writable: true });
  const way = random.below(5);
  if (way === 0 && !Array.isArray(holder)) put(random.pick(AWKWARD_WORDS), holder[key]);
  if (way <= 1) delete holder[key];
  else put(key, structuredClone(way === 2 ? other[otherKey] : random.pick(JUNK)));
  return copy;
}

/** A copy that is cut short, or has a few bytes changed. */
export function damagedBytes(bytes, random) {
  if (random.oneIn(4)) return Buffer.from(bytes.subarray(0, random.below(bytes.length)));
  const copy = Buffer.from(bytes);
  for (let changes = 1 + random.below(3); changes > 0; changes--) copy[random.below(copy.length)] = random.below(256);
  return copy;
}
