import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { countsOf, describeCounts } from "../../shared/files/map-scene.ts";
import { checkFileSize } from "../../shared/files/picture-kind.ts";
import { decoding, upright } from "../files/pictures.ts";
import { type MapFile, readMap } from "../files/read-map.ts";
import { withUserFile } from "./read-file.ts";

function asJson({ plan, picture }: MapFile): string {
  const { size, walls, lights, warnings } = plan;
  return JSON.stringify({
    size,
    walls: walls.filter(({ kind }) => kind === "wall").map(({ from, to }) => [...from, ...to]),
    doors: walls.filter(({ kind }) => kind !== "wall").map(({ from, to, kind }) => ({ at: [...from, ...to], kind })),
    lights: lights.map(({ at, range }) => ({ at, range })),
    image: picture && { width: picture.pixels[0], height: picture.pixels[1] },
    warnings,
  });
}

function asWords({ plan, picture }: MapFile): string {
  return [
    `${plan.size.join(" × ")} squares, ${plan.lighting}`,
    picture ? `A picture of ${picture.pixels.join(" × ")} px` : "No picture",
    describeCounts(countsOf(plan)),
    ...plan.warnings,
  ].join("\n");
}

export async function inspectMap(file: string, { json }: { json?: boolean }): Promise<void> {
  const map = await withUserFile(file, async (bytes) => {
    checkFileSize(bytes);
    const read = await readMap(await readFile(file), basename(file));
    // Only decoding all of a picture shows whether it is whole.
    if (read.picture) await decoding(upright(read.picture.bytes).resize(64, 64, { fit: "fill" }).raw().toBuffer());
    return read;
  });
  console.log(json ? asJson(map) : asWords(map));
}
