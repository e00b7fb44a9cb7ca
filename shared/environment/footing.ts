import { ALL_WAYS, footprint, shifted } from "../board/shapes.ts";
import { distance, groundUnder, levelOf, neighboursOf, squareOf, wallStopsStep } from "../board/space.ts";
import { isExplored, isOpenSpace, onMap, paint, paintedAt, squareAt } from "../board/squares.ts";
import { type Damage, throughArmour } from "../combat/damage.ts";
import { hurtBy } from "../combat/harm.ts";
import { hasTrait } from "../creature/traits.ts";
import { type Check, settleCheck } from "../engine/checks.ts";
import { type Game, tell } from "../engine/game.ts";
import type { Point } from "../model/basics.ts";
import { sceneWith } from "../model/copy-table.ts";
import type { Creature } from "../model/creature.ts";
import { phrase } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import type { Square } from "../model/square.ts";
import { sceneOf, type Table } from "../model/table.ts";
import { MATERIAL_PLANE } from "../model/world.ts";
import { beforeGroundShifts } from "./shifting-ground.ts";
import { isIce } from "./weather.ts";

export const DANGEROUS_DAMAGE = 50;

export function damageOfTreading(creature: Creature): Damage {
  return throughArmour(creature, ["dangerous ground", DANGEROUS_DAMAGE]);
}

/** Ice gives way to the liquid under it. Any other floor drops by its hollow. */
function sinkFloor(scene: Scene, squares: readonly Point[]): void {
  const byResult = new Map<number | "ice", Point[]>();
  for (const at of squares) {
    const { height, hollow } = squareAt(scene, at);
    const result = isIce(paintedAt(scene, at)) ? "ice" : height - hollow;
    byResult.set(result, [...(byResult.get(result) ?? []), at]);
  }
  for (const [result, group] of byResult)
    paint(scene, group, { terrain: "smooth", ...(result === "ice" ? { surface: "liquid" } : { height: result }) });
  // A fragile zone would make the new floor give way in its turn, and so on for ever.
  const stillFragile = squares.filter((at) => squareAt(scene, at).terrain === "fragile");
  paint(scene, stillFragile, { hollow: 0 });
}

/** The floor goes, with whoever is on it. */
export function collapse(game: Game, scene: Scene, squares: readonly Point[]): void {
  const letFall = beforeGroundShifts(game, scene);
  sinkFloor(scene, squares);
  letFall();
}

/** A large creature touches only the highest of the ground beneath it. */
export function squaresUnderfoot(scene: Scene, at: Point, size: number): Point[] {
  const { height } = groundUnder(scene, at, size);
  return footprint(at, size).filter((part) => squareAt(scene, part).height === height);
}

/** The map once a creature has trodden on a square of it. */
export interface Tread {
  readonly table: Table;
  readonly ground: Square;
  /** How far the creature has gone down with the floor. Any sound square may hold a large one up. */
  readonly sunk: number;
}

export function foreseeTread(table: Table, creature: Creature, at: Point): Tread {
  const before = sceneOf(table, creature);
  const floor = squareOf(table, creature, at);
  const fragile = squaresUnderfoot(before, at, creature.size).filter(
    (part) => squareAt(before, part).terrain === "fragile",
  );
  if (fragile.length === 0 || creature.plane !== MATERIAL_PLANE) return { table, ground: floor, sunk: 0 };
  const after = sceneWith(before, {});
  sinkFloor(after, fragile);
  const trodden = { ...table, scenes: { ...table.scenes, [after.id]: after } };
  const ground = squareOf(trodden, creature, at);
  return { table: trodden, ground, sunk: floor.height - ground.height };
}

/** The same for the square that an action starts on, which is trodden first. */
export function foreseeStart(table: Table, creature: Creature): Tread {
  const isAloft = creature.altitude > 0;
  return isAloft ? { table, ground: squareOf(table, creature), sunk: 0 } : foreseeTread(table, creature, creature.at);
}

