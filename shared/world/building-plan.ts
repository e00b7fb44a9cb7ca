import { inArea } from "../board/areas.ts";
import { SIDEWAYS, shifted, squaresIn } from "../board/shapes.ts";
import { groundDistance } from "../board/space.ts";
import { isExplored, isOpenSpace, onMap, squareAt } from "../board/squares.ts";
import { STEP_HEIGHT } from "../board/steps.ts";
import { stopsWalking, wallBetween } from "../board/walls.ts";
import { incapacity } from "../creature/conditions.ts";
import { unitsOf } from "../creature/inventory.ts";
import { score } from "../creature/stats.ts";
import { refuse } from "../engine/refusal.ts";
import type { Id, Point } from "../model/basics.ts";
import { lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Materials } from "../model/library.ts";
import type { Scene } from "../model/scene.ts";
import type { Square } from "../model/square.ts";
import type { Area } from "../model/surroundings.ts";
import { HOUR } from "../model/surroundings.ts";
import type { Table } from "../model/table.ts";
import { sceneOf } from "../model/table.ts";
import type { Building, Layout } from "../model/world.ts";
import { MATERIAL_PLANE } from "../model/world.ts";

// The book's figures.
const LOAD_KG = 5;
const FIRST_LOAD_HP = 100;
const FURTHER_LOAD_HP = 50;

// Ours. A unit of material is a kilogram.
export const MOST_BUILDINGS = 50;
const LONGEST_SIDE = 12;
const SITE_METRES = 6;
const BUILDING_MATERIALS = ["rigids", "fibres"] as const;
/** The kilograms that a square bears in normal gravity, and how many times as much things weigh in each. */
const BEARS = { solid: 500, soft: 5 } as const;
const WEIGHT = { zero: 0, low: 0.5, normal: 1, high: 2, extreme: 4 } as const;

export interface Estimate {
  readonly seconds: number;
  readonly maxHp: number;
  readonly footing: number;
  readonly isHalved: boolean;
  readonly materials: Materials;
}

