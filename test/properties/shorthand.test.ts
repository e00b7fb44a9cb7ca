import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeAnyText, encodeText } from "../../shared/protocol/plain-text.ts";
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

test("text is written in the very bytes that Colyseus would write", () => {
  const bytesOf = (write, text) => {
    const [bytes, cursor] = [new Uint8Array(4 * text.length + 8), { offset: 3 }];
    write(bytes, text, cursor);
    return Buffer.from(bytes.subarray(0, cursor.offset)).toString("hex");
  };
  const ofLength = fc.constantFrom(0, 31, 32, 255, 256, 65_535, 65_536).map((length) => "x".repeat(length));
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ maxLength: 300, size: "max" }), fc.string({ unit: "grapheme" }), ofLength),
      (text) => {
        expect(bytesOf(encodeText, text)).toBe(bytesOf(encodeAnyText, text));
      },
    ),
    { seed: 5, numRuns: 200 },
  );
  expect(encodeAnyText).not.toBe(encodeText);
});
