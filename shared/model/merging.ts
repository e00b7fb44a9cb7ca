import { type ById, sameData } from "./basics.ts";

function isRecord(value: unknown): value is ById<unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What tells one entry of a sheet's list from another. */
function identityOf(entry: unknown): unknown {
  return isRecord(entry) ? (entry.id ?? entry.name) : entry;
}

function twinIn(list: readonly unknown[], entry: unknown): unknown {
  return list.find((other) => identityOf(other) === identityOf(entry));
}

/** Only a power can be renamed and has no id, so only a power is ever known by its place. */
function isPower(entry: unknown): boolean {
  return isRecord(entry) && "effect" in entry;
}

function mergedLists(base: readonly unknown[], edited: readonly unknown[], latest: readonly unknown[]): unknown[] {
  const isEditInPlace = base.length === edited.length;
  const isLatestInPlace =
    base.length === latest.length && latest.every((entry, at) => isPower(entry) && !isMoved(base, entry, at));
  const kept = latest.flatMap((entry, index) => {
    const place = isLatestInPlace ? index : base.indexOf(twinIn(base, entry));
    if (place < 0) return [entry];
    const mine = isEditInPlace ? edited[place] : twinIn(edited, base[place]);
    if (mine !== undefined) return [merged(base[place], mine, entry)];
    return isReplaced(base[place], entry) ? [entry] : [];
  });
  const isNew = (entry: unknown): boolean => twinIn(base, entry) === undefined && twinIn(latest, entry) === undefined;
  return isEditInPlace ? kept : [...kept, ...edited.filter(isNew)];
}

/** Under another name and changed in more than that, it is taken for a new entry, which nobody has asked to remove. */
function isReplaced(was: unknown, is: unknown): boolean {
  if (!isRecord(was) || !isRecord(is) || identityOf(was) === identityOf(is)) return false;
  return !sameData(was, { ...is, name: was.name });
}

function isMoved(base: readonly unknown[], entry: unknown, index: number): boolean {
  const twin = twinIn(base, entry);
  return twin !== undefined && twin !== base[index];
}

/** Makes an edit of `base` again on `latest`, which has changed meanwhile. Where both changed one value, the edit wins. */
export function merged<Value>(base: Value, edited: Value, latest: Value): Value {
  if (sameData(base, latest)) return edited;
  if (sameData(base, edited)) return latest;
  if (Array.isArray(base) && Array.isArray(edited) && Array.isArray(latest))
    return mergedLists(base, edited, latest) as Value;
  if (!isRecord(base) || !isRecord(edited) || !isRecord(latest)) return edited;
  const fields = Object.keys({ ...latest, ...edited }).map((key) => [key, merged(base[key], edited[key], latest[key])]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
