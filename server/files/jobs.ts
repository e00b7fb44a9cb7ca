import { readFile } from "node:fs/promises";
import type { Alignment } from "../../shared/files/grid.ts";
import { type MapReport, reportOn, sceneFromPlan } from "../../shared/files/map-scene.ts";
import type { Id } from "../../shared/model/basics.ts";
import type { Scene } from "../../shared/model/scene.ts";
import { randomId } from "../store/keys.ts";
import type { StoredTile } from "../store/pictures.ts";
import { Batcher } from "./batches.ts";
import { cutTiles, finestResolution } from "./cut-tiles.ts";
import { type Fitting, fitted } from "./pictures.ts";
import { readMap } from "./read-map.ts";
import { readTableFile } from "./read-table-file.ts";
import { writeTableFile } from "./write-table-file.ts";

interface MapOrder {
  readonly file: string;
  readonly scratch: string;
  readonly name: string;
  readonly pictureId: Id;
  readonly alignment: Alignment | undefined;
}

type MapPart = { tiles: StoredTile[]; done: number } | { scene: Scene; report: MapReport };

async function* importMap({ file, scratch, name, pictureId, alignment }: MapOrder): AsyncGenerator<MapPart> {
  const { plan, picture } = await readMap(await readFile(file), name, alignment);
  const batcher = new Batcher<StoredTile>();
  for await (const { tiles, done } of picture ? cutTiles(picture, scratch) : []) {
    for (const tile of tiles) for (const batch of batcher.add(tile, tile.data.length)) yield { tiles: batch, done };
  }
  for (const tiles of batcher.rest()) yield { tiles, done: 1 };
  const stored = picture && { id: pictureId, size: plan.size, squarePixels: finestResolution(picture.grid) };
  const scene = sceneFromPlan(plan, name, stored, () => randomId(6));
  yield { scene, report: reportOn(scene, plan, picture?.pixels ?? null) };
}

async function* fitPicture({ file, fitting }: { file: string; fitting: Fitting }): AsyncGenerator<Uint8Array> {
  yield await fitted(await readFile(file), fitting);
}

/** What the workshop can do. A job yields its results in small parts, which the server stores one at a time. */
export const JOBS = { importMap, fitPicture, readTableFile, writeTableFile };
