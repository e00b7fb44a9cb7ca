import { refuse, whyNot } from "../../shared/engine/refusal.ts";
import { type Alignment, type Grid, gridOn, guessAlignment } from "../../shared/files/grid.ts";
import { isPicture } from "../../shared/files/picture-kind.ts";
import { type MapPlan, readUniversalMap } from "../../shared/files/uvtt.ts";
import type { Point } from "../../shared/model/basics.ts";
import { measure } from "./pictures.ts";

/** Squares that differ from square by more than this share are worth a warning. */
const STRETCH = 0.02;

export interface MapPicture {
  readonly bytes: Uint8Array;
  readonly pixels: Point;
  readonly grid: Grid;
}

export interface MapFile {
  readonly plan: MapPlan;
  readonly picture: MapPicture | null;
}

async function readPlainPicture(bytes: Uint8Array, fileName: string, given?: Alignment): Promise<MapFile> {
  const pixels = await measure(bytes);
  const alignment = given ?? guessAlignment(fileName, pixels);
  const grid = gridOn(pixels, alignment);
  const warnings = given
    ? []
    : [`A picture does not give its grid. This guesses ${Math.round(alignment.square)} px a square.`];
  return {
    plan: { size: grid.size, walls: [], lights: [], lighting: "bright", warnings },
    picture: { bytes, pixels, grid },
  };
}

/** "The file is a GIF" would be untrue of the map file that holds one. */
async function measureEmbedded(bytes: Uint8Array): Promise<Point> {
  if (whyNot(() => isPicture(bytes))) refuse(`The map's "image" is not a PNG, JPEG or WebP.`);
  return await measure(bytes);
}

/** A Universal VTT file or a plain picture, whichever the bytes are. */
export async function readMap(file: Uint8Array, fileName: string, alignment?: Alignment): Promise<MapFile> {
  if (isPicture(file)) return await readPlainPicture(file, fileName, alignment);
  const { image, extent, ...plan } = readUniversalMap(file);
  if (image === null) return { plan, picture: null };

  const bytes = Buffer.from(image, "base64");
  if (bytes.length === 0) refuse('The map\'s "image" should be a picture in base64.');
  const pixels = await measureEmbedded(bytes);
  // People shrink the picture and leave `pixels_per_grid` as it was, so the picture's own size is what counts.
  const square: Point = [pixels[0] / extent[0], pixels[1] / extent[1]];
  const isStretched = Math.abs(square[0] / square[1] - 1) > STRETCH;
  const warnings = isStretched ? ["The picture is not the shape of the map, and was stretched to fit."] : [];
  return {
    plan: { ...plan, warnings: [...plan.warnings, ...warnings] },
    picture: { bytes, pixels, grid: { size: plan.size, corner: [0, 0], square } },
  };
}
