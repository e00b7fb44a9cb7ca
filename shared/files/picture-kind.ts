import { refuse } from "../engine/refusal.ts";
import type { Point } from "../model/basics.ts";
import { LIMITS, megabytes } from "../model/limits.ts";
import { inThousands } from "../model/words.ts";

/** How much of a file it takes to tell what it is. */
export const HEAD_BYTES = 1024;
export const PICTURE_TYPES = "image/png,image/jpeg,image/webp";

const PICTURES = /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;
const SAVE_AGAIN = "Save it as PNG, JPEG or WebP.";
const OTHER_KINDS: readonly (readonly [RegExp, string])[] = [
  [/^[^{<]*<(html|!doctype html)/i, "The file is a web page. Download the file itself, not the page that shows it."],
  [/^[^{]*<(svg|!doctype svg)/is, `SVG is not accepted, because it can carry scripts. ${SAVE_AGAIN}`],
  [/^GIF8/, `The file is a GIF. ${SAVE_AGAIN}`],
  [/^%PDF/, `The file is a PDF. ${SAVE_AGAIN}`],
  [/^.{4}ftyp/s, `The file is a video, or a HEIC or AVIF picture. ${SAVE_AGAIN}`],
  [/^PK/, "The file is a ZIP archive. Unpack it, and import the map inside."],
];

/** Goes by the first bytes, never by a name. A kind of file that we know and do not take is refused by name. */
export function isPicture(bytes: Uint8Array): boolean {
  if (bytes.length === 0) refuse("The file is empty.");
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
  if (PICTURES.test(head)) return true;
  for (const [signature, reason] of OTHER_KINDS) if (signature.test(head)) refuse(reason);
  return false;
}

export function checkIsPicture(bytes: Uint8Array): void {
  if (!isPicture(bytes)) refuse("The picture is not a PNG, JPEG or WebP.");
}

export function checkPictureSize([width, height]: Point): void {
  if (Math.max(width, height) <= LIMITS.pictureSide) return;
  refuse(
    `The picture is ${inThousands(width)} × ${inThousands(height)} px, over the limit of ${inThousands(LIMITS.pictureSide)} px a side.`,
  );
}

export function checkFileSize(bytes: number, limit: number = LIMITS.mapFileBytes): void {
  if (bytes > limit) refuse(`The file is over the limit of ${megabytes(limit)}.`);
}
