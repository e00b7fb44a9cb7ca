import { apart } from "../board/measuring.ts";
import { centreOf, HAIR, meets, pointAlong, squaresTouched } from "../board/segments.ts";
import { DIAGONALS, SIDEWAYS, shifted, squareKey, squaresIn } from "../board/shapes.ts";
import { cellIndex } from "../board/squares.ts";
import { withPiece } from "../board/wall-pieces.ts";
import { stopsWalking, wallIndex } from "../board/walls.ts";
import type { Id, Point } from "../model/basics.ts";
import { filtered, memoised } from "../model/basics.ts";
import type { Scene, Wall } from "../model/scene.ts";
import { CHUNK_SIDE } from "../model/square.ts";

/** Ends nearer than this are joined, and lines nearer than this are one. */
const TOLERANCE = 0.002;

/** A wall runs rightward, or else downward. */
function ordered(wall: Wall): Wall {
  const { from, to } = wall;
  const isBackward = Math.abs(to[0] - from[0]) < HAIR ? to[1] < from[1] : to[0] < from[0];
  return { kind: "wall", open: false, from: isBackward ? to : from, to: isBackward ? from : to };
}

interface Run {
  readonly wall: Wall;
  readonly line: string;
  readonly start: number;
  readonly end: number;
}

const runOf = memoised((drawn: Wall): Run => {
  const wall = ordered(drawn);
  const { from, to } = wall;
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [east, south] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const line = [east, south, from[0] * south - from[1] * east].map((value) => Math.round(value / TOLERANCE)).join();
  const start = from[0] * east + from[1] * south;
  return { wall, line, start, end: start + length };
});

function joined(runs: Run[]): Wall[] {
  const walls: Wall[] = [];
  let end = -Infinity;
  for (const run of runs.sort((a, b) => a.start - b.start)) {
    const last = walls.at(-1);
    if (!last || run.start > end + TOLERANCE) walls.push(run.wall);
    else if (run.end > end) walls[walls.length - 1] = { ...last, to: run.wall.to };
    end = Math.max(end, run.end);
  }
  return walls;
}

/**
 * The walls as they look. A closed secret door is more wall, and walls in one line are joined and named by their ends,
 * so that neither a seam nor an id shows where one is.
 */
export const apparentWalls = memoised((walls: Scene["walls"]): Scene["walls"] => {
  const lines = new Map<string, Run[]>();
  const apparent: [Id, Wall][] = [];
  for (const [id, wall] of Object.entries(walls)) {
    if (wall.kind === "wall" || (wall.kind === "secret-door" && !wall.open)) {
      const run = runOf(wall);
      const line = lines.get(run.line);
      if (line) line.push(run);
      else lines.set(run.line, [run]);
    } else {
      apparent.push([id, wall.kind === "secret-door" ? { ...wall, kind: "door" } : wall]);
    }
  }
  for (const wall of [...lines.values()].flatMap(joined)) apparent.push([`${wall.from} ${wall.to}`, wall]);
  return Object.fromEntries(apparent.sort(([a], [b]) => (a < b ? -1 : 1)));
});

/** Cuts a wall wherever it crosses a grid line. */
function piecesOf(wall: Wall): Wall[] {
  const { from, to } = wall;
  const shares = [0, 1];
  for (const axis of [0, 1] as const) {
    const [least, most] = [Math.min(from[axis], to[axis]), Math.max(from[axis], to[axis])];
    for (let line = Math.floor(least) + 1; line < most; line++)
      shares.push((line - from[axis]) / (to[axis] - from[axis]));
  }
  shares.sort((a, b) => a - b);
  return shares.slice(1).flatMap((share, index) => {
    const start = shares[index] ?? 0;
    return share - start > HAIR ? { ...wall, from: pointAlong(wall, start), to: pointAlong(wall, share) } : [];
  });
}

/** The squares that a piece lies in or along. */
function homesOf(piece: Wall): Point[] {
  const middle = pointAlong(piece, 0.5);
  return squaresTouched({ from: middle, to: middle });
}

