import { computed, type ReadonlySignal } from "@preact/signals";
import { Container, Graphics } from "pixi.js";
import type { ById, Id, Point } from "../../shared/model/basics.ts";
import { lookUp } from "../../shared/model/basics.ts";
import type { Mark } from "../../shared/model/marks.ts";
import type { Light } from "../../shared/model/scene.ts";
import type { Selection } from "../../shared/model/selection.ts";
import type { Area } from "../../shared/model/surroundings.ts";
import { selection } from "../table/selection.ts";
import { scene, view } from "../table/session.ts";
import { boxOf, LIGHT_MARKER_RADIUS } from "../tools/picking.ts";
import { COLOURS } from "../ui/colours.ts";
import { CELL } from "./camera.ts";
import { onBoard, traceLine, traceRun } from "./drawing.ts";
import type { Layer } from "./layer.ts";
import { pathOf, traceTemplate } from "./mark-layer.ts";

// What the editing tools show while they are in hand.

export function penLayer(paint: (pen: Graphics) => void): Layer {
  const pen = new Graphics();
  return { display: pen, draw: () => paint(pen.clear()) };
}

const lights = computed(() => scene.value.lights);
const walls = computed(() => scene.value.walls);

/** Past this many lights, their ranges would hide the map, so only that of the one in hand is drawn. */
const MOST_RANGES = 100;

export function drawLightRange(pen: Graphics, { at, range, colour }: Light): void {
  pen
    .circle(...onBoard(at), range * CELL)
    .fill({ color: colour, alpha: 0.12 })
    .stroke({ color: colour, width: 4 });
}

export function drawLightMarker(pen: Graphics, { at, colour }: Light): void {
  const radius = LIGHT_MARKER_RADIUS * CELL;
  pen
    .star(...onBoard(at), 8, radius * 1.3, radius * 0.8)
    .fill(colour)
    .stroke({ color: COLOURS.background, width: 2.5 });
}

export function lightMarkerLayer(): Layer {
  return penLayer((pen) => {
    const all = Object.values(lights.value);
    for (const { at, range, colour } of all.length > MOST_RANGES ? [] : all)
      pen.circle(...onBoard(at), range * CELL).stroke({ color: colour, width: 2, alpha: 0.55 });
    for (const light of all) drawLightMarker(pen, light);
  });
}

export function traceArea(pen: Graphics, [x1, y1, x2, y2]: Area): Graphics {
  return pen.poly([x1, y1, x2, y1, x2, y2, x1, y2].map((coordinate) => coordinate * CELL));
}

export function outlineMark(pen: Graphics, mark: Mark, color: string): void {
  if (mark.kind === "template") traceTemplate(pen, mark);
  else if (mark.kind === "drawing") traceRun(pen, pathOf(mark));
  else traceArea(pen, boxOf(mark));
  const isBox = mark.kind === "label" || mark.kind === "note";
  pen.stroke({ color, width: isBox ? 4 : 16, alpha: isBox ? 1 : 0.55, cap: "round", join: "round" });
}

const SELECTED = "#4da3ff";

function thingsNamed<Thing>(things: ById<Thing>, ids: readonly Id[]): Thing[] {
  return ids.flatMap((id) => lookUp(things, id) ?? []);
}

function outlineAllButWalls(pen: Graphics, { creatures, lights: lit, marks }: Selection): void {
  for (const { at, size } of thingsNamed(view.value.creatures, creatures)) {
    traceArea(pen, [...at, at[0] + size, at[1] + size])
      .fill({ color: SELECTED, alpha: 0.2 })
      .stroke({ color: SELECTED, width: 4 });
  }
  for (const { at } of thingsNamed(lights.value, lit))
    pen.circle(...onBoard(at), 25).stroke({ color: SELECTED, width: 4 });
  for (const mark of thingsNamed(scene.value.marks, marks)) outlineMark(pen, mark, SELECTED);
}

/** The selection's outlines. A drag slides them rather than drawing them again, since there may be thousands. */
export function selectionLayers(carriedBy: ReadonlySignal<Point>): Layer[] {
  const wallIds = computed(() => selection.value.walls);
  const outlines = [
    penLayer((pen) => {
      for (const { from, to } of thingsNamed(walls.value, wallIds.value)) traceLine(pen, from, to);
      pen.stroke({ color: SELECTED, width: 20, alpha: 0.6 });
    }),
    penLayer((pen) => outlineAllButWalls(pen, selection.value)),
  ];
  function slide(): void {
    for (const { display } of outlines) display.position.set(...onBoard(carriedBy.value));
  }
  return [...outlines, { display: new Container(), draw: slide }];
}
