import { has } from "../creature/conditions.ts";
import { refuse } from "../engine/refusal.ts";
import { type Point, samePoint } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Scene, Wall } from "../model/scene.ts";
import type { Square } from "../model/square.ts";
import { everyoneAt, sceneOf, type Table } from "../model/table.ts";
import { onPlane } from "../world/planes.ts";
import { feltTogether } from "./harshness.ts";
import { centreOf, meets } from "./segments.ts";
import { footprint, seamsOf, shifted, squaresApart, squaresIn } from "./shapes.ts";
import { passesOver } from "./skyline.ts";
import { isExplored, onMap, squareAt, withoutHiddenZones } from "./squares.ts";
import { type Barrier, isOpaque, isSolid, wallBetween } from "./walls.ts";

/** An eye is this far above the top of its creature's cube, as a standing person's is above a 1 m square. */
const EYE_METRES = 0.7;

/** The cube of space that a creature fills. */
export type Body = Pick<Creature, "at" | "size" | "altitude">;

/** A large creature rests on the highest squares beneath it, and feels the harshest of each of their layers. */
export function groundUnder(scene: Scene, at: Point, size: number): Square {
  if (size === 1) return squareAt(scene, at);
  return footprint(at, size)
    .map((each) => squareAt(scene, each))
    .reduce(feltTogether);
}

/** Its scene as it is on its plane. */
export function sceneAround(table: Table, creature: Creature): Scene {
  return onPlane(table, sceneOf(table, creature), creature.plane);
}

/** The ground under it on its own plane, where it stands or where it would. */
export function squareOf(table: Table, creature: Creature, at = creature.at): Square {
  return groundUnder(sceneAround(table, creature), at, creature.size);
}

export function levelOf(scene: Scene, body: Body): number {
  return groundUnder(scene, body.at, body.size).height + body.altitude;
}

function gap(a: number, aSize: number, b: number, bSize: number): number {
  return Math.max(0, a - (b + bSize - 1), b - (a + aSize - 1));
}

export function groundDistance(a: Body, b: Body): number {
  return Math.max(gap(a.at[0], a.size, b.at[0], b.size), gap(a.at[1], a.size, b.at[1], b.size));
}

/** Range and reach use the largest of the three axes. Neighbours are 1 m apart. */
export function distance(scene: Scene, a: Body, b: Body): number {
  return Math.max(groundDistance(a, b), gap(levelOf(scene, a), a.size, levelOf(scene, b), b.size));
}

/** The level that a creature looks and shoots from, and at which it is seen and hit. */
export function eyeLevelOf(scene: Scene, body: Body): number {
  return levelOf(scene, body) + body.size + EYE_METRES;
}

export type Obstacle = "A wall" | "A window" | "High ground";

/** What keeps every square of one from having a line to any square of the other, as the start of a sentence. */
export function obstacleBetween(scene: Scene, a: Body, b: Body, bars = isSolid): Obstacle | undefined {
  // As with sight, a hidden zone stops nothing, or it would give itself away.
  const shown = withoutHiddenZones(scene);
  // Ground that a side has not seen is taken to be no obstacle, like the walls there.
  const heightAt = (x: number, y: number): number =>
    isExplored(scene, [x, y]) ? squareAt(shown, [x, y]).height : -Infinity;
  const ends = footprint(b.at, b.size);
  let obstacle: Obstacle = "A wall";
  for (const from of footprint(a.at, a.size)) {
    for (const to of ends) {
      if (wallBetween(scene, from, to, bars)) continue;
      if (squaresApart(from, to) <= 1) return undefined;
      if (passesOver(heightAt, from, eyeLevelOf(scene, a), to, eyeLevelOf(scene, b))) return undefined;
      obstacle = "High ground";
    }
  }
  return obstacle === "A wall" && !wallBetween(scene, a.at, b.at, isOpaque) ? "A window" : obstacle;
}

/** Refuses what has no line from one creature to another. */
export function checkLine(scene: Scene, from: Creature, to: Creature, bars = isSolid): void {
  const obstacle = obstacleBetween(scene, from, to, bars);
  if (obstacle) refuse(`${obstacle} is between ${from.name} and ${to.name}.`);
}

export function clearLine(scene: Scene, a: Body, b: Body): boolean {
  return obstacleBetween(scene, a, b) === undefined;
}

