import { has, isAble } from "../creature/conditions.ts";
import { tpEachRound } from "../creature/stats.ts";
import { type Game, tell } from "../engine/game.ts";
import { wearGear } from "../environment/biomes.ts";
import { driftLoot } from "../environment/buoyancy.ts";
import { fireDueHazards } from "../environment/hazards.ts";
import { weatherAtRoundEnd } from "../environment/weather.ts";
import { type Creature, withIdle } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import { ROUND_SECONDS } from "../model/surroundings.ts";
import { creaturesIn, type Table } from "../model/table.ts";
import { finishBuildings } from "../world/building.ts";
import { atRoundEnd, atRoundStart } from "./passing-time.ts";

const USUAL_COUNT = 10;

/**
 * The round's shared count of actions: 10, or from 15 creatures their number rounded down to a multiple of 5. Under fair
 * share it does not shrink in mid-round, or a death would take away the actions that are held for others.
 */
export function actionLimit(table: Table, scene: Scene): number {
  const fighters = creaturesIn(table, scene).filter((creature) => creature.inFight && !has(creature, "dead"));
  const promised = table.settings.fairShare ? scene.fight?.promised : undefined;
  return Math.max(promised ?? USUAL_COUNT, Math.floor(fighters.length / 5) * 5);
}

/** Able, with TP left, and has not passed. */
export function mayStillAct(creature: Creature): boolean {
  return isAble(creature) && !creature.passed && creature.tp > 0;
}

export function roundIsOver(table: Table, scene: Scene): boolean {
  if (!scene.fight) return false;
  if (scene.fight.actions >= actionLimit(table, scene)) return true;
  const able = creaturesIn(table, scene).filter(isAble);
  // With nobody able, rounds would run on for ever; the GM decides what happens then.
  return able.length > 0 && !able.some(mayStillAct);
}

export function countAction(table: Table, scene: Scene, actor: Creature): void {
  if (!scene.fight) return;
  const { round, actions, totalActions } = scene.fight;
  const promised = table.settings.fairShare ? actionLimit(table, scene) : USUAL_COUNT;
  scene.fight = {
    round,
    actions: actions + 1,
    totalActions: totalActions + 1,
    ...(promised > USUAL_COUNT && { promised }),
  };
  actor.actionsThisRound += 1;
  actor.actionsThisFight += 1;
  actor.lastActed = scene.fight.totalActions;
}

export function setPassed(creature: Creature, passed: boolean): void {
  creature.passed = passed;
  if (creature.pilot.idle) creature.pilot = withIdle(creature.pilot, false);
}

export function refresh(creature: Creature): void {
  creature.tp = tpEachRound(creature);
  setPassed(creature, false);
  creature.caughtSpent = false;
  creature.actionsThisRound = 0;
}

/** Six seconds pass. In a fight, the next round begins. */
export function endRound(game: Game, scene: Scene): void {
  const creatures = creaturesIn(game.table, scene);
  // The heading comes first, or what time does would read as the result of the round's last action.
  if (scene.fight) tell(game, { kind: "round", text: [`Round ${scene.fight.round + 1}`] });
  scene.clock += ROUND_SECONDS;
  for (const creature of creatures) atRoundEnd(game, creature);
  wearGear(game, scene);
  driftLoot(game, scene);
  if (scene.fight) scene.fight = { round: scene.fight.round + 1, actions: 0, totalActions: scene.fight.totalActions };
  creatures.forEach(refresh);
  for (const creature of creatures) atRoundStart(game, creature);
  finishBuildings(game, scene);
  fireDueHazards(game, scene);
  weatherAtRoundEnd(game, scene);
}
