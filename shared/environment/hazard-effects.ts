import { boundsOf, inShape, middleSquare } from "../board/areas.ts";
import { footprint, SIDEWAYS, shifted, squareKey, squaresApart, squaresIn } from "../board/shapes.ts";
import { groundUnder } from "../board/space.ts";
import { isUnderSky, onMap, paint, paintedAt, squareAt } from "../board/squares.ts";
import { wallBetween } from "../board/walls.ts";
import { throughArmour } from "../combat/damage.ts";
import { awayFrom, fling } from "../combat/fling.ts";
import { hurtBy } from "../combat/harm.ts";
import { has, inflict, inflicted } from "../creature/conditions.ts";
import { settleCheck } from "../engine/checks.ts";
import { type Game, tell } from "../engine/game.ts";
import { latestAnswers, type Point } from "../model/basics.ts";
import { CONDITIONS } from "../model/conditions.ts";
import type { Creature } from "../model/creature.ts";
import { LIMITS } from "../model/limits.ts";
import { dieLabel, phrase, scaledLabel } from "../model/log.ts";
import type { Scene, Wall } from "../model/scene.ts";
import type { Square } from "../model/square.ts";
import type { Hazard, HazardPlan, Shape } from "../model/surroundings.ts";
import { MATERIAL_PLANE } from "../model/world.ts";
import { damageBuilding, pieceId } from "../world/building.ts";
import { fuelAround, HYDROGEN_FIRE } from "./air.ts";
import { collapse } from "./footing.ts";
import { beforeGroundShifts } from "./shifting-ground.ts";
import { isIce } from "./weather.ts";

export function squaresOfShape(scene: Scene, shape: Shape): Point[] {
  const all = "squares" in shape ? shape.squares : squaresIn(boundsOf(shape));
  return all.filter((at) => onMap(scene, at) && inShape(shape, at));
}

export function isInside(shape: Shape, creature: Pick<Creature, "at" | "size">): boolean {
  return footprint(creature.at, creature.size).some((at) => inShape(shape, at));
}

/** Lightning cannot reach under cover. */
export function isShelteredFrom({ quarry }: Hazard, square: Square): boolean {
  return quarry !== null && !isUnderSky(square);
}

/** Whether it would strike a creature at that square. Lightning is after one alone. */
export function endangers(scene: Scene, hazard: Hazard, creature: Creature, at = creature.at): boolean {
  const { id, plane, size } = creature;
  if (plane !== MATERIAL_PLANE || (hazard.quarry ?? id) !== id) return false;
  return isInside(reachOf(scene, hazard), { at, size }) && !isShelteredFrom(hazard, groundUnder(scene, at, size));
}

/** The shape, grown by so many squares wherever no wall stops it. */
export function grown(scene: Scene, shape: Shape, squares: number): Shape {
  let edge = squaresOfShape(scene, shape);
  const found = new Map(edge.map((at) => [squareKey(at), at]));
  for (let step = 0; step < squares; step++) {
    edge = edge.flatMap((at) =>
      SIDEWAYS.map((way) => shifted(at, way)).filter((next) => {
        const isNew = onMap(scene, next) && !found.has(squareKey(next)) && !wallBetween(scene, at, next);
        return isNew && found.set(squareKey(next), next);
      }),
    );
  }
  return { squares: [...found.values()] };
}

/** A search for a safe path asks about every square that it tries. */
const fireReaches = latestAnswers<Shape>();

/** The squares that it strikes. Fire reaches further through hydrogen. */
export function reachOf(scene: Scene, { shape, fire }: HazardPlan): Shape {
  if (!fire) return shape;
  return fireReaches(shape, [scene.size, scene.chunks, scene.zones, scene.walls], () => {
    const ignites = squaresOfShape(scene, shape).some((at) => squareAt(scene, at).air === "hydrogen");
    return ignites ? grown(scene, shape, HYDROGEN_FIRE.extraRadius) : shape;
  });
}

/** Whether a point, in grid corners, lies in or on the edge of one of the shape's squares. */
export function touches(shape: Shape, [x, y]: Point): boolean {
  return [-0.01, 0.01].some((dx) =>
    [-0.01, 0.01].some((dy) => inShape(shape, [Math.floor(x + dx), Math.floor(y + dy)])),
  );
}