/** The same area, from its top-left corner to its bottom-right. */
export function upright([x1, y1, x2, y2]: Area): Area {
  return [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
}

/** A kilogram for each metre of wall. An extension counts what is already in the building. */
export function leastKilograms(area: Area, old?: Building): number {
  const [left, top, right, bottom] = upright(area);
  return Math.max(1, 2 * (right - left + 1) + 2 * (bottom - top + 1) - (old?.kilograms ?? 0));
}

function checkGround(squares: readonly Square[], kilograms: number): void {
  const each = kilograms / squares.length;
  for (const square of squares) {
    const { terrain, surface, gravity } = square;
    if (terrain === "fragile") refuse("Nothing can be built on fragile ground.");
    if (surface === "liquid" || surface === "non-newtonian") refuse("Nothing can be built on liquid.");
    if (isOpenSpace(square)) refuse("There is no ground there.");
    if (each * WEIGHT[gravity] > BEARS[surface])
      refuse(
        `The ground cannot bear it: ${surface} ground takes ${BEARS[surface] / WEIGHT[gravity]} kg a square here, and this is ${Math.ceil(each)}.`,
      );
  }
  const heights = squares.map(({ height }) => height);
  if (Math.max(...heights) - Math.min(...heights) > STEP_HEIGHT) refuse("The ground is too uneven.");
}

/** One that stands or is going up on any of that floor. */
export function buildingOn(scene: Scene, area: Area, except: Id | undefined): Building | undefined {
  const squares = squaresIn(area);
  return Object.entries(scene.buildings).find(
    ([id, each]) => id !== except && squares.some((at) => inArea(each.work?.area ?? each.area, at)),
  )?.[1];
}

function checkAbleToBuild(scene: Scene, builder: Creature): void {
  if (scene.fight) refuse("Nobody can build during a fight.");
  if (incapacity(builder) || builder.plane !== MATERIAL_PLANE) refuse(`${builder.name} cannot build now.`);
}

function checkAtSite(builder: Creature, area: Area): void {
  if (!squaresIn(area).some((at) => groundDistance(builder, { at, size: 1, altitude: 0 }) <= SITE_METRES))
    refuse(`${builder.name} must be within ${SITE_METRES} m of the site.`);
}

function checkSite(scene: Scene, builder: Creature, area: Area, id: Id | undefined): void {
  const [left, top, right, bottom] = upright(area);
  if (Math.max(right - left, bottom - top) >= LONGEST_SIDE) refuse(`A building is at most ${LONGEST_SIDE} m a side.`);
  const squares = squaresIn(area);
  if (!squares.every((at) => onMap(scene, at) && isExplored(scene, at))) refuse("Choose ground that you have seen.");
  checkAtSite(builder, area);
  const other = buildingOn(scene, area, id);
  if (other) refuse(`The ${other.name} is in the way.`);
  const old = lookUp(scene.buildings, id)?.area;
  // An extension takes down the walls that it encloses.
  const isParted = (at: Point, next: Point): boolean =>
    inArea(area, next) && !(old && inArea(old, at) !== inArea(old, next)) && wallBetween(scene, at, next, stopsWalking);
  if (squares.some((at) => SIDEWAYS.some((way) => isParted(at, shifted(at, way)))))
    refuse("A wall runs through the site, or a tree or a boulder stands on it.");
}

function materialsFor(builder: Creature, kilograms: number): Materials {
  const materials: Record<string, number> = {};
  let owed = kilograms;
  for (const material of BUILDING_MATERIALS) {
    const units = Math.min(owed, unitsOf(builder, material));
    if (units > 0) materials[material] = units;
    owed -= units;
  }
  return owed === 0
    ? materials
    : refuse(
        `${builder.name} has ${kilograms - owed} of the ${kilograms} kg, in ${BUILDING_MATERIALS.join(" and ")}. Forage for more.`,
      );
}

/** The time and the health of a new building, or of an extension to one. It refuses what cannot be built. */
export function estimateBuilding(table: Table, builder: Creature, { area, kilograms }: Layout, id?: Id): Estimate {
  const scene = sceneOf(table, builder);
  const old = lookUp(scene.buildings, id);
  checkAbleToBuild(scene, builder);
  if (id && !old) refuse("That building is gone.");
  if (old?.work) refuse(`The ${old.name} is still being built.`);
  if (old && !squaresIn(old.area).every((at) => inArea(area, at)))
    refuse(`An extension must take in all of the ${old.name}.`);
  checkSite(scene, builder, area, id);
  if (kilograms < leastKilograms(area, old)) refuse(`Walls that long take at least ${leastKilograms(area, old)} kg.`);
  const squares = squaresIn(area).map((at) => squareAt(scene, at));
  const total = kilograms + (old?.kilograms ?? 0);
  checkGround(squares, total);
  const footing = old?.footing ?? FIRST_LOAD_HP + score(builder, "intellect");
  const isHalved = squares.some(({ terrain }) => terrain !== "smooth");
  const health = footing + FURTHER_LOAD_HP * Math.max(0, Math.floor(total / LOAD_KG) - 1);
  return {
    seconds: Math.ceil(kilograms / LOAD_KG) * HOUR,
    maxHp: Math.max(1, Math.floor(health / (isHalved ? 2 : 1))),
    footing,
    isHalved,
    materials: materialsFor(builder, kilograms),
  };
}

/** What a creature would get back by calling off the work on a building. It refuses if it cannot. */
export function refundFor(table: Table, builder: Creature, id: Id): Materials {
  const scene = sceneOf(table, builder);
  checkAbleToBuild(scene, builder);
  const { name, side, work } = lookUp(scene.buildings, id) ?? refuse("That building is gone.");
  if (!work) refuse(`No work is being done on the ${name}.`);
  const stake = work.stake ?? { side, materials: {} };
  if (stake.side !== builder.side) refuse(`The work on the ${name} is another side's.`);
  checkAtSite(builder, work.area);
  return stake.materials;
}
