import type { Id } from "../model/basics.ts";
import { isMention, type Note, plainText } from "../model/log.ts";

const MOST_LINES = 300;
const MOST_REPEATS = 10;

/** A hazard that fires over and over is named once, with a count. What it does to anyone keeps its own lines. */
function withRepeatsCounted(notes: readonly Note[]): Note[] {
  const keys = notes.map((note) => note.kind === "action" && !note.text.some(isMention) && JSON.stringify(note));
  const tallies = new Map<string, { first: number; count: number }>();
  for (const [index, key] of keys.entries()) {
    if (!key) continue;
    const { first, count } = tallies.get(key) ?? { first: index, count: 0 };
    tallies.set(key, { first, count: count + 1 });
  }
  return notes.flatMap((note, index) => {
    const tally = tallies.get(keys[index] || "");
    if (!tally || tally.count <= MOST_REPEATS) return note;
    return index === tally.first ? { ...note, text: [...note.text, ` (${tally.count} times)`] } : [];
  });
}

/**
 * Each creature's gap has a line of its own, so that it is read only by those who would have read what is missing.
 * What names no creature, such as a hazard's firing, is kept once.
 */
function inPlaceOf(omitted: readonly Note[], scene: Id): Note[] {
  const gaps = new Map<string, Note>();
  for (const note of omitted) {
    const { text, only, where } = note;
    if (only || text.length === 0) continue;
    const subject = text.find(isMention);
    if (subject)
      gaps.set(subject[0], { kind: "gm", text: ["(More befalls ", subject, " than the log can hold.)"], scene, where });
    else gaps.set(plainText(text), note);
  }
  return [{ kind: "gm", text: ["(The middle of this is too long for the log.)"], scene, only: [] }, ...gaps.values()];
}

/** The log of a long span of time, cut down to what anyone would read. */
export function abridged(all: readonly Note[], scene: Id): Note[] {
  const notes = withRepeatsCounted(all);
  if (notes.length <= MOST_LINES) return notes;
  const kept = MOST_LINES / 2;
  return [...notes.slice(0, kept), ...inPlaceOf(notes.slice(kept, -kept), scene), ...notes.slice(-kept)];
}
