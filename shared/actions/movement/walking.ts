import { cheapestWalk, type Search, shortestWalk } from "../../board/route.ts";
import { groundUnder, occupantAt } from "../../board/space.ts";
import { onMap } from "../../board/squares.ts";
import { firstStride, type Stride, walkerOf } from "../../board/steps.ts";
import { refuse } from "../../engine/refusal.ts";
import { samePoint } from "../../model/basics.ts";
import { LIMITS } from "../../model/limits.ts";
import type { Action, Use } from "../action.ts";

/** How much further than its budget a refused walk is traced, to tell the player how far it really is. */
const LOOK_BEYOND = 20;

function routeWithin(search: Search, { table, scene, actor, order }: Use): Stride {
  const to = order.to ?? refuse("Choose a square.");
  const stops = [...(order.via ?? []), to];
  if (!stops.every((stop) => onMap(scene, stop, actor.size))) refuse("That square is off the map.");
  if (samePoint(to, actor.at)) refuse(`${actor.name} is already there.`);

  const start = firstStride(table, actor);
  const route = cheapestWalk(search, start, stops);
  const altitude = route ? route.level - groundUnder(scene, to, actor.size).height : 0;
  const occupant = occupantAt(table, actor, to, altitude);
  if (occupant) refuse(`${occupant.name} is in that square.`);
  if (route) return route;

  const longer = shortestWalk({ ...search, budget: search.budget + LOOK_BEYOND }, start, stops);
  if (longer) refuse(`That is ${longer.metres} m of movement; ${actor.name} can cover ${search.budget} m.`);
  return refuse(`${actor.name} has no way there within ${search.budget} m.`);
}

/** The `walk` of an action that covers up to so many metres on foot. Outside a fight there is no limit. */
export function walkOf(metres: (use: Use) => number, provokes: boolean): NonNullable<Action["walk"]> {
  const search = (use: Use): Search => ({
    walker: walkerOf(use.table, use.actor),
    budget: use.scene.fight ? metres(use) : LIMITS.waypoints,
  });
  return { search, route: (use) => routeWithin(search(use), use), provokes };
}
