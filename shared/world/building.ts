import { inArea } from "../board/areas.ts";
import type { Segment } from "../board/segments.ts";
import { squaresApart, squaresIn } from "../board/shapes.ts";
import { isUnderSky, onMap, paint, paintedAt } from "../board/squares.ts";
import type { Game } from "../engine/game.ts";
import { tell } from "../engine/game.ts";
import type { Id, Point } from "../model/basics.ts";
import { samePoint, without } from "../model/basics.ts";
import type { Sum } from "../model/log.ts";
import type { Scene, Wall } from "../model/scene.ts";
import type { Area } from "../model/surroundings.ts";
import type { Layout } from "../model/world.ts";
import { COMPASS } from "../model/world.ts";
import { MOST_BUILDINGS, upright } from "./building-plan.ts";

/** Work that was begun is finished even on a map that is full of walls. A building has up to six segments. */
export const MOST_BUILT_WALLS = 6 * MOST_BUILDINGS;

/** Four walls, one of them parted in the middle by a door. */
export function wallsOf({ area, door }: Pick<Layout, "area" | "door">): Wall[] {
  const [left, top, lastX, lastY] = upright(area);
  const [right, bottom] = [lastX + 1, lastY + 1];
  const sides: Record<Layout["door"], Segment> = {
    north: { from: [left, top], to: [right, top] },
    east: { from: [right, top], to: [right, bottom] },
    south: { from: [left, bottom], to: [right, bottom] },
    west: { from: [left, top], to: [left, bottom] },
  };
  return COMPASS.flatMap((name): Wall[] => {
    const side = sides[name];
    if (name !== door) return [{ ...side, kind: "wall", open: false }];
    const length = squaresApart(side.from, side.to);
    const step = (metres: number): Point =>
      name === "north" || name === "south"
        ? [side.from[0] + metres, side.from[1]]
        : [side.from[0], side.from[1] + metres];
    const [hinge, latch] = [step(Math.floor(length / 2)), step(Math.floor(length / 2) + 1)];
    const pieces: Wall[] = [
      { from: side.from, to: hinge, kind: "wall", open: false },
      { from: hinge, to: latch, kind: "door", open: false },
      { from: latch, to: side.to, kind: "wall", open: false },
    ];
    return pieces.filter(({ from, to }) => !samePoint(from, to));
  });
}

/** A building's walls have its id in front of their own. */
function withoutWallsOf(scene: Scene, id: Id): Scene["walls"] {
  return without(
    scene.walls,
    Object.keys(scene.walls).filter((wall) => wall.startsWith(`${id}-`)),
  );
}

/** An id for a piece that is cut from a wall. A piece of a building's wall is still the building's. */
export function pieceId({ dice }: Game, scene: Scene, wall: Id): Id {
  const building = Object.keys(scene.buildings).find((id) => wall.startsWith(`${id}-`));
  return building ? `${building}-${dice.newId()}` : dice.newId();
}

/** With a ceiling all around it, a building stands indoors, and the ceiling outlasts it. */
function isIndoors(scene: Scene, area: Area): boolean {
  const around = surroundsOf(area).filter((at) => onMap(scene, at) && !inArea(area, at));
  return around.length > 0 && around.every((at) => !isUnderSky(paintedAt(scene, at)));
}

export function pullDown(scene: Scene, id: Id): void {
  const building = scene.buildings[id];
  if (building?.stands && !isIndoors(scene, building.area)) paint(scene, squaresIn(building.area), { covered: false });
  scene.walls = withoutWallsOf(scene, id);
  scene.buildings = without(scene.buildings, [id]);
}

export function nextBuildingDone({ buildings }: Scene): number {
  return Math.min(...Object.values(buildings).map(({ work }) => work?.doneAt ?? Infinity));
}

/** Puts up whatever the clock has finished. */
export function finishBuildings(game: Game, scene: Scene): void {
  for (const [id, building] of Object.entries(scene.buildings)) {
    if (!building.work || building.work.doneAt > scene.clock) continue;
    const { doneAt, stake, ...work } = building.work;
    // Damage done to the old part is still there in the new.
    const hp = Math.max(1, work.maxHp - (building.maxHp - building.hp));
    scene.buildings = { ...scene.buildings, [id]: { ...building, ...work, hp, stands: true, work: null } };
    scene.walls = {
      ...withoutWallsOf(scene, id),
      ...Object.fromEntries(wallsOf(work).map((wall, index) => [`${id}-${index}`, wall])),
    };
    paint(scene, squaresIn(work.area), { covered: true });
    tell(game, {
      kind: "action",
      text: [`The ${building.name} is finished, with ${hp} HP.`],
      where: surroundsOf(work.area),
    });
  }
}

/** Its squares, and those from which its walls are seen. */
export function surroundsOf(area: Area): Point[] {
  const [left, top, right, bottom] = upright(area);
  return squaresIn([left - 1, top - 1, right + 1, bottom + 1]);
}

export function damageBuilding(game: Game, scene: Scene, id: Id, damage: Sum): void {
  const building = scene.buildings[id];
  if (!building) return;
  const hp = Math.max(0, building.hp - damage.total);
  tell(game, {
    kind: "harm",
    text: [`The ${building.name} takes ${damage.total} damage, and ${hp > 0 ? `has ${hp} HP left` : "falls"}.`],
    sums: [damage],
    where: surroundsOf(building.area),
  });
  if (hp > 0) scene.buildings = { ...scene.buildings, [id]: { ...building, hp } };
  else pullDown(scene, id);
}
