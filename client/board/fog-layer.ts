import { computed } from "@preact/signals";
import { CanvasSource, Graphics, Sprite, Texture } from "pixi.js";
import { footprint } from "../../shared/board/shapes.ts";
import { chunkCorner, isExplored } from "../../shared/board/squares.ts";
import type { Point } from "../../shared/model/basics.ts";
import { CHUNK_SIDE } from "../../shared/model/square.ts";
import { squaresOfField, unpackedField } from "../../shared/sight/field.ts";
import { isGm, scene } from "../table/session.ts";
import { COLOURS } from "../ui/colours.ts";
import { CELL } from "./camera.ts";
import { GRAIN, maskAround } from "./fog-mask.ts";
import { lighting, paintGloom } from "./gloom.ts";
import type { Layer } from "./layer.ts";

/** How dark each kind of square is, from 0 to 1. */
const SHADE = { unexplored: 1, remembered: 0.58, beyondParty: 0.45 };
/** An outline along the map's edge sticks out past it by less than this. */
const MARGIN = 3;

const inSight = computed(() => scene.value.inSight);
const size = computed(() => scene.value.size);
const memory = computed(() => (scene.value.fogged ? scene.value.chunks : null));
const doors = computed(() => scene.value.fogged && scene.value.walls);
const isFoggy = computed(() => scene.value.fogged || (isGm.value && Object.keys(inSight.value).length > 0));

/** Shades everything but these squares and their walls. */
function shadeAround(pen: CanvasRenderingContext2D, squares: readonly Point[], shade: number): void {
  const sheet = Object.assign(document.createElement("canvas"), { width: pen.canvas.width, height: pen.canvas.height });
  const cutter = sheet.getContext("2d");
  if (!cutter) return;
  cutter.putImageData(maskAround(scene.peek(), squares), 0, 0);
  cutter.globalCompositeOperation = "source-in";
  cutter.fillStyle = COLOURS.background;
  cutter.fillRect(0, 0, sheet.width, sheet.height);
  pen.globalAlpha = shade;
  pen.drawImage(sheet, 0, 0, ...size.value);
}

function paintFog(pen: CanvasRenderingContext2D): void {
  if (!isFoggy.value) return;
  // A door that is off the grid clears the fog around it.
  void doors.value;
  const current = scene.peek();
  shadeAround(pen, squaresOfField(unpackedField(inSight.value)), memory.value ? SHADE.remembered : SHADE.beyondParty);
  if (!memory.value) return;
  const inChunks = Object.keys(memory.value).flatMap((key) => footprint(chunkCorner(key), CHUNK_SIDE));
  shadeAround(
    pen,
    inChunks.filter((at) => isExplored(current, at)),
    SHADE.unexplored,
  );
}

/** The fog ends where the map does, so this covers the sliver of the reach outline that would show beyond it. */
export function fogMarginLayer(): Layer {
  const pen = new Graphics();
  function draw(): void {
    pen.clear();
    if (!memory.value) return;
    const [width, height] = size.value;
    pen
      .rect(-MARGIN / 2, -MARGIN / 2, width * CELL + MARGIN, height * CELL + MARGIN)
      .stroke({ color: COLOURS.background, width: MARGIN });
  }
  return { display: pen, draw };
}

/** Darkness, and the fog over what is out of sight. It hides nothing: what it covers was never sent. */
export function fogLayer(): Layer {
  const display = new Sprite();
  function draw(): void {
    const [width, height] = size.value;
    display.visible = isFoggy.value || lighting.value !== "bright";
    if (!display.visible) return;
    const canvas = Object.assign(document.createElement("canvas"), { width: width * GRAIN, height: height * GRAIN });
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    if (!pen) return;
    pen.scale(GRAIN, GRAIN);
    paintGloom(pen);
    paintFog(pen);
    const old = display.texture;
    display.texture = new Texture({ source: new CanvasSource({ resource: canvas }) });
    display.scale.set(CELL / GRAIN);
    if (old !== Texture.EMPTY) old.destroy(true);
  }
  return { display, draw };
}
