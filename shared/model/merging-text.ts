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

/** What both wrote in one place counts once. */
function together(first: LineEdit, second: LineEdit): string[] {
  const writtenIn = ({ before, instead = [] }: LineEdit): string[] => [...before, ...instead];
  const rest = writtenIn(second);
  for (const line of writtenIn(first)) {
    const twin = rest.indexOf(line);
    if (twin >= 0) rest.splice(twin, 1);
  }
  return [...writtenIn(first), ...rest];
}

/** Joins what two people wrote in one text at once, each change where it was made. A line that both changed is kept in both forms. */
export function mergedText(base: string, edited: string, latest: string): string {
  if (latest === base || latest === edited) return edited;
  if (edited === base) return latest;
  const linesOf = (text: string): string[] => (text === "" ? [] : text.split("\n"));
  const lines = linesOf(base);
  const theirEdits = editsOf(lines, linesOf(latest));
  const joined = editsOf(lines, linesOf(edited)).flatMap((mine, index) => {
    const theirs = theirEdits[index] ?? { before: [] };
    if (!mine.instead && !theirs.instead) return [...together(mine, theirs), ...lines.slice(index, index + 1)];
    // Lines that were put before this one stay before whatever it became.
    return theirs.instead ? together(mine, theirs) : together(theirs, mine);
  });
  return joined.join("\n");
}
