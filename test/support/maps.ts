import sharp from "sharp";
import { fetchFile, tableUrl } from "../../client/net/api.ts";

export const xy = (x, y) => ({ x, y });

/** A square's colour says where it is, so a tile shows which part of the picture it came from. */
export const colourAt = (x, y) => [20 + (x % 6) * 40, 20 + (y % 6) * 40, 120];

/** A picture of squares, the first of which starts at `corner`. */
export function chequered([width, height], square, corner = [0, 0]) {
  const data = Buffer.alloc(width * height * 3);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [column, row] = [(x - corner[0]) / square, (y - corner[1]) / square].map((n) => Math.max(0, Math.floor(n)));
      data.set(colourAt(column, row), (y * width + x) * 3);
    }
  }
  return sharp(data, { raw: { width, height, channels: 3 } });
}

export function uvtt(fields = {}, size = [10, 6], origin = [0, 0]) {
  const resolution = { map_origin: xy(...origin), map_size: xy(...size), pixels_per_grid: 32 };
  return Buffer.from(JSON.stringify({ format: 0.3, resolution, ...fields }));
}

/** Two rooms and a door, cropped from a larger level. */
export async function twoRooms() {
  const image = (await chequered([320, 192], 32).png().toBuffer()).toString("base64");
  const line_of_sight = [
    [xy(7, 12), xy(7, 14)],
    [xy(7, 15), xy(7, 30)],
    [xy(40, 1), xy(41, 1)],
  ];
  const portals = [{ bounds: [xy(7, 14), xy(7, 15)], closed: true }];
  const lights = [{ position: xy(4, 13), range: 3, color: "ffFFEBBF" }];
  return uvtt({ line_of_sight, portals, lights, image }, [10, 6], [2, 12]);
}

/** The last line of the answer, with its status. */
export async function post(pass, path, body) {
  const url = pass.table ? tableUrl(pass, path) : `${pass.origin}/api/tables/${path}`;
  const response = await fetch(url, { method: "POST", body, headers: { authorization: `Bearer ${pass.key}` } });
  return { status: response.status, ...JSON.parse((await response.text()).split("\n").at(-1)) };
}

export async function fetched(pass, path) {
  return Buffer.from(await (await fetchFile(pass, path)).arrayBuffer());
}

export async function tileOf(pass, scene, name) {
  return (await fetched(pass, `scenes/${scene}/tiles?names=${name}`)).subarray(4);
}

/** How far a pixel is from a colour, in its worst channel. */
export async function colourError(picture, [left, top], colour) {
  const pixel = await sharp(picture).extract({ left, top, width: 1, height: 1 }).raw().toBuffer();
  return Math.max(...colour.map((channel, index) => Math.abs(channel - pixel[index])));
}
