import { footprint, shifted, squaresIn } from "../../board/shapes.ts";
import { cellMaker, chunkCorner, chunkKey } from "../../board/squares.ts";
import { wayBetween } from "../../board/steps.ts";
import type { Point } from "../../model/basics.ts";
import { memoised } from "../../model/basics.ts";
import type { BiomeName } from "../../model/biome-names.ts";
import type { NodeDesign } from "../../model/library.ts";
import type { Mark } from "../../model/marks.ts";
import type { Light, ResourceNode, Scene, Wall } from "../../model/scene.ts";
import type { Chunk, Gravity, Layers, Square } from "../../model/square.ts";
import { CHUNK_SIDE, PLAIN_SQUARE } from "../../model/square.ts";
import type { Area, Weather } from "../../model/surroundings.ts";
import type { Chance } from "../chance.ts";

/** What a map is generated under. */
export interface Locale {
  readonly biome: BiomeName;
  readonly gravity: Gravity;
  readonly air: Square["air"];
  readonly temperature: number;
  readonly sky: Weather["sky"];
  readonly nodes: readonly NodeDesign[];
}

export const SITE_WIDTH = 36;
export const SITE_DEPTH = 26;
export const SITE_SIZE: Point = [SITE_WIDTH, SITE_DEPTH];
export const WHOLE_SITE: readonly Point[] = squaresIn([0, 0, SITE_WIDTH - 1, SITE_DEPTH - 1]);

export function siteIndex([x, y]: Point): number {
  return y * SITE_WIDTH + x;
}

export function isOnSite([x, y]: Point, margin = 0): boolean {
  return x >= margin && y >= margin && x < SITE_WIDTH - margin && y < SITE_DEPTH - margin;
}

export function widened([x1, y1, x2, y2]: Area, by: number): Area {
  return [x1 - by, y1 - by, x2 + by, y2 + by];
}

const SQUARES_BY_CHUNK = [...new Set(WHOLE_SITE.map(chunkKey))].map(
  (key) => [key, footprint(chunkCorner(key), CHUNK_SIDE)] as const,
);

/** A map while it is being generated. */
export class Plot {
  readonly chance: Chance;
  readonly #squares: Square[];
  /** Squares that nothing more may be put on. */
  readonly #taken = new Set<number>();
  readonly #walls = new Map<string, Wall>();
  readonly #nodes: ResourceNode[] = [];
  readonly #marks: Mark[] = [];
  readonly #lights: Light[] = [];

  constructor(chance: Chance, ground: Layers) {
    this.chance = chance;
    this.#squares = Array<Square>(WHOLE_SITE.length).fill({ ...PLAIN_SQUARE, ...ground });
  }

  at(square: Point): Square {
    return (isOnSite(square) && this.#squares[siteIndex(square)]) || PLAIN_SQUARE;
  }

  lay(squares: readonly Point[], layers: Layers): void {
    const laid = memoised((old: Square): Square => ({ ...old, ...layers }));
    for (const square of squares) if (isOnSite(square)) this.#squares[siteIndex(square)] = laid(this.at(square));
  }

  take(area: Area): void {
    for (const square of squaresIn(area)) if (isOnSite(square)) this.#taken.add(siteIndex(square));
  }

  isFree(square: Point): boolean {
    return isOnSite(square) && !this.#taken.has(siteIndex(square));
  }

  /** It replaces any wall between the same two corners. */
  wall(from: Point, to: Point, kind: Wall["kind"] = "wall"): void {
    this.#walls.set(`${from} ${to}`, { from, to, kind, open: false });
  }

  /** The metre of wall on one side of a square. */
  edge([x, y]: Point, [dx, dy]: Point, kind: Wall["kind"]): void {
    const from: Point = [x + Math.max(0, dx), y + Math.max(0, dy)];
    this.wall(from, shifted(from, [Math.abs(dy), Math.abs(dx)]), kind);
  }

  enclose([x1, y1, x2, y2]: Area): void {
    for (let x = x1; x <= x2; x++) {
      this.edge([x, y1], [0, -1], "wall");
      this.edge([x, y2], [0, 1], "wall");
    }
    for (let y = y1; y <= y2; y++) {
      this.edge([x1, y], [-1, 0], "wall");
      this.edge([x2, y], [1, 0], "wall");
    }
  }

  label([x1, y1, x2]: Area, text: string): void {
    const at: Point = [(x1 + x2 + 1) / 2, y1 + 0.6];
    this.#marks.push({ kind: "label", text, at, size: 0.55, colour: "#dfe8ff", hidden: false, side: null });
  }

  light(light: Light): void {
    this.#lights.push(light);
  }

  node(at: Point, design: NodeDesign): void {
    this.#nodes.push({ ...design, at, emptied: false });
    this.take([...at, ...at]);
  }

  /** Puts each design in turn on free, dry squares among these. */
  scatter(designs: readonly NodeDesign[], count: number, among: readonly Point[]): void {
    const isDry = (square: Point): boolean =>
      this.isFree(square) && this.at(square).depth === 0 && this.at(square).terrain !== "dangerous";
    for (const [index, at] of this.chance.some(among.filter(isDry), count).entries()) {
      const design = designs[index % designs.length];
      if (design) this.node(at, design);
    }
  }

  #chunks(): Scene["chunks"] {
    const chunks: Record<string, Chunk> = {};
    for (const [key, squares] of SQUARES_BY_CHUNK) {
      const palette: Square[] = [];
      const cellFor = cellMaker(palette);
      const cells = squares.map((square) => cellFor(this.at(square)));
      chunks[key] = { palette, cells: cells.join("") };
    }
    return chunks;
  }

  finish(): Pick<Scene, "size" | "chunks" | "walls" | "nodes" | "marks" | "lights"> {
    const filed = <Thing>(things: readonly Thing[]): Record<string, Thing> =>
      Object.fromEntries(things.map((thing) => [this.chance.id(), thing]));
    const walls = filed(joined([...this.#walls.values()]));
    return {
      size: SITE_SIZE,
      chunks: this.#chunks(),
      walls,
      nodes: filed(this.#nodes),
      marks: filed(this.#marks),
      lights: filed(this.#lights),
    };
  }
}

/** Metres of wall that continue each other become one wall, which a GM can move or remove as one. */
function joined(walls: readonly Wall[]): Wall[] {
  const byEnd = new Map<string, Wall>();
  for (const wall of walls.toSorted((a, b) => a.from[0] - b.from[0] || a.from[1] - b.from[1])) {
    const way = `${wall.kind} ${wayBetween(wall.from, wall.to)}`;
    const earlier = byEnd.get(`${wall.from} ${way}`);
    byEnd.delete(`${wall.from} ${way}`);
    byEnd.set(`${wall.to} ${way}`, earlier ? { ...earlier, to: wall.to } : wall);
  }
  return [...byEnd.values()];
}
