import { diffArrays } from "diff";

/** Comparing costs the square of this. Text that differs by more lines is taken as rewritten whole. */
const MOST_CHANGED_LINES = 300;

/** What one person did at a line of the text that they began with. One more stands for its end. */
interface LineEdit {
  readonly before: string[];
  /** Undefined if the line was left alone, and empty if it was struck out. */
  instead?: string[];
}

function editsOf(base: string[], edited: string[]): LineEdit[] {
  const edits = Array.from({ length: base.length + 1 }, (): LineEdit => ({ before: [] }));
  const parts = diffArrays(base, edited, { maxEditLength: MOST_CHANGED_LINES }) ?? [
    { added: false, removed: true, value: base },
    { added: true, removed: false, value: edited },
  ];
  let line = 0;
  let struckOut: LineEdit | undefined;
  for (const { added, removed, value } of parts) {
    if (added) {
      (struckOut?.instead ?? edits[line]?.before)?.push(...value);
      continue;
    }
    const passed = edits.slice(line, line + value.length);
    if (removed) for (const edit of passed) edit.instead = [];
    struckOut = removed ? passed[0] : undefined;
    line += value.length;
  }
  return edits;
}

function writtenIn({ before, instead = [] }: LineEdit): string[] {
  return [...before, ...instead];
}

function isAmong(some: readonly string[], all: readonly string[]): boolean {
  const timesIn = (lines: readonly string[], line: string): number => lines.filter((each) => each === line).length;
  return some.every((line) => timesIn(some, line) <= timesIn(all, line));
}

/** What is written between two lines that both people kept. If one wrote all that the other did, that counts once. */
function joinedStretch(stretch: readonly (readonly [mine: LineEdit, theirs: LineEdit])[]): string[] {
  const allMine = stretch.flatMap(([mine]) => writtenIn(mine));
  const allTheirs = stretch.flatMap(([, theirs]) => writtenIn(theirs));
  if (isAmong(allTheirs, allMine)) return allMine;
  if (isAmong(allMine, allTheirs)) return allTheirs;
  // Lines that were put before another stay before whatever it became.
  return stretch.flatMap(([mine, theirs]) => [
    ...mine.before,
    ...theirs.before,
    ...(mine.instead ?? []),
    ...(theirs.instead ?? []),
  ]);
}

/** Joins what two people wrote in one text at once, each change where it was made. A line that both changed is kept in both forms. */
export function mergedText(base: string, edited: string, latest: string): string {
  if (latest === base || latest === edited) return edited;
  if (edited === base) return latest;
  const linesOf = (text: string): string[] => (text === "" ? [] : text.split("\n"));
  const lines = linesOf(base);
  const theirEdits = editsOf(lines, linesOf(latest));
  const joined: string[] = [];
  let stretch: [LineEdit, LineEdit][] = [];
  for (const [index, mine] of editsOf(lines, linesOf(edited)).entries()) {
    const theirs = theirEdits[index] ?? { before: [] };
    stretch.push([mine, theirs]);
    if (mine.instead || theirs.instead) continue;
    joined.push(...joinedStretch(stretch), ...lines.slice(index, index + 1));
    stretch = [];
  }
  return joined.join("\n");
}
