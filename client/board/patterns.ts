import { COLOURS } from "../ui/colours.ts";
import { CELL } from "./camera.ts";

/** The marks in one square, as SVG path data on a 64-unit grid. Overlays differ by these as well as by colour. */
export interface Pattern {
  readonly path: string;
  readonly filled?: boolean;
  /** The opacity of the wash behind the marks. */
  readonly wash: number;
}

export const PATTERNS = {
  rubble: {
    path: "M8 15l8-7 9 5-2 9-11 2zM38 10l7-2 4 6-6 5-6-3zM30 33l10-6 11 6-2 11-13 2zM9 43l7-4 7 6-4 8-8-1zM48 53l5-3 4 5-6 3z",
    filled: true,
    wash: 0.1,
  },
  spikes: { path: "M8 28l7-18 7 18zM38 26l7-18 7 18zM22 56l8-20 8 20zM46 56l5-13 5 13z", filled: true, wash: 0.13 },
  streaks: { path: "M10 30L30 10M18 34l9-9M32 56l24-24M46 54l8-8", wash: 0.16 },
  cracks: { path: "M4 20l16 6 8-10 12 14 20-6M20 26l2 16-12 12M40 30l-4 14 14 16M22 42l14 2", wash: 0.06 },
  tufts: { path: "M10 24q6-10 12 0M38 20q6-10 12 0M22 50q6-10 12 0M46 46q5-8 10 0", wash: 0.14 },
  waves: { path: "M0 20q8-8 16 0t16 0t16 0t16 0M0 48q8-8 16 0t16 0t16 0t16 0", wash: 0.26 },
  lumps: { path: "M0 22l8-7 8 7 8-7 8 7 8-7 8 7 8-7 8 7M0 50l8-7 8 7 8-7 8 7 8-7 8 7 8-7 8 7", wash: 0.18 },
  rings: { path: "M24 32a8 8 0 1 0 16 0a8 8 0 1 0-16 0", wash: 0.2 },
  rising: { path: "M23 37l9-9 9 9", wash: 0.13 },
  sinking: { path: "M23 28l9 9 9-9", wash: 0.12 },
  crushing: { path: "M22 18l10 9 10-9M22 28l10 9 10-9M22 38l10 9 10-9", wash: 0.2 },
  // Air marks the top right of a square, temperature the bottom left and gravity the middle, so all three can be read at once.
  dashes: { path: "M44 9h13M44 17h13", wash: 0.1 },
  crosses: { path: "M45 7l12 12M57 7L45 19", wash: 0.16 },
  bubble: { path: "M45 13a6 6 0 1 0 12 0a6 6 0 1 0-12 0", filled: true, wash: 0.13 },
  balloon: { path: "M51 21V7M45 13l6-6 6 6", wash: 0.1 },
  swirl: { path: "M43 15q4-9 8 0t8 0", wash: 0.12 },
  hatching: { path: "M-8 8L8-8M-8 40L40-8M-8 72L72-8M24 72l48-48M56 72l16-16", wash: 0.1 },
} as const satisfies Record<string, Pattern>;

/** One stroke for each step from mild: level for cold, upright for heat. */
export function thermometer(step: number): Pattern {
  const stroke = (index: number): string => (step < 0 ? `M7 ${57 - index * 6}h12` : `M${7 + index * 6} 57v-12`);
  return {
    path: Array.from({ length: Math.abs(step) }, (_, index) => stroke(index)).join(""),
    wash: Math.abs(step) * 0.04,
  };
}

/** Tiles are drawn at twice the board's resolution, so that they stay crisp when zoomed in. */
export const TILE_SCALE = 2;

function tile(squares: number, draw: (pen: CanvasRenderingContext2D, side: number) => void): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = squares * CELL * TILE_SCALE;
  canvas.height = canvas.width;
  const pen = canvas.getContext("2d");
  pen?.scale(TILE_SCALE, TILE_SCALE);
  if (pen) draw(pen, squares * CELL);
  return canvas;
}

/** A picture can be of any colour, so marks on one are stronger, and have a dark rim. */
export function patternTile({ path, filled, wash }: Pattern, colour: string, onPicture = false): HTMLCanvasElement {
  return tile(1, (pen, side) => {
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 3, lineCap: "round", lineJoin: "round" });
    pen.globalAlpha = wash;
    pen.fillRect(0, 0, side, side);
    if (onPicture) {
      pen.save();
      Object.assign(pen, { strokeStyle: COLOURS.background, lineWidth: filled ? 3 : 6, globalAlpha: 0.4 });
      pen.stroke(new Path2D(path));
      pen.restore();
    }
    pen.globalAlpha = (filled ? 0.42 : 0.38) + (onPicture ? 0.3 : 0);
    if (filled) pen.fill(new Path2D(path));
    else pen.stroke(new Path2D(path));
  });
}

/** Looks random, but is the same on every screen. */
function scatter(index: number): number {
  return Math.abs(Math.sin(index * 12.9898) * 43_758.5453) % 1;
}

export function floorTile(): HTMLCanvasElement {
  return tile(4, (pen, side) => {
    pen.fillStyle = "#1a1f2a";
    pen.fillRect(0, 0, side, side);
    for (let plate = 0; plate < 16; plate++) {
      const [x, y] = [(plate % 4) * CELL, Math.floor(plate / 4) * CELL];
      pen.fillStyle = `hsl(220 16% ${19 + scatter(plate + 1) * 2.5}%)`;
      pen.fillRect(x + 1, y + 1, CELL - 2, CELL - 2);
      pen.fillStyle = "#ffffff0a";
      pen.fillRect(x + 1, y + 1, CELL - 2, 2);
    }
    for (let speck = 0; speck < 900; speck++) {
      pen.fillStyle = speck % 2 ? "#ffffff08" : "#00000018";
      pen.fillRect(scatter(speck) * side, scatter(speck + 1000) * side, 1 + scatter(speck + 2000) * 4, 1.5);
    }
  });
}

export function starTile(): HTMLCanvasElement {
  return tile(8, (pen, side) => {
    pen.fillStyle = "#cfe0ff";
    for (let star = 1; star < 70; star++) {
      pen.globalAlpha = 0.15 + scatter(star + 500) * 0.6;
      pen.beginPath();
      pen.arc(scatter(star) * side, scatter(star + 100) * side, 0.6 + scatter(star + 300) ** 3 * 1.8, 0, 2 * Math.PI);
      pen.fill();
    }
  });
}