/** Takes out just the stretches of wall that touch the shape, a metre at a time. */
function breach(game: Game, scene: Scene, shape: Shape): void {
  let room = Math.max(0, LIMITS.walls - Object.keys(scene.walls).length);
  const standing = Object.entries(scene.walls).flatMap(([id, wall]): [string, Wall][] => {
    const { from, to } = wall;
    const count = Math.ceil(squaresApart(from, to));
    const along = (steps: number): Point => [
      from[0] + ((to[0] - from[0]) * steps) / count,
      from[1] + ((to[1] - from[1]) * steps) / count,
    ];
    const kept = Array.from({ length: count }, (_, piece) => !touches(shape, along(piece + 0.5)));
    if (kept.every(Boolean)) return [[id, wall]];
    const starts = kept.flatMap((stands, piece) => (stands && !kept[piece - 1] ? [piece] : []));
    // A hazard cannot be refused once it is due, so a wall comes down whole if the map has no room for its pieces.
    const pieces = starts.length > room + 1 ? [] : starts;
    room -= Math.max(0, pieces.length - 1);
    return pieces.map((start) => [
      pieceId(game, scene, id),
      { ...wall, from: along(start), to: along([...kept, false].indexOf(false, start)) },
    ]);
  });
  scene.walls = Object.fromEntries(standing);
}

function flood(scene: Scene, squares: readonly Point[], metres: number): void {
  // Ice that is flooded is water again, and no floor that could give way.
  paint(
    scene,
    squares.filter((at) => isIce(paintedAt(scene, at))),
    { terrain: "smooth" },
  );
  const depths = squares.map((at) => Math.min(100, paintedAt(scene, at).depth + metres));
  for (const depth of new Set(depths))
    paint(
      scene,
      squares.filter((_, index) => depths[index] === depth),
      { surface: "liquid", depth },
    );
}

export function reshapeGround(game: Game, scene: Scene, hazard: HazardPlan): void {
  const squares = squaresOfShape(scene, hazard.shape);
  if (hazard.breach) breach(game, scene, hazard.shape);
  const letFall = hazard.layers.height === undefined ? undefined : beforeGroundShifts(game, scene);
  if (Object.keys(hazard.layers).length > 0) paint(scene, squares, hazard.layers);
  if (hazard.flood > 0) flood(scene, squares, hazard.flood);
  letFall?.();
  if (hazard.collapse) collapse(game, scene, squares);
}

function shove(game: Game, victim: Creature, { shape, push }: HazardPlan): void {
  const middle = { ...victim, at: middleSquare(shape), size: 1 };
  const metres = push > 0 ? push : -Math.min(-push, squaresApart(middle.at, victim.at));
  if (metres !== 0) fling(game, victim, awayFrom(middle, victim, metres), push > 0 ? "hurled" : "dragged");
}

export function strikeVictim(game: Game, victim: Creature, hazard: HazardPlan): void {
  const { name, damage, die, save, dc, condition, rounds } = hazard;
  if (has(victim, "dead") || !(damage || condition || hazard.push)) return;
  const saved =
    save !== null &&
    settleCheck(
      game,
      { roller: victim, ability: save, dc },
      phrase`${victim} saves.`,
      phrase`${victim} fails to save.`,
    );
  const face = die > 1 ? game.dice.roll(die, victim.id) : 1;
  const fuel = fuelAround(game.table, victim, hazard.fire);
  const label = scaledLabel(die > 1 ? dieLabel(face, die, damage) : name, saved, fuel);
  const dealt = throughArmour(victim, [label, (damage * face * fuel) / die / (saved ? 2 : 1)]);
  if (damage > 0) hurtBy(game, victim, dealt);
  if (saved || has(victim, "dead")) return;
  const isClearOfIt = condition === "buried" && victim.altitude > 0;
  if (condition && !isClearOfIt) {
    inflict(victim, inflicted(condition, rounds, dealt.total));
    tell(game, { kind: "harm", text: phrase`${victim} is ${CONDITIONS[condition].label.toLowerCase()}.` });
  }
  shove(game, victim, hazard);
}

/** A building has no save and no armour. Those who see it may not see the hazard, so that goes unnamed. */
export function strikeBuildings(game: Game, scene: Scene, { damage, die }: HazardPlan, reach: Shape): void {
  if (damage === 0) return;
  for (const [id, { stands, area }] of Object.entries(scene.buildings)) {
    if (!stands || !squaresIn(area).some((at) => inShape(reach, at))) continue;
    const total = Math.floor((damage * (die > 1 ? game.dice.roll(die, id) : 1)) / die);
    damageBuilding(game, scene, id, { of: id, label: "Damage", total, terms: [["hazard", total]] });
  }
}
