import { squaresApart } from "../../board/shapes.ts";
import { groundUnder, levelOf, occupantAt, sceneAround, wallStopsStep } from "../../board/space.ts";
import { onMap } from "../../board/squares.ts";
import { wayBetween } from "../../board/steps.ts";
import { type Game, show } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { GRAVITY } from "../../environment/gravity.ts";
import { type Point, samePoint } from "../../model/basics.ts";
import { onTheQuiet } from "../../sight/sneaking.ts";
import type { Course, Use } from "../action.ts";
import { dragCaptive } from "./dragging.ts";
import { daresStep } from "./walking.ts";

// What Dive, Climb and Jump share: they cross squares without walking.

export function courseThrough(use: Use, path: readonly Point[], metres: number): Course {
  const { actor } = use;
  const scene = sceneAround(use.table, actor);
  if (!path.every((at, index) => daresStep(use, path[index - 1] ?? at, at)))
    refuse(`${actor.name} is discouraged from going nearer.`);
  const multipliers = path.map((at) => GRAVITY[groundUnder(scene, at, actor.size).gravity].multiplier);
  return { path, metres, multiplier: Math.max(...multipliers) };
}

/** The square that the order names, which must be the actor's own or one next to it. */
export function squareAtHand({ scene, actor, order }: Use): Point {
  const to = order.to ?? actor.at;
  if (!onMap(scene, to, actor.size)) refuse("That square is off the map.");
  if (squaresApart(actor.at, to) > 1) refuse("Choose your own square, or one next to it.");
  if (!samePoint(to, actor.at) && wallStopsStep(scene, actor.at, wayBetween(actor.at, to), actor.size))
    refuse("A wall is in the way.");
  return to;
}

export function checkUnoccupied({ table, actor }: Use, at: Point, altitude: number): void {
  const occupant = occupantAt(table, actor, at, altitude);
  if (occupant) refuse(`${occupant.name} is in that square.`);
}

export function arrive(game: Game, { scene, actor }: Use, at: Point, altitude: number): void {
  // Nobody leaps or climbs with a captive: it is pulled to where they set off, and no higher.
  const [from, level] = [actor.at, levelOf(scene, actor)];
  Object.assign(actor, { at, altitude, stance: "standing" });
  if (samePoint(from, at)) return;
  show(game, { kind: "walk", who: actor.id, path: [from, at] }, onTheQuiet(game.table, actor));
  dragCaptive(game, actor, from, level);
}
