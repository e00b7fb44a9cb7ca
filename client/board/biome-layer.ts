import { computed } from "@preact/signals";
import { Graphics } from "pixi.js";
import { apart } from "../../shared/board/measuring.ts";
import { squareKey } from "../../shared/board/shapes.ts";
import { isIce } from "../../shared/environment/weather.ts";
import type { Point } from "../../shared/model/basics.ts";
import { lookUp } from "../../shared/model/basics.ts";
import type { BiomeName } from "../../shared/model/biome-names.ts";
import type { Square } from "../../shared/model/square.ts";
import { scene } from "../table/session.ts";
import { CELL } from "./camera.ts";
import { fillSquares, middleOf } from "./drawing.ts";
import type { Layer } from "./layer.ts";
import { ground } from "./overlays.ts";

export const BIOME_COLOURS: Readonly<Record<BiomeName, string>> = {
  grassland: "#7fb84e",
  forest: "#3f9a52",
  jungle: "#1fa060",
  swamp: "#6b8a3d",
  coast: "#c4bb7a",
  desert: "#dba653",
  mountains: "#9c8f7d",
  tundra: "#9db8a6",
  glacier: "#bfe3f7",
  volcanic: "#b5492f",
  "barren-moon": "#9a9aa2",
  "crystal-flats": "#b07fe0",
  asteroid: "#8f8171",
  "cloud-deck": "#d9a98a",
};

const WOODED = ["grassland", "forest", "jungle", "swamp", "coast", "tundra"];

const biome = computed(() => (scene.value.picture ? null : scene.value.biome));
const walls = computed(() => scene.value.walls);

/** A wall this short, and aslant, is one side of a tree or a boulder. */
const TRUNK_SIDE = 0.5;

/** Washes open ground in its biome's colour, and gives trunks and boulders some bulk. */
export function biomeLayer(): Layer {
  const pen = new Graphics();
  function draw(): void {
    pen.clear();
    const color = lookUp<string>(BIOME_COLOURS, biome.value);
    if (!color) return;
    const { width, squares } = ground.value;
    const where = (test: (square: Square) => boolean): Point[] =>
      squares.flatMap((square, index): Point[] => (test(square) ? [[index % width, Math.floor(index / width)]] : []));
    fillSquares(
      pen,
      where(({ covered, sealed, depth }) => !covered && !sealed && depth === 0),
      { color, alpha: 0.27 },
    );
    fillSquares(
      pen,
      where(({ surface, terrain }) => surface === "liquid" && terrain === "dangerous"),
      { color: "#ff5a1f", alpha: 0.5 },
    );

    fillSquares(pen, where(isIce), { color: BIOME_COLOURS.glacier, alpha: 0.4 });

    const sides = Object.values(walls.value).filter(
      ({ from, to }) => apart(from, to) < TRUNK_SIDE && from[0] < to[0] && from[1] < to[1],
    );
    const trunks = new Map(
      sides.map(({ from }): [number, Point] => {
        const at: Point = [Math.floor(from[0]), Math.floor(from[1])];
        return [squareKey(at), at];
      }),
    );
    const isWooded = WOODED.includes(biome.value ?? "");
    for (const at of trunks.values())
      pen
        .circle(...middleOf(at), CELL * (isWooded ? 0.85 : 0.46))
        .fill(isWooded ? { color: "#1d7a3e", alpha: 0.55 } : { color, alpha: 0.7 });
  }
  return { display: pen, draw };
}
