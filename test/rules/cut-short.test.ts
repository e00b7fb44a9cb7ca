import sharp from "sharp";
import { expect, test } from "vitest";
import { whyNot } from "../../shared/engine/refusal.ts";
import { checkIsWhole } from "../../shared/files/cut-short.ts";
import { chance } from "../support/random-play.ts";

function noise(side) {
  const random = chance(3);
  const pixels = Uint8Array.from({ length: side * side * 3 }, () => random.below(256));
  return sharp(pixels, { raw: { width: side, height: side, channels: 3 } });
}

const problemWith = (bytes) => whyNot(() => checkIsWhole(bytes));

test.each([
  ["PNG", () => noise(200).png()],
  [
    "JPEG",
    () =>
      noise(200)
        .withExif({ IFD0: { Artist: "A mapmaker" } })
        .jpeg(),
  ],
  ["progressive JPEG", () => noise(200).jpeg({ progressive: true })],
  ["WebP", () => noise(200).webp()],
])("a %s is known to be cut short by its layout, and may have more after its end", async (_kind, encoded) => {
  const file = await encoded().toBuffer();
  expect([problemWith(file), problemWith(Buffer.concat([file, Buffer.alloc(99, 7)]))]).toEqual([undefined, undefined]);
  for (const share of [0.1, 0.5, 0.99])
    expect(problemWith(file.subarray(0, Math.floor(file.length * share)))).toMatch("cut short");
});

test("the end of a JPEG's thumbnail is not taken for the end of the picture", async () => {
  const [picture, thumbnail] = await Promise.all([noise(200).jpeg().toBuffer(), noise(8).jpeg().toBuffer()]);
  const segment = Buffer.concat([Buffer.from([0xff, 0xe1, 0, 0]), thumbnail]);
  segment.writeUInt16BE(thumbnail.length + 2, 2);
  const file = Buffer.concat([picture.subarray(0, 2), segment, picture.subarray(2)]);
  expect(problemWith(file)).toBeUndefined();
  expect(problemWith(file.subarray(0, -500))).toMatch("cut short");
});
