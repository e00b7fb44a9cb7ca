/** EXIF's numbers for the eight ways in which a picture can be turned and mirrored. 1 is as it is stored. */
export type Orientation = number;

export interface ExifChunk {
  readonly orientation: Orientation;
  /** Where the chunk's four-letter name is. */
  readonly nameAt: number;
}

const ORIENTATION_TAG = 0x0112;

function orientationIn(bytes: DataView, start: number): Orientation {
  // Some writers keep JPEG's "Exif" prefix.
  const tiff = bytes.getUint32(start) === 0x45786966 ? start + 6 : start;
  const little = bytes.getUint16(tiff) === 0x4949;
  const directory = tiff + bytes.getUint32(tiff + 4, little);
  for (let index = 0; index < bytes.getUint16(directory, little); index++) {
    const field = directory + 2 + index * 12;
    if (bytes.getUint16(field, little) === ORIENTATION_TAG) return bytes.getUint16(field + 8, little);
  }
  return 1;
}

/** Browsers turn a JPEG or a PNG as its EXIF data says, but not all of them a WebP, so a preview must do that itself. */
export function exifOfWebp(file: ArrayBuffer): ExifChunk | undefined {
  const bytes = new DataView(file);
  const nameAt = (at: number): string => String.fromCharCode(...new Uint8Array(file, at, 4));
  try {
    if (nameAt(8) !== "WEBP") return undefined;
    for (let at = 12; at < file.byteLength; at += 8 + 2 * Math.ceil(bytes.getUint32(at + 4, true) / 2)) {
      if (nameAt(at) === "EXIF") return { orientation: orientationIn(bytes, at + 8), nameAt: at };
    }
  } catch {
    // It points past the file's end. The picture is then shown as it is stored.
  }
  return undefined;
}
