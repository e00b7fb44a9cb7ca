import { computed } from "@preact/signals";
import { type FillInput, Graphics } from "pixi.js";
import { isOpenSpace, isUnderSky } from "../../shared/board/squares.ts";
import type { Point } from "../../shared/model/basics.ts";
import type { Square } from "../../shared/model/square.ts";
import { titled } from "../../shared/model/words.ts";
import { scene } from "../table/session.ts";
import { fillSquares, outlineSquares, tiledFill } from "./drawing.ts";
import type { Layer } from "./layer.ts";
import { type Ground, ground, groundOnPlane, isDrawnOn, overlaysInUse, switchedOff } from "./overlays.ts";
import { floorTile, patternTile, starTile } from "./patterns.ts";

function squaresWhere(test: (square: Square) => boolean, { width, squares }: Ground = ground.value): Point[] {
  const found: Point[] = [];
  squares.forEach((square, index) => {
    if (test(square)) found.push([index % width, Math.floor(index / width)]);
  });
  return found;
}

const hasPicture = computed(() => scene.value.picture !== null);

const SNOW: FillInput = { color: "#eef4ff", alpha: 0.5 };
const isSnowedUnder = computed(() => {
  const { sky, deep } = scene.value.weather;
  return sky === "snow" && deep && !switchedOff.value.includes(titled(sky));
});

function holdsSnow(square: Square): boolean {
  return isUnderSky(square) && square.surface !== "liquid";
}

export function groundLayer(): Layer {
  const pen = new Graphics();
  const floor = tiledFill(floorTile());
  const stars = tiledFill(starTile());
  const fills = new Map<string, FillInput>();

  function draw(): void {
    pen.clear();
    if (!hasPicture.value) {
      fillSquares(pen, squaresWhere(isOpenSpace), stars);
      fillSquares(
        pen,
        squaresWhere((square) => !isOpenSpace(square)),
        floor,
      );
    }
    if (isSnowedUnder.value) fillSquares(pen, squaresWhere(holdsSnow), SNOW);
    for (const overlay of overlaysInUse.value) {
      if (switchedOff.value.includes(overlay.label)) continue;
      const look = `${overlay.label} ${hasPicture.value}`;
      const fill = fills.get(look) ?? tiledFill(patternTile(overlay.pattern, overlay.colour, hasPicture.value));
      fills.set(look, fill);
      const squares = squaresWhere((square) => isDrawnOn(overlay, square), groundOnPlane.value);
      fillSquares(pen, squares, fill);
      if (overlay.edged) outlineSquares(pen, squares, overlay.colour, 0.6);
    }
  }
  return { display: pen, draw };
}
