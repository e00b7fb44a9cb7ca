import { inArea } from "../../board/areas.ts";
import { footprint, squaresApart } from "../../board/shapes.ts";
import { onMap } from "../../board/squares.ts";
import { wayBetween } from "../../board/steps.ts";
import { wallBetween } from "../../board/walls.ts";
import { spendShot } from "../../combat/blows.ts";
import { weaponModifier } from "../../combat/clash.ts";
import { rangeOf } from "../../combat/threat.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Id, Point } from "../../model/basics.ts";
import type { Sum } from "../../model/log.ts";
import { dieLabel, nonZero, phrase, sumOf } from "../../model/log.ts";
import type { Building } from "../../model/world.ts";
import { MATERIAL_PLANE } from "../../model/world.ts";
import { damageBuilding, surroundsOf } from "../../world/building.ts";
import type { Action, Use } from "../action.ts";
import { armVariants, chosenArm } from "./attack.ts";

interface Quarry {
  readonly id: Id;
  readonly building: Building;
  /** Where the blow meets its walls, and so where a thrown weapon falls. */
  readonly struckAt: Point;
}

/** The standing building at the order's square, if its walls are within the weapon's range and nothing else is in the way. */
function quarry(use: Use): Quarry {
  const { table, scene, actor, order } = use;
  const to = order.to ?? refuse("Choose a building.");
  const [id, building] =
    Object.entries(scene.buildings).find(([, { stands, area }]) => stands && inArea(area, to)) ??
    refuse("No building stands there.");
  const { area, name } = building;
  const range = rangeOf(table, actor, chosenArm(use));
  const own = footprint(actor.at, actor.size);
  const isStruckFrom = (at: Point): boolean =>
    own.some((part) => squaresApart(part, at) < range && !wallBetween(scene, part, at));
  const wayBy = (at: Point): number => Math.hypot(...wayBetween(actor.at, at)) + Math.hypot(...wayBetween(at, to));
  const straightestFirst = surroundsOf(area)
    .filter((at) => onMap(scene, at))
    .toSorted((a, b) => wayBy(a) - wayBy(b));
  const struckAt =
    own.find((part) => inArea(area, part)) ??
    straightestFirst.find(isStruckFrom) ??
    refuse(`The ${name} is out of reach.`);
  return { id, building, struckAt };
}

function damageDone(use: Use, face: number): Sum {
  const arm = chosenArm(use);
  const sum = sumOf(
    use.actor,
    "Damage",
    nonZero([
      [arm.die > 1 ? dieLabel(face, arm.die, arm.damage) : "weapon", Math.floor((arm.damage * face) / arm.die)],
      weaponModifier(use.actor, arm),
    ]),
  );
  return { ...sum, total: Math.max(0, sum.total) };
}

export const demolish: Action = {
  id: "demolish",
  name: "Demolish",
  group: "Offensive",
  icon: "hammer-break",
  summary: "Attack a building. It always hits, and the building falls at 0 HP.",
  ours: true,
  tp: { text: "The weapon's", of: (use) => chosenArm(use).tp },
  provokes: true,
  aimsAt: "square",
  variants: armVariants,
  ready(use) {
    if (use.actor.plane !== MATERIAL_PLANE || !Object.values(use.scene.buildings).some(({ stands }) => stands))
      refuse("Nothing has been built here. Only what Build puts up can be demolished.");
    chosenArm(use);
  },
  range: () => 12,
  check: quarry,
  warnings: (use) => [
    `Up to ${damageDone(use, chosenArm(use).die).total} damage, of the ${quarry(use).building.hp} HP that it has.`,
  ],
  announce: (use) => phrase`${use.actor} attacks the ${quarry(use).building.name}.`,
  resolve(game, use) {
    const { actor, scene } = use;
    const arm = chosenArm(use);
    const { id, struckAt } = quarry(use);
    const damage = damageDone(use, arm.die > 1 ? game.dice.roll(arm.die, actor.id) : 1);
    spendShot(game, { attacker: actor, arm, target: { at: struckAt } });
    damageBuilding(game, scene, id, damage);
    return undefined;
  },
};
