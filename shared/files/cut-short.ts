import { refuse } from "../engine/refusal.ts";

export const DAMAGED_PICTURE = "The picture is damaged or cut short. Export or download it again.";

/** A PNG's chunk is its length, its name, its data and a checksum. */
const PNG = { firstChunk: 8, aroundData: 12, lastChunk: 0x49454e44 };
/** Each of JPEG's markers is the byte FF and a code. */
const JPEG = { marker: 0xff, firstSegment: 2, startOfScan: 0xda, endOfImage: 0xd9 };
/** A WebP gives its length after "RIFF", and counts from the end of that number. */
const WEBP = { lengthAt: 4, countedFrom: 8 };

function isPngCutShort(file: DataView): boolean {
  let at = PNG.firstChunk;
  while (at + PNG.aroundData <= file.byteLength && file.getUint32(at + 4) !== PNG.lastChunk)
    at += PNG.aroundData + file.getUint32(at);
  return at > file.byteLength;
}

function isJpegCutShort(bytes: Uint8Array, file: DataView): boolean {
  // The segments before the pixels are stepped over, since one of them may hold a whole thumbnail with its own end.
  let at = JPEG.firstSegment;
  while (at + 4 <= bytes.length && bytes[at] === JPEG.marker && bytes[at + 1] !== JPEG.startOfScan)
    at += bytes[at + 1] === JPEG.marker ? 1 : 2 + file.getUint16(at + 2);
  // Phones put more after the end, such as a video, so it need not be the last thing in the file.
  for (at = bytes.indexOf(JPEG.marker, at); at >= 0; at = bytes.indexOf(JPEG.marker, at + 1))
    if (bytes[at + 1] === JPEG.endOfImage) return false;
  return true;
}

function isCutShort(bytes: Uint8Array): boolean {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes[0] === JPEG.marker) return isJpegCutShort(bytes, file);
  const isWebp = bytes[0] === "R".charCodeAt(0);
  return isWebp ? WEBP.countedFrom + file.getUint32(WEBP.lengthAt, true) > bytes.length : isPngCutShort(file);
}

/**
 * Refuses a PNG, JPEG or WebP whose own layout says that its end is missing, without decoding it. A browser shows such a
 * file as far as it goes, and a decoder finds out only when it gets there.
 */
export function checkIsWhole(picture: Uint8Array): void {
  if (isCutShort(picture)) refuse(DAMAGED_PICTURE);
}
