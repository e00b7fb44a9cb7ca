import { computed } from "@preact/signals";
import { Container } from "pixi.js";
import type { Point } from "../../shared/model/basics.ts";
import { scene } from "../table/session.ts";
import { COLOURS } from "../ui/colours.ts";
import { MAP_ICONS } from "../ui/icon-names.ts";
import { CELL } from "./camera.ts";
import { caption, middleOf, replaceChildren } from "./drawing.ts";
import type { IconMaker } from "./icon-textures.ts";
import type { Layer } from "./layer.ts";

const nodes = computed(() => scene.value.nodes);
const loot = computed(() => scene.value.loot);

/** Resource nodes, and loose items. */
export function thingsLayer(icon: IconMaker): Layer {
  const display = new Container();
  function place(sprite: Container, at: Point, offset: number): Container {
    const [x, y] = middleOf(at);
    sprite.position.set(x + offset, y + offset);
    return sprite;
  }
  function draw(): void {
    replaceChildren(display, [
      ...Object.values(nodes.value).map(({ at, emptied }) =>
        place(icon(MAP_ICONS.node, CELL * 0.7, emptied ? "#5d6678" : COLOURS.good), at, 0),
      ),
      ...Object.values(loot.value).map(({ at }) =>
        place(icon(MAP_ICONS.loot, CELL * 0.42, COLOURS.accent), at, -CELL * 0.3),
      ),
      ...Object.values(loot.value).flatMap(({ at, altitude }) =>
        altitude ? place(caption(`↑ ${altitude} m`, CELL * 0.22), at, 0) : [],
      ),
    ]);
  }
  return { display, draw };
}
