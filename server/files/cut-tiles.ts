import { join } from "node:path";
import sharp, { type Sharp } from "sharp";
import type { Grid } from "../../shared/files/grid.ts";
import { MOST_SQUARE_PIXELS, resolutionsOf, sidesOf, tilesOver } from "../../shared/files/tiles.ts";
import { clamp } from "../../shared/model/basics.ts";
import type { Area } from "../../shared/model/surroundings.ts";
import type { StoredTile } from "../store/pictures.ts";
import { decoding, upright } from "./pictures.ts";
import type { MapPicture } from "./read-map.ts";

/** The board's own, for what is transparent or beyond the picture's edge. */
const BACKGROUND = "#0b0e14";
const LEAST_SQUARE_PIXELS = 8;
const WEBP = { quality: 82, effort: 1 };

export function finestResolution({ square }: Grid): number {
  return clamp(Math.round(Math.max(...square)), LEAST_SQUARE_PIXELS, MOST_SQUARE_PIXELS);
}

/** Each block is found from the grid and not from its neighbour, so rounding never adds up towards the far corner. */
function stretchAlong(axis: 0 | 1, { grid, pixels }: MapPicture, area: Area): Stretch {
  const scale = finestResolution(grid) / grid.square[axis];
  const whole = sidesOf(area)[axis] * finestResolution(grid);
  const edge = grid.corner[axis] + area[axis] * grid.square[axis];
  const start = clamp(Math.round(edge), 0, pixels[axis] - 1);
  const end = clamp(Math.round(edge + whole / scale), start + 1, pixels[axis]);
  const before = clamp(Math.round(-edge * scale), 0, whole - 1);
  const after = clamp(Math.round(whole - (pixels[axis] - edge) * scale), 0, whole - before - 1);
  return { start, length: end - start, before, drawn: whole - before - after, after };
}

/** Along one axis: the picture's pixels that a block takes, and where in the block they go. */
type Stretch = Readonly<Record<"start" | "length" | "before" | "drawn" | "after", number>>;

function blockOf(unpacked: string, picture: MapPicture, area: Area): Sharp {
  const [x, y] = [stretchAlong(0, picture, area), stretchAlong(1, picture, area)];
  return sharp(unpacked, { limitInputPixels: false })
    .extract({ left: x.start, width: x.length, top: y.start, height: y.length })
    .resize(x.drawn, y.drawn, { fit: "fill" })
    .extend({ left: x.before, right: x.after, top: y.before, bottom: y.after, background: BACKGROUND });
}

async function tilesOfBlock(unpacked: string, picture: MapPicture, block: Area): Promise<StoredTile[]> {
  const { grid } = picture;
  const [columns, rows] = sidesOf(block);
  const resolutions = resolutionsOf({ squarePixels: finestResolution(grid) }).reverse();
  const tiles: StoredTile[] = [];
  let finer: Sharp | undefined;
  for (const pixels of resolutions) {
    const source = finer?.resize(columns * pixels, rows * pixels, { fit: "fill" }) ?? blockOf(unpacked, picture, block);
    const { data, info } = await source.raw().toBuffer({ resolveWithObject: true });
    const raw = { width: info.width, height: info.height, channels: info.channels };
    for (const { name, area } of tilesOver(grid.size, pixels, block)) {
      const [width, height] = sidesOf(area);
      const [left, top] = [(area[0] - block[0]) * pixels, (area[1] - block[1]) * pixels];
      const cut = sharp(data, { raw }).extract({ left, top, width: width * pixels, height: height * pixels });
      tiles.push({ name, data: await cut.webp(WEBP).toBuffer() });
    }
    finer = sharp(data, { raw });
  }
  return tiles;
}

/** Every tile at every resolution, a block of squares at a time, with the share of the work that is done. */
export async function* cutTiles(
  picture: MapPicture,
  scratch: string,
): AsyncGenerator<{ tiles: StoredTile[]; done: number }> {
  // The largest picture is 800 MB once decoded. In libvips's own format it stays on disk, and any part is at hand.
  const unpacked = join(scratch, "picture.v");
  await decoding(upright(picture.bytes).flatten({ background: BACKGROUND }).toColourspace("srgb").toFile(unpacked));
  const { size } = picture.grid;
  const blocks = tilesOver(size, LEAST_SQUARE_PIXELS, [0, 0, ...size]);
  for (const [index, { area }] of blocks.entries()) {
    yield { tiles: await tilesOfBlock(unpacked, picture, area), done: (index + 1) / blocks.length };
  }
}
