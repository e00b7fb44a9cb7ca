import { computed } from "@preact/signals";
import { Container, Graphics } from "pixi.js";
import { squareKey } from "../../shared/board/shapes.ts";
import { wallsToDraw } from "../../shared/board/wall-pieces.ts";
import type { Point } from "../../shared/model/basics.ts";
import { isDoor } from "../../shared/model/scene.ts";
import { scene } from "../table/session.ts";
import { drawingsIn } from "./drawing.ts";
import type { Layer } from "./layer.ts";
import { drawDoor, ON_GROUND, ON_PICTURE } from "./wall-looks.ts";
import { runsOf } from "./wall-runs.ts";

const drawn = computed(() => scene.value.walls);
const remembered = computed(() => scene.value.fogged && scene.value.chunks);
export const knownWalls = computed(() => {
  void [drawn.value, remembered.value];
  return wallsToDraw(scene.peek());
});
const looks = computed(() => (scene.value.picture ? ON_PICTURE : ON_GROUND));

/** Walls are drawn in blocks of this many squares a side, and an edit redraws only the blocks that it changes. */
const BLOCK_SIDE = 32;
/** Bottom to top. Doors lie over them all. */
const JOINED_KINDS = ["low", "wall", "window"] as const;
const MOST_COATS = 4;

function inBlocks<Thing>(things: readonly Thing[], placeOf: (thing: Thing) => Point): Iterable<Thing[]> {
  const blocks = new Map<number, Thing[]>();
  for (const thing of things) {
    const [x, y] = placeOf(thing);
    const key = squareKey([Math.floor(x / BLOCK_SIDE), Math.floor(y / BLOCK_SIDE)]);
    const block = blocks.get(key) ?? [];
    block.push(thing);
    blocks.set(key, block);
  }
  return blocks.values();
}

function painted(zIndex: number, paint: (pen: Graphics) => void): Graphics {
  const pen = new Graphics({ zIndex });
  paint(pen);
  return pen;
}

export function wallLayer(): Layer {
  const display = new Container({ sortableChildren: true });
  const keepOnly = drawingsIn<string>(display);

  function draw(): void {
    const all = knownWalls.value;
    // Each block goes by a description of everything in it.
    const blocks = new Map<string, () => Container[]>();
    for (const [level, kind] of JOINED_KINDS.entries()) {
      const coats = looks.value[kind];
      for (const runs of inBlocks(runsOf(all.filter((wall) => wall.kind === kind)), (run) => run[0] ?? [0, 0])) {
        blocks.set(JSON.stringify([kind, coats === ON_PICTURE.wall, runs]), () =>
          coats.map((coat, index) => painted(level * MOST_COATS + index, (pen) => coat(pen, runs))),
        );
      }
    }
    for (const doors of inBlocks(all.filter(isDoor), ({ from }) => from)) {
      blocks.set(JSON.stringify(doors), () => [
        painted(JOINED_KINDS.length * MOST_COATS, (pen) => {
          for (const door of doors) drawDoor(pen, door);
        }),
      ]);
    }
    keepOnly(blocks);
  }
  return { display, draw };
}
