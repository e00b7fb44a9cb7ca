import { computed } from "@preact/signals";
import { centreOf } from "../../shared/board/segments.ts";
import type { Light, Scene } from "../../shared/model/scene.ts";
import { addTo, type Field, squaresOfField } from "../../shared/sight/field.ts";
import { hasLampLit, lightingOf } from "../../shared/sight/light.ts";
import { castFrom } from "../../shared/sight/shadows.ts";
import { creatures, scene } from "../table/session.ts";
import { COLOURS } from "../ui/colours.ts";
import { knownWalls } from "./wall-layer.ts";

type Source = Pick<Light, "at" | "range">;

const GLOOM = { bright: 0, dim: 0.14, dark: 0.4 };
/** How much of the gloom that a light lifts is replaced by its colour. */
const TINT = 0.35;
const OPAQUE = 255;
/** Red, green, blue and, last, opacity. */
const CHANNELS = 4;

export const lighting = computed(() => lightingOf(scene.value));
const size = computed(() => scene.value.size);
const lights = computed(() => scene.value.lights);

/** As text, so that the gloom is drawn again only when a lamp has moved. */
const lamps = computed(() =>
  JSON.stringify(creatures.value.filter(hasLampLit).map(({ at, lamp }) => ({ at: centreOf(at), range: lamp }))),
);

/** Under fog, the pieces of wall that a side remembers stand in for the walls that it is not sent. */
const walledScene = computed(
  (): Scene => ({ ...scene.peek(), size: size.value, walls: Object.fromEntries(knownWalls.value.entries()) }),
);

function reachOf(sources: readonly Source[]): Field {
  const field: Field = new Map();
  for (const { at, range } of sources) castFrom(walledScene.value, at, range, field);
  return field;
}

const fixedReach = computed(() => reachOf(Object.values(lights.value)));

function sheetOf(width: number, height: number): CanvasRenderingContext2D | null {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true });
}

/** Rubs out all that is on a sheet but these squares. */
function keepOnly(sheet: CanvasRenderingContext2D, field: Field): void {
  const [width, height] = size.value;
  const stencil = sheetOf(width, height);
  if (!stencil) return;
  const image = new ImageData(width, height);
  for (const [x, y] of squaresOfField(field)) image.data[(y * width + x + 1) * CHANNELS - 1] = OPAQUE;
  stencil.putImageData(image, 0, 0);
  sheet.imageSmoothingEnabled = false;
  sheet.globalCompositeOperation = "destination-in";
  sheet.drawImage(stencil.canvas, 0, 0);
}

function paintGlow(pen: CanvasRenderingContext2D, { at: [x, y], range, colour }: Light): void {
  const glow = pen.createRadialGradient(x, y, range / 2, x, y, range + 0.5);
  glow.addColorStop(0, colour);
  glow.addColorStop(1, `${colour}00`);
  pen.fillStyle = glow;
  pen.fillRect(x - range - 1, y - range - 1, 2 * range + 2, 2 * range + 2);
}

/** A glow ends where the rules' light does, so that a square looks lit only if it is. */
function paintGlows(pen: CanvasRenderingContext2D, glows: readonly Light[], reach: Field): void {
  const sheet = glows.length > 0 ? sheetOf(pen.canvas.width, pen.canvas.height) : null;
  if (!sheet) return;
  sheet.setTransform(pen.getTransform());
  for (const glow of glows) paintGlow(sheet, glow);
  keepOnly(sheet, reach);
  pen.drawImage(sheet.canvas, 0, 0, ...size.value);
}

/** The darkness of a dim or dark scene, lifted where light falls. The pen's unit is a square. */
export function paintGloom(pen: CanvasRenderingContext2D): void {
  if (lighting.value === "bright") return;
  const fixed = Object.values(lights.value);
  const carried: Source[] = JSON.parse(lamps.value);
  pen.fillStyle = COLOURS.background;
  pen.globalAlpha = GLOOM[lighting.value];
  pen.fillRect(0, 0, ...size.value);

  pen.globalAlpha = 1;
  pen.globalCompositeOperation = "destination-out";
  const all = [...fixed, ...carried].map((source) => ({ ...source, colour: "#000000" }));
  paintGlows(pen, all, addTo(reachOf(carried), fixedReach.value));

  pen.globalAlpha = GLOOM[lighting.value] * TINT;
  pen.globalCompositeOperation = "source-over";
  paintGlows(pen, fixed, fixedReach.value);
}
