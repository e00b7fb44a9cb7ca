import { sameData } from "../model/basics.ts";

// Log lines and prompts say the same few things all evening, with other numbers and about other creatures. So each
// wording is sent once, as a stencil with holes, and after that only its slot and what goes in the holes.

/** JSON escapes control characters, so this one is never part of a value. */
const HOLE = "\u0001";
const NUMBER_OR_ID = /(?<=")[A-Za-z]{8}(?=")|\d+/g;
const SLOTS = 250;

/** Where stencils are kept, by slot. Readers get it as part of the synced state. */
export interface StencilBook {
  get(slot: string): string | undefined;
  set(slot: string, stencil: string): unknown;
}

interface Cutting {
  readonly value: unknown;
  readonly stencil: string;
  readonly fillings: string;
}

function cutOut(value: unknown): Cutting {
  const json = JSON.stringify(value);
  let [stencil, fillings, from] = ["", "", 0];
  for (let found = NUMBER_OR_ID.exec(json); found; found = NUMBER_OR_ID.exec(json)) {
    stencil += json.slice(from, found.index) + HOLE;
    fillings += `,${found[0]}`;
    from = NUMBER_OR_ID.lastIndex;
  }
  return { value, stencil: stencil + json.slice(from), fillings };
}

/** By field. Most audiences are told most things in the same words, one after another. */
const latestCuttings = new Map<string, readonly Cutting[]>();

function cuttingsOf(field: string, list: readonly unknown[]): Cutting[] {
  const latest = latestCuttings.get(field);
  const cuttings = list.map((value, index) => {
    const known = latest?.[index];
    return known && sameData(known.value, value) ? known : cutOut(value);
  });
  latestCuttings.set(field, cuttings);
  return cuttings;
}

interface Slot {
  readonly name: string;
  readonly stencil: string;
  /** The number of the latest list that used it. */
  usedIn: number;
}

/** Writes lists in shorthand. A stencil stays in the book for as long as the latest list of some field uses it. */
export function shorthandWriter(book: StencilBook): (field: string, list: readonly unknown[]) => string {
  const slots = new Map<string, Slot>();
  const inUse = new Map<string, readonly Slot[]>();
  let lists = 0;

  /** Readers skip a text that has not changed, so a field's last stencils are kept while its next are written. */
  function longestUnused(): Slot | undefined {
    const held = new Set([...inUse.values()].flat());
    let oldest: Slot | undefined;
    for (const slot of slots.values()) if (slot.usedIn < (oldest?.usedIn ?? lists) && !held.has(slot)) oldest = slot;
    return oldest;
  }

  function newSlot(stencil: string): Slot {
    const old = slots.size >= SLOTS ? longestUnused() : undefined;
    const slot = { name: old?.name ?? slots.size.toString(36), stencil, usedIn: lists };
    if (old) slots.delete(old.stencil);
    slots.set(stencil, slot);
    book.set(slot.name, stencil);
    return slot;
  }

  return (field, list) => {
    lists++;
    const used: Slot[] = [];
    let text = "";
    for (const { stencil, fillings } of cuttingsOf(field, list)) {
      const slot = slots.get(stencil) ?? newSlot(stencil);
      slot.usedIn = lists;
      text += (used.length > 0 ? ";" : "") + slot.name + fillings;
      used.push(slot);
    }
    inUse.set(field, used);
    return text;
  };
}

export function readShorthand(book: Pick<StencilBook, "get">, text: string): unknown[] {
  if (text === "") return [];
  return text.split(";").map((piece) => {
    const [slot = "", ...fillings] = piece.split(",");
    const parts = (book.get(slot) ?? "null").split(HOLE);
    return JSON.parse(parts.map((part, index) => part + (fillings[index] ?? "")).join(""));
  });
}
