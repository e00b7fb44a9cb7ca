import { GRAVITY } from "../environment/gravity.ts";
import { isSlow } from "../environment/terrain.ts";
import type { Point } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import type { Square } from "../model/square.ts";
import { sceneOf, type Table } from "../model/table.ts";
import { footprint, lineOfSquares, shifted, squareKey } from "./shapes.ts";
import { groundUnder, levelOf, neighboursOf, sceneAround, squareOf, wallStopsStep } from "./space.ts";
import { isExplored, onMap, SLIDE_METRES, squareAt } from "./squares.ts";
import { stopsWalking } from "./walls.ts";

/** The most that a creature steps up, or down without falling. */
export const STEP_HEIGHT = 1;

/** What a walk is judged against, gathered once for the many steps of a search. */
export interface Walker {
  readonly scene: Scene;
  readonly creature: Creature;
  readonly alternateDiagonals: boolean;
  /** The enemies in each square. Allies can be walked through. */
  readonly enemies: ReadonlyMap<number, readonly Creature[]>;
}

/** Where a walk has got to, and what it has cost. */
export interface Stride {
  readonly at: Point;
  /** Metres above height 0. */
  readonly level: number;
  readonly metres: number;
  readonly diagonals: number;
  /** The highest gravity multiplier met so far. */
  readonly multiplier: number;
  /** Ledges stepped off. */
  readonly drops: number;
  readonly previous: Stride | null;
}

export function walkerOf(table: Table, creature: Creature, others = neighboursOf(table, creature)): Walker {
  const enemies = new Map<number, Creature[]>();
  for (const other of others) {
    if (other.side === creature.side) continue;
    for (const square of footprint(other.at, other.size)) {
      const key = squareKey(square);
      enemies.set(key, enemies.get(key)?.concat(other) ?? [other]);
    }
  }
  const alternateDiagonals = table.settings.diagonals === "alternate";
  return { scene: sceneAround(table, creature), creature, enemies, alternateDiagonals };
}

export function firstStride(table: Table, creature: Creature): Stride {
  const level = levelOf(sceneOf(table, creature), creature);
  const { multiplier } = GRAVITY[squareOf(table, creature).gravity];
  return { at: creature.at, level, metres: 0, diagonals: 0, multiplier, drops: 0, previous: null };
}

function enemyBlocks({ scene, creature, enemies }: Walker, at: Point, level: number): boolean {
  const sharesLevel = (enemy: Creature): boolean => {
    const enemyLevel = levelOf(scene, enemy);
    return enemyLevel < level + creature.size && level < enemyLevel + enemy.size;
  };
  return footprint(at, creature.size).some((square) => enemies.get(squareKey(square))?.some(sharesLevel));
}

export function isAllExplored(scene: Scene, at: Point, size: number): boolean {
  return !scene.fogged || footprint(at, size).every((square) => isExplored(scene, square));
}

/** The height that a mover at that level expects there. Ground that its side has not seen is taken to be level with it. */
export function heightAhead(scene: Scene, level: number, at: Point, size: number): number {
  const heights = footprint(at, size).map((each) => (isExplored(scene, each) ? squareAt(scene, each).height : level));
  return Math.max(...heights);
}

/** A walker who steps out over such a drop keeps its level. */
export function floatsOver(ground: Square, drop: number): boolean {
  return drop > STEP_HEIGHT && ground.gravity === "zero";
}

/** One step in one of the eight directions, or undefined if it cannot be taken. */
export function stepFrom(walker: Walker, from: Stride, way: Point): Stride | undefined {
  const { scene, creature } = walker;
  const at = shifted(from.at, way);
  if (!onMap(scene, at, creature.size)) return undefined;
  const ground = groundUnder(scene, at, creature.size);
  const height = scene.fogged ? heightAhead(scene, from.level, at, creature.size) : ground.height;
  // Unseen ground could slope any way, so coming out of it is taken to be neither a climb nor a drop.
  const rise = from.previous === null || isAllExplored(scene, from.at, creature.size) ? height - from.level : 0;
  if (rise > STEP_HEIGHT) return undefined;

  const overLedge = -rise > STEP_HEIGHT;
  const floats = floatsOver(ground, -rise);
  const level = floats ? from.level : height;
  if (enemyBlocks(walker, at, level) || wallStopsStep(scene, from.at, way, creature.size, stopsWalking))
    return undefined;

  const diagonal = way[0] !== 0 && way[1] !== 0;
  const length = diagonal && walker.alternateDiagonals && from.diagonals % 2 === 1 ? 2 : 1;
  return {
    at,
    level,
    metres: from.metres + length * (isSlow(ground) ? 2 : ground.terrain === "slippery" ? SLIDE_METRES : 1),
    diagonals: from.diagonals + (diagonal ? 1 : 0),
    multiplier: Math.max(from.multiplier, GRAVITY[ground.gravity].multiplier),
    drops: from.drops + (overLedge && !floats ? 1 : 0),
    previous: from,
  };
}

/** Whether a creature would rest at about that height on `to`, with no higher or lower ground on the straight way there. */
export function isLevelWay(scene: Scene, { at, size }: Creature, to: Point, height: number): boolean {
  const between = lineOfSquares(at, to).slice(1, -1);
  const grounds = [...between.map((on) => squareAt(scene, on)), groundUnder(scene, to, size)];
  return grounds.every((ground) => Math.abs(ground.height - height) <= STEP_HEIGHT);
}

export function wayBetween(from: Point, to: Point): Point {
  return [to[0] - from[0], to[1] - from[1]];
}

/** The place in a path from which it is a guess through unexplored ground, if any of it is. */
export function firstGuess(scene: Scene, path: readonly Point[], size: number): number | undefined {
  const index = scene.fogged ? path.findIndex((at) => !isAllExplored(scene, at, size)) : -1;
  return index < 0 ? undefined : index;
}

/** Every square of the walk, starting with the one it began on. */
export function pathOf(last: Stride): Point[] {
  const path: Point[] = [];
  for (let stride: Stride | null = last; stride; stride = stride.previous) path.push(stride.at);
  return path.reverse();
}
