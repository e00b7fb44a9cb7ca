import { squaresApart } from "../board/shapes.ts";
import { clearLine, distance } from "../board/space.ts";
import { rangeOf } from "../combat/threat.ts";
import type { Arm } from "../creature/gear.ts";
import { armsOf, heldArms, isHeld, UNARMED } from "../creature/gear.ts";
import type { Creature } from "../model/creature.ts";
import type { Item } from "../model/item.ts";
import type { Idea, Situation } from "./situation.ts";
import { ifPossible } from "./situation.ts";

function isLoaded({ capacity, item }: Arm): boolean {
  return !item?.depleted && (capacity === 0 || item?.loaded !== 0);
}

export function readyArms(creature: Creature): readonly Arm[] {
  const arms = heldArms(creature).filter(isLoaded);
  return arms.some(({ kind }) => kind === "melee") ? arms : [...arms, UNARMED];
}

function spareArms({ items }: Creature, dropped: readonly Item[] = []): Arm[] {
  return armsOf([...items.filter((item) => !isHeld(item)), ...dropped]).filter(isLoaded);
}

function draw(situation: Situation, arm: Arm | undefined, why: string): Idea | undefined {
  return arm && ifPossible(situation, { action: "swap-items", item: arm.item?.id, slot: "main-hand" }, why);
}

/** Reloads, or failing that draws another weapon, when nothing in hand is ready or its gun is empty and nobody is near. */
export function rearm(situation: Situation): Idea | undefined {
  const { me, scene, threats } = situation;
  const isArmed = heldArms(me).some(isLoaded);
  if (isArmed && threats.length > 0) return undefined;
  const empty = heldArms(me).find((arm) => !isLoaded(arm));
  const reloading =
    empty && ifPossible(situation, { action: "reload", item: empty.item?.id }, `the ${empty.name} is empty`);
  if (reloading || isArmed) return reloading;
  const dropped = Object.values(scene.loot).flatMap(({ at, item, altitude }) =>
    !altitude && squaresApart(at, me.at) <= 1 ? item : [],
  );
  return draw(situation, spareArms(me, dropped)[0], "it has no weapon ready");
}

/** With no way to close in, it draws something that reaches. Later in a round it may only be short of TP. */
export function drawForRange(situation: Situation): Idea | undefined {
  const { table, scene, me, foes } = situation;
  if (me.actionsThisRound > 0) return undefined;
  const reaches = (arm: Arm): boolean =>
    foes.some((foe) => distance(scene, me, foe) <= rangeOf(table, me, arm) && clearLine(scene, me, foe));
  if (readyArms(me).some(reaches)) return undefined;
  return draw(situation, spareArms(me).find(reaches), "nothing in its hands reaches anyone");
}
