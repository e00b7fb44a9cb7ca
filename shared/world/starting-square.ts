import { apart } from "../board/measuring.ts";
import { squaresIn } from "../board/shapes.ts";
import { groundDistance } from "../board/space.ts";
import { withoutHiddenZones } from "../board/squares.ts";
import { dangersAt } from "../environment/warnings.ts";
import type { Point } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { creaturesIn, sceneOf, type Table } from "../model/table.ts";

/** More than a move and a blow, so that nobody is attacked before they have filled in their sheet. */
const CLEAR_OF_STRANGERS = 8;

/** Where a side's first creature appears: the safe square nearest the map's middle that is well clear of other sides, or else the middle. */
export function startingSquare(table: Table, newcomer: Creature): Point {
  const scene = sceneOf(table, newcomer);
  const [width, height] = scene.size;
  const middle: Point = [Math.floor(width / 2), Math.floor(height / 2)];
  // Keeping away from what is hidden would give it away.
  const known = { ...table, scenes: { ...table.scenes, [scene.id]: withoutHiddenZones(scene) } };
  const strangers = creaturesIn(table, scene).filter(({ side, hidden }) => side !== newcomer.side && !hidden);
  const suits = (at: Point): boolean =>
    strangers.every((stranger) => groundDistance(stranger, { at, size: 1, altitude: 0 }) >= CLEAR_OF_STRANGERS) &&
    dangersAt(known, newcomer, at).length === 0;
  const nearestFirst = squaresIn([0, 0, width - 1, height - 1]).sort((a, b) => apart(a, middle) - apart(b, middle));
  return nearestFirst.find(suits) ?? middle;
}
