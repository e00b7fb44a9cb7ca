import { leadingSquare, lineOfSquares, squaresApart } from "../../board/shapes.ts";
import { freeSquareNear, groundDistance, groundUnder, levelOf, squareOf } from "../../board/space.ts";
import { isLevelWay, STEP_HEIGHT, wayBetween } from "../../board/steps.ts";
import { wallBetween } from "../../board/walls.ts";
import { captiveOf, lift } from "../../creature/conditions.ts";
import { type Game, show, tell } from "../../engine/game.ts";
import { airWarnings } from "../../environment/warnings.ts";
import { type Point, samePoint } from "../../model/basics.ts";
import type { Creature } from "../../model/creature.ts";
import { phrase } from "../../model/log.ts";
import { sceneOf, supposing, type Table } from "../../model/table.ts";
import type { Use } from "../action.ts";
import { fallWarning } from "./fall-warnings.ts";

interface Drag {
  readonly captive: Creature;
  readonly at: Point;
  readonly altitude: number;
}

/**
 * A captive is dragged along behind a grappler who has just stepped from `behind`. Where there is no room for it, the grip
 * is lost. It is held at `level`, so dragged over a drop it falls.
 */
function dragOf(table: Table, grappler: Creature, behind: Point, level: number): Drag | undefined {
  const captive = captiveOf(table, grappler);
  if (!captive) return undefined;
  // Of the squares that a large grappler stood on, this one it has left.
  const vacated = leadingSquare(behind, grappler.size, wayBetween(grappler.at, behind));
  // A grappler in mid-jump is about to need the ground beneath it.
  const landed = supposing(table, { ...grappler, altitude: 0 });
  const [scene, dragged] = [sceneOf(table, grappler), { ...captive, at: vacated }];
  const { height } = groundUnder(scene, behind, grappler.size);
  const isLevel = (at: Point): boolean => isLevelWay(scene, dragged, at, height);
  const keepsGrip = (at: Point): boolean =>
    isLevel(at) &&
    squaresApart(at, vacated) <= 1 &&
    groundDistance(grappler, { ...captive, at }) <= 1 &&
    !wallBetween(scene, grappler.at, at);
  const at = freeSquareNear(landed, dragged, keepsGrip) ?? freeSquareNear(landed, dragged, isLevel);
  if (!at) return undefined;
  const drop = level - groundUnder(scene, at, captive.size).height;
  return { captive, at, altitude: drop > STEP_HEIGHT ? drop : 0 };
}

export function dragCaptive(game: Game, grappler: Creature, behind: Point, level: number): void {
  const drag = dragOf(game.table, grappler, behind, level);
  if (!drag) return;
  const { captive, at, altitude } = drag;
  show(game, { kind: "walk", who: captive.id, path: lineOfSquares(captive.at, at) });
  tell(game, { kind: "result", text: phrase`${captive} is dragged along by ${grappler}.` });
  if (!samePoint(captive.at, at)) lift(captive, "buried");
  Object.assign(captive, { at, altitude });
}

/** What a movement would do to whoever is dragged along by it. */
export function dragWarnings(use: Use, path: readonly Point[], isWalk: boolean): string[] {
  const { table, scene, actor } = use;
  const [behind, end] = path.slice(-2);
  if (!behind || !end || samePoint(behind, end)) return [];
  const level = isWalk ? groundUnder(scene, end, actor.size).height : levelOf(scene, actor);
  const drag = dragOf(table, { ...actor, at: end }, behind, level);
  if (!drag) return [];
  const { captive, at, altitude } = drag;
  // Being held, it is not stranded.
  const isWeightless = squareOf(table, captive, at).gravity === "zero";
  return [...(isWeightless ? [] : fallWarning(use, captive, at, altitude, false)), ...airWarnings(table, captive, at)];
}
