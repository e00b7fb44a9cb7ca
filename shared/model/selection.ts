import type { Id } from "./basics.ts";
import { counted, listed } from "./words.ts";

export const SELECTABLE = ["creatures", "walls", "lights", "marks"] as const;
export type Selectable = (typeof SELECTABLE)[number];

/** Things on one map that are moved or removed together. */
export type Selection = Readonly<Record<Selectable, readonly Id[]>>;

export function selectionOf(idsOf: (part: Selectable) => readonly Id[]): Selection {
  return { creatures: idsOf("creatures"), walls: idsOf("walls"), lights: idsOf("lights"), marks: idsOf("marks") };
}

export function sizeOfSelection(selection: Selection): number {
  return SELECTABLE.reduce((total, part) => total + selection[part].length, 0);
}

/** "2 creatures and 1 wall" */
export function describeSelection(selection: Selection): string {
  const present = SELECTABLE.filter((part) => selection[part].length > 0);
  return listed(present.map((part) => counted(selection[part].length, part.slice(0, -1))));
}
