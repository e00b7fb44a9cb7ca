export type Id = string;

/** A square as `[x, y]`, or for walls a position in grid corners: square [0, 0] spans (0, 0) to (1, 1). */
export type Point = readonly [x: number, y: number];

export type ById<T> = Readonly<Record<Id, T>>;

/** Ids come from clients, and `constructor` must not find anything. */
export function lookUp<T>(things: ById<T>, id: Id | undefined | null): T | undefined {
  return id != null && Object.hasOwn(things, id) ? things[id] : undefined;
}

/** For keys that differ from one use to the next. Starting from `{}`, V8 would make a hidden class for each order of them. */
export function emptyDictionary<T>(): Record<Id, T> {
  return Object.create(null);
}

export function isEmpty(things: ById<unknown>): boolean {
  for (const _id in things) return false;
  return true;
}

export function without<T>(things: ById<T>, ids: readonly Id[]): Record<Id, T> {
  const gone = new Set(ids);
  return Object.fromEntries(Object.entries(things).filter(([id]) => !gone.has(id)));
}

export function filtered<T>(things: ById<T>, keeps: (thing: T) => boolean): ById<T> {
  const kept = emptyDictionary<T>();
  for (const [id, thing] of Object.entries(things)) if (keeps(thing)) kept[id] = thing;
  return kept;
}

export function keysOf<K extends string>(record: { readonly [Key in K]?: unknown }): K[] {
  return Object.keys(record) as K[];
}

export function samePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Equality of plain JSON data. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) return Array.isArray(a) && Array.isArray(b) && sameItems(a, b);
  let keys = 0;
  for (const key in a) {
    if (!sameData((a as ById<unknown>)[key], (b as ById<unknown>)[key])) return false;
    keys++;
  }
  return keys === Object.keys(b).length;
}

function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (!sameData(a[index], b[index])) return false;
  return true;
}

/** The keys under which `after` holds something else than `before`. Keys in the same order need no looking up. */
export function replacedKeys<Whole extends object>(before: Partial<Whole>, after: Whole): (keyof Whole & string)[] {
  const oldKeys = Object.keys(before);
  const oldValues = Object.values(before);
  const values = Object.values(after);
  const keys = Object.keys(after) as (keyof Whole & string)[];
  return keys.filter((key, index) => values[index] !== (oldKeys[index] === key ? oldValues[index] : before[key]));
}

/** Remembers a function's answer for each argument. Sound for table data, which is replaced rather than changed. */
export function memoised<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const answers = new WeakMap<Key, Value>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined || answers.has(key)) return known as Value;
    const answer = compute(key);
    answers.set(key, answer);
    return answer;
  };
}

interface Answer<Value> {
  readonly inputs: readonly unknown[];
  readonly value: Value;
}

function cameFrom(answer: Answer<unknown>, inputs: readonly unknown[]): boolean {
  if (answer.inputs.length !== inputs.length) return false;
  for (let index = 0; index < inputs.length; index++) if (inputs[index] !== answer.inputs[index]) return false;
  return true;
}

/** Keeps the latest answer for each owner, until one of the things that it was worked out from is replaced. */
export function latestAnswers<Value>(): (owner: object, inputs: readonly unknown[], compute: () => Value) => Value {
  const answers = new WeakMap<object, Answer<Value>>();
  return (owner, inputs, compute) => {
    const known = answers.get(owner);
    if (known && cameFrom(known, inputs)) return known.value;
    const value = compute();
    answers.set(owner, { inputs, value });
    return value;
  };
}

/** Keeps the last few answers, for a question that is asked several times in a row and then never again. */
export function recentAnswers<Value>(most: number): (inputs: readonly unknown[], compute: () => Value) => Value {
  const answers: Answer<Value>[] = [];
  let count = 0;
  return (inputs, compute) => {
    for (const known of answers) if (cameFrom(known, inputs)) return known.value;
    const value = compute();
    answers[count++ % most] = { inputs, value };
    return value;
  };
}