/** Whether a wall runs between any two of the squares that a large creature covers. */
export function isAstride(scene: Scene, at: Point, size: number, bars: Barrier): boolean {
  return seamsOf(at, size).some(([from, to]) => wallBetween(scene, from, to, bars));
}

export function runsThrough(wall: Wall, square: Point): boolean {
  return meets(centreOf(square), centreOf(square), wall);
}

/** Nobody can walk into a wall, but the GM can draw one through a creature. It may then step off to either side. */
export function wallStopsStep(scene: Scene, from: Point, way: Point, size: number, bars = isSolid): boolean {
  const to = shifted(from, way);
  if (size === 1) {
    if (!wallBetween(scene, from, to, bars)) return false;
    return wallBetween(scene, from, to, (wall) => bars(wall) && (!runsThrough(wall, from) || runsThrough(wall, to)));
  }
  const own = footprint(from, size);
  const stopped = own.filter((square) => wallBetween(scene, square, shifted(square, way), bars));
  if (stopped.length === 0) return isAstride(scene, to, size, bars) && !isAstride(scene, from, size, bars);
  const leavesItsBody = (square: Point): boolean => !own.some((part) => samePoint(part, shifted(square, way)));
  return stopped.some(leavesItsBody) || !isAstride(scene, from, size, bars);
}

/** Creatures on other planes or in other scenes cannot block, threaten or target each other. */
export function sharePlace(a: Creature, b: Creature): boolean {
  return a.scene === b.scene && a.plane === b.plane;
}

/** Everyone else who takes up room where this creature is. */
export function neighboursOf(table: Table, creature: Creature): Creature[] {
  const others = everyoneAt(table);
  return others.filter((other) => other.id !== creature.id && sharePlace(creature, other) && !has(other, "dead"));
}

function firstInTheWay(scene: Scene, body: Body, others: readonly Creature[]): Creature | undefined {
  return others.find((other) => groundDistance(body, other) === 0 && distance(scene, body, other) === 0);
}

/** Who would be in the way of this creature at that square, at that altitude. */
export function occupantAt(table: Table, creature: Creature, at: Point, altitude = 0): Creature | undefined {
  return firstInTheWay(sceneOf(table, creature), { at, altitude, size: creature.size }, neighboursOf(table, creature));
}

/** As `occupantAt`, with everyone whom a large creature would meet. */
export function occupantsAt(table: Table, creature: Creature, at: Point, altitude = 0): Creature[] {
  const [scene, body] = [sceneOf(table, creature), { at, altitude, size: creature.size }];
  return neighboursOf(table, creature).filter((other) => firstInTheWay(scene, body, [other]));
}

const FURTHEST_SHUNT = 8;

/** The creature's own square if it is free, and otherwise the nearest free one that suits, and that no wall cuts off from it. */
export function freeSquareNear(
  table: Table,
  creature: Creature,
  suits = (_at: Point): boolean => true,
): Point | undefined {
  const scene = sceneOf(table, creature);
  const [x, y] = creature.at;
  const nearby = neighboursOf(table, creature).filter((other) => groundDistance(creature, other) <= FURTHEST_SHUNT);
  // At a ledge a large creature overhangs lower ground. There is room beneath it, but no token could be seen there.
  const isTaken = (body: Body): boolean =>
    firstInTheWay(scene, body, nearby) !== undefined ||
    nearby.some((other) => other.altitude === 0 && groundDistance(body, other) === 0);
  const isFree = (at: Point): boolean =>
    onMap(scene, at, creature.size) &&
    !wallBetween(scene, creature.at, at) &&
    footprint(at, creature.size).every((part) => !wallBetween(scene, at, part)) &&
    !isTaken({ at, altitude: 0, size: creature.size });
  const unevenness = (at: Point): number => Math.abs(squareAt(scene, at).height - squareAt(scene, creature.at).height);
  for (let ring = 0; ring <= FURTHEST_SHUNT; ring++) {
    const free = squaresIn([x - ring, y - ring, x + ring, y + ring]).filter(
      (at) => squaresApart(at, creature.at) === ring && isFree(at) && suits(at),
    );
    if (free.length > 0) return free.sort((a, b) => unevenness(a) - unevenness(b))[0];
  }
  return undefined;
}
