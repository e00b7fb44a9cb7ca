import fc from "fast-check";
import { expect, test } from "vitest";
import { readShorthand, shorthandWriter } from "../../shared/protocol/shorthand.ts";

test("shorthand reads back as what was written, in every field, however many stencils come and go", () => {
  const writes = fc.array(fc.tuple(fc.constantFrom("news", "prompts"), fc.array(fc.jsonValue({ maxDepth: 2 }))), {
    minLength: 300,
    maxLength: 400,
  });
  const holds = (all) => {
    const book = new Map();
    const write = shorthandWriter(book);
    const latest = new Map();
    for (const [field, list] of all) {
      latest.set(field, [write(field, list), list]);
      for (const [text, written] of latest.values())
        expect(JSON.stringify(readShorthand(book, text))).toBe(JSON.stringify(written));
    }
    expect(book.size).toBe(250);
  };
  fc.assert(fc.property(writes, holds), { seed: 3, numRuns: 5 });
});
