import { computed } from "@preact/signals";
import { Container, Graphics } from "pixi.js";
import { wallsToDraw } from "../../shared/board/wall-pieces.ts";
import { scene } from "../table/session.ts";
import { COLOURS } from "../ui/colours.ts";
import { CELL } from "./camera.ts";
import { traceLine } from "./drawing.ts";
import type { Layer } from "./layer.ts";

const drawn = computed(() => scene.value.walls);
const remembered = computed(() => scene.value.fogged && scene.value.chunks);
const walls = computed(() => {
  void [drawn.value, remembered.value];
  return wallsToDraw(scene.peek());
});

/** From the bottom up: a shadow, a dark edge, the wall itself, and a line of light. */
const WALL_STROKES = [
  { color: "#000000", alpha: 0.28, width: 26 },
  { color: "#07090d", alpha: 1, width: 15 },
  { color: "#8793a8", alpha: 1, width: 10 },
  { color: "#c3ccdb", alpha: 1, width: 2.5 },
];

export function wallLayer(): Layer {
  const pen = new Graphics();
  function draw(): void {
    pen.clear();
    const all = Object.values(walls.value).filter(({ kind }) => kind === "wall");
    for (const stroke of all.length > 0 ? WALL_STROKES : []) {
      for (const { from, to } of all) traceLine(pen, from, to);
      pen.stroke({ ...stroke, cap: "round" });
    }
    for (const { kind, from, to, open, locked } of Object.values(walls.value)) {
      if (kind !== "door") continue;
      const color = locked ? COLOURS.danger : COLOURS.accent;
      traceLine(pen, from, to);
      pen.stroke(open ? { color, width: 2, alpha: 0.45 } : { color, width: 10 });
      // A locked door has square posts, so that it differs by more than colour.
      for (const [x, y] of [from, to]) pen.roundRect(x * CELL - 9, y * CELL - 9, 18, 18, locked ? 0 : 9).fill(color);
    }
  }
  return { display: new Container({ children: [pen] }), draw };
}
