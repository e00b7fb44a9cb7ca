import {
  type Body,
  clearLine,
  distance,
  groundDistance,
  groundUnder,
  levelOf,
  neighboursOf,
  sharePlace,
  squareOf,
} from "../board/space.ts";
import { floatsOver } from "../board/steps.ts";
import { captiveOf, isAble } from "../creature/conditions.ts";
import { type Arm, meleeArm } from "../creature/gear.ts";
import { throwFactor } from "../creature/stats.ts";
import { rangeIn } from "../environment/gravity.ts";
import type { Id, Point } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { everyoneAt, sceneOf, type Table } from "../model/table.ts";

/** A weapon's range from where its wielder stands. */
export function rangeOf(table: Table, wielder: Creature, arm: Arm): number {
  return rangeIn(
    squareOf(table, wielder).gravity,
    arm.range * (arm.kind === "thrown" ? throwFactor(table, wielder) : 1),
  );
}

export function threatens(table: Table, enemy: Creature, body: Body): boolean {
  const arm = meleeArm(enemy);
  if (groundDistance(enemy, body) > arm.range || !isAble(enemy)) return false;
  const scene = sceneOf(table, enemy);
  return distance(scene, enemy, body) <= rangeOf(table, enemy, arm) && clearLine(scene, enemy, body);
}

export function enemiesOf(table: Table, creature: Creature): Creature[] {
  return neighboursOf(table, creature).filter((other) => other.side !== creature.side);
}

/** Nobody strikes at a sneak that their side has missed. */
function isEluded(enemy: Creature, { sneak }: Creature): boolean {
  return Boolean(sneak?.eluded.includes(enemy.id) && !sneak.noticedBy.includes(enemy.side));
}

function bodyAt({ size, altitude }: Creature, at: Point): Body {
  return { at, size, altitude };
}

/** The enemies who threaten a creature, in the order in which they joined the table, which is how they strike. */
export function threatsTo(table: Table, creature: Creature, at = creature.at, among = everyoneAt(table)): Creature[] {
  const body = bodyAt(creature, at);
  const isThreat = (other: Creature): boolean =>
    other.side !== creature.side &&
    sharePlace(creature, other) &&
    threatens(table, other, body) &&
    !isEluded(other, creature);
  return among.filter(isThreat);
}

/** A Dodge never provokes the attacker who is dodged, which is null for one who cannot be seen. */
export function provokedByDodge(table: Table, dodger: Creature, attacker: Id | null): Creature[] {
  return threatsTo(table, dodger).filter(({ id }) => id !== attacker);
}

/** All the enemies who could bar or threaten a walk of so many steps. A large map has many who cannot. */
export function enemiesNear(table: Table, mover: Creature, steps: number): Creature[] {
  return enemiesOf(table, mover).filter((enemy) => groundDistance(enemy, mover) <= steps + meleeArm(enemy).range);
}

/** Those of these enemies whose reach this step leaves. A captive is never among them, since it is dragged along. */
export function leftBehind(
  table: Table,
  mover: Creature,
  from: Point,
  to: Point,
  among?: readonly Creature[],
): Creature[] {
  return threatsTo(table, mover, from, among).filter(
    (enemy) => !threatens(table, enemy, bodyAt(mover, to)) && enemy.id !== captiveOf(table, mover)?.id,
  );
}

/** Everyone whose reach a path leaves at some point. */
export function provokedAlong(table: Table, mover: Creature, path: readonly Point[], leaps = false): Creature[] {
  const scene = sceneOf(table, mover);
  let level = levelOf(scene, mover);
  const enemies = path.slice(1).flatMap((to, index) => {
    const from = path[index] ?? to;
    const ground = groundUnder(scene, from, mover.size);
    // Leaping or floating out over a drop, it keeps its level.
    if (index > 0 && !leaps && !floatsOver(ground, level - ground.height)) level = ground.height;
    return leftBehind(table, { ...mover, altitude: Math.max(0, level - ground.height) }, from, to);
  });
  return [...new Set(enemies)];
}
