import { refuse } from "../../shared/engine/refusal.ts";
import { checkIsWhole } from "../../shared/files/cut-short.ts";
import { exifOfWebp } from "../../shared/files/exif.ts";
import type { Point } from "../../shared/model/basics.ts";

/** A picture on this computer, to be shown just as the server will read it. */
export interface Preview {
  readonly url: string;
  /** As the browser decodes it, and after `transform` has turned it upright. */
  readonly decoded: Point;
  readonly pixels: Point;
  readonly transform: string;
}

function matrixFor(orientation: number, [width, height]: Point): number[] | undefined {
  return {
    2: [-1, 0, 0, 1, width, 0],
    3: [-1, 0, 0, -1, width, height],
    4: [1, 0, 0, -1, 0, height],
    5: [0, 1, 1, 0, 0, 0],
    6: [0, 1, -1, 0, height, 0],
    7: [0, -1, -1, 0, height, width],
    8: [0, -1, 1, 0, 0, width],
  }[orientation];
}

export async function previewOf(file: File): Promise<Preview> {
  const bytes = await file.arrayBuffer();
  checkIsWhole(new Uint8Array(bytes));
  const exif = exifOfWebp(bytes);
  // With its EXIF chunk renamed, no browser turns it a second time.
  const plain = exif ? new Blob([file.slice(0, exif.nameAt), "JUNK", file.slice(exif.nameAt + 4)]) : file;
  const url = URL.createObjectURL(plain);
  const image = new Image();
  await new Promise((settled) => Object.assign(image, { onload: settled, onerror: settled, src: url }));
  const decoded: Point = [image.naturalWidth, image.naturalHeight];
  if (decoded[0] === 0) refuse("The picture is damaged, or too large for this browser to open.");
  const matrix = matrixFor(exif?.orientation ?? 1, decoded);
  const pixels: Point = matrix?.[0] === 0 ? [decoded[1], decoded[0]] : decoded;
  return { url, decoded, pixels, transform: matrix ? `matrix(${matrix.join(" ")})` : "" };
}
