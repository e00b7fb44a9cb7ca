import sharp, { type Sharp } from "sharp";
import { Refusal, refuse } from "../../shared/engine/refusal.ts";
import { checkIsWhole, DAMAGED_PICTURE } from "../../shared/files/cut-short.ts";
import { checkIsPicture, checkPictureSize } from "../../shared/files/picture-kind.ts";
import type { Point } from "../../shared/model/basics.ts";
import { LIMITS } from "../../shared/model/limits.ts";

// libvips could read many more formats. It is allowed only the three that we take, and our own scratch files.
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({
  operation: [
    "VipsForeignLoadPngBuffer",
    "VipsForeignLoadJpegBuffer",
    "VipsForeignLoadWebpBuffer",
    "VipsForeignLoadVips",
  ],
});
// A picture is worked on once, and one core is left for the tables.
sharp.cache(false);
sharp.concurrency(1);

const FITTINGS = {
  portrait: { width: 256, height: 256, fit: "cover", position: "attention" },
  handout: { width: 2048, height: 2048, fit: "inside", withoutEnlargement: true },
} as const;
export type Fitting = keyof typeof FITTINGS;

/** Turned as its EXIF data says. Its size is ours to check, with a better message. */
export function upright(bytes: Uint8Array): Sharp {
  return sharp(bytes, { autoOrient: true, failOn: "error", limitInputPixels: false });
}

/** What libvips cannot decode is the file's fault; a full disk is not. */
export async function decoding<Result>(work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Refusal || /No space left|unable to write|write error/i.test(String(error))) throw error;
    return refuse(DAMAGED_PICTURE);
  }
}

/** A picture that is over the limit or cut short is refused before any of it is decoded. */
export async function measure(bytes: Uint8Array): Promise<Point> {
  checkIsPicture(bytes);
  const { width, height } = (await decoding(upright(bytes).metadata())).autoOrient;
  checkPictureSize([width, height]);
  checkIsWhole(bytes);
  return [width, height];
}

/** Encoded afresh, so nothing of the file but its pixels is kept: not where a photo was taken, for one. */
export async function fitted(bytes: Uint8Array, fitting: Fitting): Promise<Buffer> {
  const sides = await measure(bytes);
  // A portrait is enlarged until it covers its square, so a sliver would become enormous.
  if (fitting === "portrait" && Math.max(...sides) > Math.min(...sides) * LIMITS.portraitShape)
    refuse(`A portrait's long side can be at most ${LIMITS.portraitShape} times its short one. Crop it first.`);
  return await decoding(upright(bytes).resize(FITTINGS[fitting]).webp({ quality: 86 }).toBuffer());
}
