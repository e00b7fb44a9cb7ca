import fc from "fast-check";
import { expect, test } from "vitest";
import { mergedText } from "../../shared/model/merging-text.ts";

const change = fc.constantFrom("keep", "keep", "strike", "rewrite", "insert");

/** Every line is different, so there is one right answer. */
function edited(changes, author) {
  return changes.flatMap((kind, line) => {
    const [old, own] = [`line ${line}`, `${author} ${line}`];
    return { keep: [old], strike: [], rewrite: [own], insert: [own, old] }[kind];
  });
}

test("joined notes hold all that either person wrote, in their order, and an old line only if both kept it", () => {
  const property = fc.property(fc.array(fc.tuple(change, change), { maxLength: 12 }), (changes) => {
    const base = changes.map((_, line) => `line ${line}`);
    const [mine, theirs] = ["mine", "theirs"].map((author, side) =>
      edited(
        changes.map((both) => both[side]),
        author,
      ),
    );
    const joined = mergedText(...[base, mine, theirs].map((lines) => lines.join("\n")))
      .split("\n")
      .filter(Boolean);
    const stays = (line) => !base.includes(line) || (mine.includes(line) && theirs.includes(line));
    expect(joined.toSorted()).toEqual([...new Set([...mine, ...theirs])].filter(stays).sort());
    for (const own of [mine, theirs]) expect(joined.filter((line) => own.includes(line))).toEqual(own.filter(stays));
  });
  fc.assert(property, { seed: 31, numRuns: 500 });
});

test("notes that one person rewrote in hundreds of lines still keep the other's new line", () => {
  const [base, rewritten] = ["a", "b"].map((letter) =>
    Array.from({ length: 400 }, (_, line) => letter + line).join("\n"),
  );
  expect(mergedText(base, rewritten, `${base}\nNew`)).toBe(`${rewritten}\nNew`);
});
