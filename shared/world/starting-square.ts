import { spreadFrom } from "../board/flood.ts";
import { groundDistance } from "../board/space.ts";
import { squareAt, withoutHiddenZones } from "../board/squares.ts";
import { STEP_HEIGHT } from "../board/steps.ts";
import { type Barrier, stopsWalking, wallBetween } from "../board/walls.ts";
import { has } from "../creature/conditions.ts";
import { dangersAt } from "../environment/warnings.ts";
import type { Point } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { creaturesIn, sceneOf, type Table } from "../model/table.ts";

/** More than a move and a blow, so that nobody is attacked before they have filled in their sheet. */
const CLEAR_OF_STRANGERS = 8;
/** It bounds the time taken on a large map with no safe ground. */
const MOST_SQUARES_TRIED = 5000;

/** Fewer squares than this, with no way off them, are a pillar or a shaft. */
const LEAST_ROOM = 5;

const cannotBeOpened: Barrier = (wall) => stopsWalking(wall) && (wall.kind !== "door" || wall.locked === true);

function hasRoom(squares: Iterable<Point>): boolean {
  let count = 0;
  for (const _ of squares) if (++count >= LEAST_ROOM) return true;
  return false;
}

/**
 * Where a side's first creature appears. Of the safe squares that can be walked to from the map's middle, or from
 * beside a pillar there, it is the nearest that is well clear of other sides, or else the furthest from them. With
 * none, walls and cliffs are ignored.
 */
export function startingSquare(table: Table, newcomer: Creature): Point {
  // Keeping away from what is hidden would give it away.
  const scene = withoutHiddenZones(sceneOf(table, newcomer));
  const known = { ...table, scenes: { ...table.scenes, [scene.id]: scene } };
  const strangers = creaturesIn(known, scene).filter(
    (other) => other.side !== newcomer.side && !other.hidden && !has(other, "dead"),
  );
  const clearanceAt = (at: Point): number =>
    Math.min(...strangers.map((stranger) => groundDistance(stranger, { at, size: 1, altitude: 0 })));
  const isAStep = (from: Point, to: Point): boolean =>
    Math.abs(squareAt(scene, from).height - squareAt(scene, to).height) <= STEP_HEIGHT &&
    !wallBetween(scene, from, to, cannotBeOpened);

  const middle: Point = [Math.floor(scene.size[0] / 2), Math.floor(scene.size[1] / 2)];
  function clearestAmong(squares: Iterable<Point>): Point | undefined {
    let best: { at?: Point; clearance: number } = { clearance: 0 };
    let tried = 0;
    for (const at of squares) {
      const clearance = clearanceAt(at);
      if (clearance > best.clearance && dangersAt(known, newcomer, at).length === 0) best = { at, clearance };
      if (best.clearance >= CLEAR_OF_STRANGERS || ++tried >= MOST_SQUARES_TRIED) break;
    }
    return best.at;
  }
  const anywhere = (): Iterable<Point> => spreadFrom(scene, middle, () => true);
  function openGround(): Point {
    for (const at of anywhere()) if (hasRoom(spreadFrom(scene, at, isAStep))) return at;
    return middle;
  }
  return clearestAmong(spreadFrom(scene, openGround(), isAStep)) ?? clearestAmong(anywhere()) ?? middle;
}