/** The squares from which a piece is seen: its homes, and any whose next straight step it stops. */
function witnessesOf(piece: Wall): Point[] {
  const homes = homesOf(piece);
  const facing = homes.flatMap((home) =>
    SIDEWAYS.map((way) => shifted(home, way)).filter((beside) => meets(centreOf(home), centreOf(beside), piece)),
  );
  return [...homes, ...facing].filter(([x, y]) => x >= 0 && y >= 0);
}

/**
 * The squares that see a piece off the grid from further away: it stops their diagonal step just past its corner, or it
 * is part of a bend that cuts them off from its home. One that stops a step at the corner itself is seen from the
 * squares that flank the step.
 */
function furtherWitnessesOf(
  piece: Wall,
  index: ReturnType<typeof wallIndex>,
  isWanted: (at: Point) => boolean,
): Point[] {
  const isSlanted = piece.from[0] !== piece.to[0] && piece.from[1] !== piece.to[1];
  const isStub = apart(piece.from, piece.to) < 1 - TOLERANCE;
  function isStoppedPastCorner(from: Point, home: Point): boolean {
    const step = { from: centreOf(from), to: centreOf(home) };
    return meets(step.from, step.to, piece) && !meets(step.from, pointAlong(step, 0.5), piece);
  }
  function isCutOffByBend(from: Point, home: Point): boolean {
    const inHome = isSlanted || isStub ? (index.get(squareKey(home)) ?? []) : [];
    return inHome.some((wall) => meets(centreOf(from), centreOf(home), wall));
  }
  // Otherwise a wall that branches off behind another would show through it.
  function hasClearView(from: Point): boolean {
    const eye = centreOf(from);
    const glance = { from: eye, to: pointAlong({ from: eye, to: pointAlong(piece, 0.5) }, 1 - HAIR) };
    const near = squaresTouched(glance).flatMap((at) => index.get(squareKey(at)) ?? []);
    return !near.some((wall) => stopsWalking(wall) && meets(glance.from, glance.to, wall));
  }
  return homesOf(piece).flatMap((home) =>
    [...SIDEWAYS, ...DIAGONALS]
      .map((way) => shifted(home, way))
      .filter(isWanted)
      .filter((from) => (isStoppedPastCorner(from, home) || isCutOffByBend(from, home)) && hasClearView(from)),
  );
}

export const doorWitnesses = memoised((door: Wall): Point[] => piecesOf(door).flatMap(witnessesOf));

export const apparentDoors = memoised((walls: Scene["walls"]) =>
  filtered(apparentWalls(walls), (wall) => wall.kind === "door"),
);

/** The packed pieces of wall that are seen from each square of a chunk. Doors are remembered whole, so they are left out. */
export function piecesIn(walls: Scene["walls"], corner: Point): string[] {
  const index = wallIndex(apparentWalls(walls));
  const [left, top] = corner;
  const isInChunk = ([x, y]: Point): boolean => x >= left && x < left + CHUNK_SIDE && y >= top && y < top + CHUNK_SIDE;
  const around = squaresIn([left - 1, top - 1, left + CHUNK_SIDE, top + CHUNK_SIDE]);
  const near = new Set(around.flatMap((at) => index.get(squareKey(at)) ?? []));
  // A long wall has pieces far away, and a piece is seen only from the squares around it.
  const isNear = (piece: Wall): boolean =>
    pointAlong(piece, 0.5).every(
      (value, axis) => Math.abs(value - (corner[axis] ?? 0) - CHUNK_SIDE / 2) <= CHUNK_SIDE / 2 + 2,
    );
  const cells = new Array<string>(CHUNK_SIDE * CHUNK_SIDE).fill("");
  for (const piece of [...near]
    .filter(({ kind }) => kind !== "door")
    .flatMap(piecesOf)
    .filter(isNear)) {
    for (const at of [...witnessesOf(piece).filter(isInChunk), ...furtherWitnessesOf(piece, index, isInChunk)]) {
      cells[cellIndex(at)] = withPiece(cells[cellIndex(at)] ?? "", piece, at);
    }
  }
  return cells;
}
