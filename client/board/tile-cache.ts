import { Container, ImageSource, Sprite, Texture } from "pixi.js";
import { sidesOf, TILES_A_REQUEST, type Tile } from "../../shared/files/tiles.ts";
import type { Id } from "../../shared/model/basics.ts";
import { RETRY_MS } from "../maps/pictures.ts";
import { fetchFile } from "../net/api.ts";
import { entry, replayedMoment } from "../table/session.ts";
import { CELL } from "./camera.ts";

/** Four bytes each on the GPU. Tiles that the screen needs are kept whatever they come to. */
const MOST_PIXELS = 12 * 2 ** 20;
const PIXELS_A_REQUEST = 2 ** 21;
const REQUESTS_AT_ONCE = 3;
const TIMEOUT_MS = 30_000;

interface Held {
  readonly tile: Tile;
  readonly sprite: Sprite;
  readonly bitmap: ImageBitmap;
}

function pixelsIn({ area, squarePixels }: Tile): number {
  const [columns, rows] = sidesOf(area);
  return columns * rows * squarePixels ** 2;
}

/** The answer holds each tile after its length. A length of 0 is a tile withheld. */
async function unpackTiles(answer: Blob): Promise<(ImageBitmap | undefined)[]> {
  const bytes = new DataView(await answer.arrayBuffer());
  const bitmaps: Promise<ImageBitmap | undefined>[] = [];
  for (let at = 0; at < bytes.byteLength; at += 4 + bytes.getUint32(at)) {
    const file = answer.slice(at + 4, at + 4 + bytes.getUint32(at), "image/webp");
    bitmaps.push(file.size > 0 ? createImageBitmap(file).catch(() => undefined) : Promise.resolve(undefined));
  }
  return await Promise.all(bitmaps);
}

/** The tiles of one picture that this screen holds. Finer ones are drawn over coarser ones. */
export class TileCache {
  readonly display = new Container({ sortableChildren: true });
  readonly #scene: Id;
  readonly #onChange: () => void;
  /** The one wanted longest ago comes first. */
  readonly #held = new Map<string, Held>();
  readonly #asked = new Set<string>();
  readonly #withheld = new Set<string>();
  #requests = 0;

  constructor(scene: Id, onChange: () => void) {
    this.#scene = scene;
    this.#onChange = onChange;
  }

  /** Fetches what is missing of these, in their order, and shows those held that pass the test. */
  want(tiles: readonly Tile[], isShown: (tile: Tile) => boolean): void {
    const wanted = new Set(tiles.map(({ name }) => name));
    for (const name of wanted) {
      const held = this.#held.get(name);
      if (held && this.#held.delete(name)) this.#held.set(name, held);
    }
    let pixels = [...this.#held.values()].reduce((total, { tile }) => total + pixelsIn(tile), 0);
    for (const [name, held] of this.#held) {
      held.sprite.visible = wanted.has(name) || isShown(held.tile);
      if (pixels <= MOST_PIXELS || wanted.has(name)) continue;
      pixels -= pixelsIn(held.tile);
      this.#drop(held);
    }
    const missing = tiles.filter(
      ({ name }) => !this.#held.has(name) && !this.#asked.has(name) && !this.#withheld.has(name),
    );
    while (missing[0] && this.#requests < REQUESTS_AT_ONCE) {
      void this.#fetch(
        missing.splice(0, Math.min(TILES_A_REQUEST, Math.ceil(PIXELS_A_REQUEST / pixelsIn(missing[0])))),
      );
    }
  }

  /** What was withheld may have been explored since. */
  askAgain(): void {
    this.#withheld.clear();
  }

  destroy(): void {
    for (const held of this.#held.values()) this.#drop(held);
    this.display.destroy();
  }

  #drop({ tile, sprite, bitmap }: Held): void {
    this.#held.delete(tile.name);
    sprite.destroy({ texture: true, textureSource: true });
    bitmap.close();
  }

  #hold(tile: Tile, bitmap: ImageBitmap): void {
    const [columns, rows] = sidesOf(tile.area);
    const texture = new Texture({ source: new ImageSource({ resource: bitmap }) });
    const place = { x: tile.area[0] * CELL, y: tile.area[1] * CELL, width: columns * CELL, height: rows * CELL };
    const sprite = new Sprite({ texture, ...place, zIndex: tile.squarePixels });
    this.#held.set(tile.name, { tile, sprite: this.display.addChild(sprite), bitmap });
  }

  async #fetch(tiles: readonly Tile[]): Promise<void> {
    const names = tiles.map(({ name }) => name);
    this.#requests += 1;
    for (const name of names) this.#asked.add(name);
    try {
      const moment = replayedMoment();
      const path = `scenes/${this.#scene}/tiles?names=${names.join()}${moment ? `&at=${moment.at}` : ""}`;
      const bitmaps = await unpackTiles(await fetchFile(entry().pass, path, AbortSignal.timeout(TIMEOUT_MS)));
      if (this.display.destroyed) return;
      for (const [index, tile] of tiles.entries()) {
        const bitmap = bitmaps[index];
        if (bitmap) this.#hold(tile, bitmap);
        else this.#withheld.add(tile.name);
      }
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#requests -= 1;
    for (const name of names) this.#asked.delete(name);
    if (!this.display.destroyed) this.#onChange();
  }
}
