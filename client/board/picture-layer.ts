import { computed, signal } from "@preact/signals";
import { Container, Graphics } from "pixi.js";
import { resolutionsOf, type Tile, tilesOver } from "../../shared/files/tiles.ts";
import type { Point } from "../../shared/model/basics.ts";
import type { Picture } from "../../shared/model/scene.ts";
import type { Area } from "../../shared/model/surroundings.ts";
import { knowsGround } from "../../shared/view/ground.ts";
import { audienceOf } from "../../shared/view/knowledge.ts";
import { mySeat, scene, view } from "../table/session.ts";
import { CELL, camera, toMap } from "./camera.ts";
import type { Layer } from "./layer.ts";
import type { Painter } from "./painter.ts";
import { TileCache } from "./tile-cache.ts";

/** A tile may be stretched by this much before the next finer resolution is worth its four times the memory. */
const MOST_STRETCH = 1.3;
/** In pixels of the screen. Any closer together, and grid lines only grey the picture. */
const SMALLEST_RULED_SQUARE = 14;

const picture = computed(() => scene.value.picture);
const sceneId = computed(() => scene.value.id);
const size = computed(() => scene.value.size);
const chunks = computed(() => scene.value.chunks);
const fog = computed(() => `${scene.value.fog} ${view.value.settings.spectatorView}`);
const audience = computed(() => (mySeat.value ? audienceOf(mySeat.value) : "spectators"));

function isKnown({ area }: Tile): boolean {
  return knowsGround(view.peek(), audience.peek(), scene.peek(), area);
}

function onScreen(): Area {
  const [[left, top], [right, bottom]] = [toMap([0, 0]), toMap([innerWidth, innerHeight])];
  return [Math.floor(left) - 1, Math.floor(top) - 1, Math.ceil(right), Math.ceil(bottom)];
}

function showTiles(cache: TileCache, shown: Picture): void {
  const needed = (camera.value.square * Math.min(devicePixelRatio, 2)) / MOST_STRETCH;
  const resolutions = resolutionsOf(shown);
  const best = resolutions.find((pixels) => pixels >= needed) ?? shown.squarePixels;
  // The coarsest tiles come first: they are tiny, and leave no holes while the sharp ones load.
  const levels = [...new Set([resolutions[0] ?? best, best])];
  const area = onScreen();
  const tiles = levels.flatMap((pixels) => tilesOver(shown.size, pixels, area)).filter(isKnown);
  cache.want(tiles, (tile) => tile.squarePixels < best && isKnown(tile));
}

function ruleGrid(pen: Graphics, [width, height]: Point): void {
  pen.clear();
  for (let x = 1; x < width; x++) pen.moveTo(x * CELL, 0).lineTo(x * CELL, height * CELL);
  for (let y = 1; y < height; y++) pen.moveTo(0, y * CELL).lineTo(width * CELL, y * CELL);
  // A middle grey shows on dark pictures and on light ones.
  pen.stroke({ color: "#8a8f99", alpha: 0.35, pixelLine: true });
}

/** Fog covers only the map, so what a picture has beyond a smaller map's edge would be there for all to see. */
function trimTo([width, height]: Point, shown: Picture, tiles: Container, edge: Graphics): void {
  const overhangs = shown.size[0] > width || shown.size[1] > height;
  edge.clear();
  if (overhangs) edge.rect(0, 0, width * CELL, height * CELL).fill("#ffffff");
  tiles.mask = overhangs ? edge : null;
}

/** The scene's picture, of which only what is both on the screen and explored is fetched. */
export function pictureLayer(painter: Painter): Layer {
  const grid = new Graphics();
  const edge = new Graphics();
  const display: Container = new Container({ children: [grid, edge] });
  const changes = signal(0);
  const lookAgain = (): void => void changes.value++;
  let current: { readonly key: string; readonly cache: TileCache } | undefined;
  let knowledge: readonly unknown[] = [];
  let ruled: Point | undefined;

  addEventListener("resize", lookAgain, { signal: painter.lifetime });
  painter.lifetime.addEventListener("abort", () => current?.cache.destroy());

  function draw(): void {
    const key = `${sceneId.value} ${picture.value?.id}`;
    if (current?.key !== key) {
      current?.cache.destroy();
      current = { key, cache: new TileCache(sceneId.value, lookAgain) };
      display.addChildAt(current.cache.display, 0);
      ruled = undefined;
    }
    display.visible = picture.value !== null;
    if (!picture.value) return;

    const now = [chunks.value, fog.value, audience.value];
    if (now.some((part, index) => part !== knowledge[index])) current.cache.askAgain();
    knowledge = now;
    void changes.value;
    showTiles(current.cache, picture.value);
    if (ruled !== size.value) {
      ruleGrid(grid, size.value);
      trimTo(size.value, picture.value, current.cache.display, edge);
    }
    ruled = size.value;
    grid.visible = camera.value.square >= SMALLEST_RULED_SQUARE;
  }
  return { display, draw };
}
