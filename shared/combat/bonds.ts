import { clearLine, distance, sharePlace, squareOf } from "../board/space.ts";
import { conditionOf, has, incapacity, isAble, liftFrom, suffersFrom } from "../creature/conditions.ts";
import { meleeArm } from "../creature/gear.ts";
import { type Game, tell } from "../engine/game.ts";
import { gravityForbids } from "../environment/gravity.ts";
import { type Id, lookUp } from "../model/basics.ts";
import { CONDITIONS, type ConditionName } from "../model/conditions.ts";
import type { Creature } from "../model/creature.ts";
import { phrase } from "../model/log.ts";
import { creaturesIn, everyoneAt, playerOf, sceneOf, type Table } from "../model/table.ts";
import { rangeOf } from "./threat.ts";

// What one creature keeps up against another, or by itself: grapples, wallops, concentration and long actions.

export function isWithin(table: Table, a: Creature, b: Creature, metres: number): boolean {
  const scene = sceneOf(table, a);
  return sharePlace(a, b) && distance(scene, a, b) <= metres && clearLine(scene, a, b);
}

export function endCondition(game: Game, creature: Creature, name: ConditionName): void {
  endConditionFrom(game, creature, name, conditionOf(creature, name)?.source);
}

/** Of a condition that a creature can have from several sources, or from none. */
export function endConditionFrom(game: Game, creature: Creature, name: ConditionName, source: Id | undefined): void {
  if (!has(creature, name)) return;
  liftFrom(creature, name, source);
  if (has(creature, name)) return;
  tell(game, { kind: "result", text: phrase`${creature} is no longer ${CONDITIONS[name].label.toLowerCase()}.` });
}

export function endWallop(game: Game, victim: Creature): void {
  const source = conditionOf(victim, "walloped")?.source;
  endCondition(game, victim, "walloped");
  if (source) liftFrom(victim, "distracted", source);
}

export function loseLongAction(game: Game, creature: Creature): void {
  if (!creature.longAction) return;
  tell(game, {
    kind: "result",
    text: phrase`${creature} breaks off, and loses the ${creature.longAction.paid} TP put in.`,
  });
  creature.longAction = null;
}

/** Starting any action means leaving off a long action or a Wallop. */
export function turnAttention(game: Game, actor: Creature): void {
  loseLongAction(game, actor);
  for (const other of everyoneAt(game.table)) {
    if (suffersFrom(other, "walloped", actor)) endWallop(game, other);
  }
}

function isPinnedByGravity(table: Table, walloper: Creature | undefined): boolean {
  return walloper !== undefined && gravityForbids(squareOf(table, walloper).gravity, "wallop", walloper);
}

/** A player could neither see nor release a captive that the GM has hidden. */
function hasVanishedFrom(table: Table, captive: Creature, holder: Creature | undefined): boolean {
  return captive.hidden && holder !== undefined && playerOf(table, holder) !== undefined;
}

/** Its power may have yet to land, while its action lasts. */
function sustainsNothing(table: Table, user: Creature): boolean {
  const scene = sceneOf(table, user);
  const bearsIt = (other: Creature): boolean =>
    !has(other, "dead") && other.conditions.some(({ sustained, source }) => sustained && source === user.id);
  return !scene.stack.some(({ actor }) => actor === user.id) && !creaturesIn(table, scene).some(bearsIt);
}

/** Ends whatever can no longer be kept up on or by this creature, whichever blow, move or edit did it. */
export function reviewBonds(game: Game, creature: Creature): void {
  const { table } = game;
  if (!isAble(creature)) loseLongAction(game, creature);
  if (incapacity(creature)) endCondition(game, creature, "concentrating");
  for (const { name, source: id, sustained } of creature.conditions) {
    // One that a GM has simply set has no source, and lasts until the GM lifts it.
    if (id === undefined) continue;
    const source = lookUp(table.creatures, id);
    const holds = (reach: (by: Creature) => number): boolean =>
      source !== undefined && !incapacity(source) && isWithin(table, source, creature, reach(source));
    if (sustained) {
      const isKeptUp = source && sharePlace(source, creature) && has(source, "concentrating") && !incapacity(source);
      if (isKeptUp) continue;
      endConditionFrom(game, creature, name, id);
      // Its user may have been reviewed already, while there was still something to concentrate on.
      if (source && source.id !== creature.id && source.scene === creature.scene) reviewBonds(game, source);
    } else if (name === "concentrating" && id === creature.id) {
      if (sustainsNothing(table, creature)) endCondition(game, creature, name);
    } else if (name === "grappled" && (!holds(() => 1) || hasVanishedFrom(table, creature, source))) {
      endCondition(game, creature, name);
    } else if (
      name === "walloped" &&
      (!holds((by) => rangeOf(table, by, meleeArm(by))) || isPinnedByGravity(table, source))
    ) {
      endWallop(game, creature);
    }
  }
}