/** Whether the creature goes down with the floor. With no gravity it floats where it was. */
export function fallsWith({ ground, sunk }: Tread): boolean {
  return sunk > 0 && ground.gravity !== "zero";
}

/** What acting on the ground underfoot does. Dangerous ground hurts once an action, so this says whether it has. */
export function treadOn(game: Game, creature: Creature, alreadyHurt: boolean): boolean {
  if (creature.altitude > 0 || creature.plane !== MATERIAL_PLANE) return alreadyHurt;
  const scene = sceneOf(game.table, creature);
  const under = squaresUnderfoot(scene, creature.at, creature.size);
  const hurts = !alreadyHurt && under.some((at) => squareAt(scene, at).terrain === "dangerous");
  if (hurts) hurtBy(game, creature, damageOfTreading(creature));
  const fragile = under.filter((at) => squareAt(scene, at).terrain === "fragile");
  if (fragile.length > 0) {
    const floor = fragile.every((at) => isIce(squareAt(scene, at))) ? "ice" : "ground";
    tell(game, { kind: "harm", text: phrase`The ${floor} gives way under ${creature}.` });
    collapse(game, scene, fragile);
  }
  return alreadyHurt || hurts;
}

export function turningCheck(table: Table, creature: Creature): Check {
  return { roller: creature, ability: "balance", dc: table.settings.slipDc };
}

/** Whether a path changes direction at that one of its squares. */
export function turnsAt(path: readonly Point[], index: number): boolean {
  const [before, at, after] = [path[index - 1], path[index], path[index + 1]];
  return (
    !!before && !!at && !!after && (at[0] - before[0] !== after[0] - at[0] || at[1] - before[1] !== after[1] - at[1])
  );
}

/** Whether a path turns on slippery ground at that one of its squares. */
export function turnsOnIce(scene: Scene, size: number, path: readonly Point[], index: number): boolean {
  const at = path[index];
  return !!at && turnsAt(path, index) && groundUnder(scene, at, size).terrain === "slippery";
}

/** Turning on slippery ground takes a Balance check, and failing it means falling prone. */
export function keepsFeetTurning(game: Game, creature: Creature): boolean {
  if (creature.stance === "prone" || creature.altitude > 0 || squareOf(game.table, creature).terrain !== "slippery")
    return true;
  if (
    settleCheck(
      game,
      turningCheck(game.table, creature),
      phrase`${creature} turns without slipping.`,
      phrase`${creature} slips, and falls prone.`,
    )
  )
    return true;
  creature.stance = "prone";
  return false;
}

export function needsNoHold(creature: Creature): boolean {
  return hasTrait(creature, "thrust", "space-adapted");
}

/** `counts` says which squares' ground is relied on. */
function lacksHold(table: Table, creature: Creature, counts: (scene: Scene, at: Point) => boolean): boolean {
  const square = squareOf(table, creature);
  if (square.gravity !== "zero" || (creature.altitude <= 1 && !isOpenSpace(square)) || needsNoHold(creature))
    return false;
  const scene = sceneOf(table, creature);
  const isSolid = (at: Point): boolean =>
    counts(scene, at) &&
    !isOpenSpace(squareAt(scene, at)) &&
    squareAt(scene, at).height >= levelOf(scene, creature) - 1;
  const offersHold = (way: Point): boolean => {
    const beside = footprint(shifted(creature.at, way), creature.size).filter((at) => onMap(scene, at));
    return beside.length > 0 && (wallStopsStep(scene, creature.at, way, creature.size) || beside.some(isSolid));
  };
  return (
    !ALL_WAYS.some(offersHold) && !neighboursOf(table, creature).some((other) => distance(scene, creature, other) <= 1)
  );
}

/** Weightless, with no floor, wall, cliff or creature in reach to push off from, and no thrust. */
export function isStranded(table: Table, creature: Creature): boolean {
  return lacksHold(table, creature, () => true);
}

/** Stranded, unless there is something to push off from in ground that its side has not explored. */
export function mayBeStranded(table: Table, creature: Creature): boolean {
  return lacksHold(table, creature, isExplored);
}
