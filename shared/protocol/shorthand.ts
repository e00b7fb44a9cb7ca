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
  readonly stencil: string;
  readonly fillings: string;
}

/** Most audiences are told most things in the same words, one after another. */
const recentCuttings = new Map<string, Cutting>();
const MOST_RECENT = 64;

function cutOut(json: string): Cutting {
  const known = recentCuttings.get(json);
  if (known) return known;
  let [stencil, fillings, from] = ["", "", 0];
  for (let found = NUMBER_OR_ID.exec(json); found; found = NUMBER_OR_ID.exec(json)) {
    stencil += json.slice(from, found.index) + HOLE;
    fillings += `,${found[0]}`;
    from = NUMBER_OR_ID.lastIndex;
  }
  const cutting = { stencil: stencil + json.slice(from), fillings };
  if (recentCuttings.size >= MOST_RECENT) recentCuttings.clear();
  recentCuttings.set(json, cutting);
  return cutting;
}

/** Writes lists in shorthand. A stencil stays in the book for as long as the latest list of some field uses it. */
export function shorthandWriter(book: StencilBook): (field: string, list: readonly unknown[]) => string {
  /** The least recently used comes first. */
  const slots = new Map<string, string>();
  const inUse = new Map<string, readonly string[]>();

  function freeSlot(): string {
    if (slots.size >= SLOTS) {
      for (const [stencil, slot] of slots) {
        if ([...inUse.values()].some((used) => used.includes(slot))) continue;
        slots.delete(stencil);
        return slot;
      }
    }
    return slots.size.toString(36);
  }

  function slotFor(stencil: string): string {
    const known = slots.get(stencil);
    const slot = known ?? freeSlot();
    if (known === undefined) book.set(slot, stencil);
    slots.delete(stencil);
    slots.set(stencil, slot);
    return slot;
  }

  return (field, list) => {
    // Readers skip a text that has not changed, so the last text's stencils must not change under it either.
    const before = inUse.get(field) ?? [];
    const held = [...before];
    inUse.set(field, held);
    const pieces = list.map((value) => {
      const { stencil, fillings } = cutOut(JSON.stringify(value));
      const slot = slotFor(stencil);
      held.push(slot);
      return slot + fillings;
    });
    inUse.set(field, held.slice(before.length));
    return pieces.join(";");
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
