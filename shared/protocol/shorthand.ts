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

/** Writes lists in shorthand. A stencil stays in the book for as long as the latest list of some field uses it. */
export function shorthandWriter(book: StencilBook): (field: string, list: readonly unknown[]) => string {
  /** The least recently used comes first. */
  const slots = new Map<string, string>();
  const inUse = new Map<string, Set<string>>();

  function freeSlot(): string {
    if (slots.size >= SLOTS) {
      for (const [stencil, slot] of slots) {
        if ([...inUse.values()].some((used) => used.has(slot))) continue;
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
    const held = new Set(before);
    const used = new Set<string>();
    inUse.set(field, held);
    const pieces = list.map((value) => {
      let fillings = "";
      const stencil = JSON.stringify(value).replace(NUMBER_OR_ID, (filling) => {
        fillings += `,${filling}`;
        return HOLE;
      });
      const slot = slotFor(stencil);
      held.add(slot);
      used.add(slot);
      return slot + fillings;
    });
    inUse.set(field, used);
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
