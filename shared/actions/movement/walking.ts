import { cheapestWalk, narrowed, type Search, shortestWalk } from "../../board/route.ts";
import { groundDistance, groundUnder, levelOf, occupantAt } from "../../board/space.ts";
import { isExplored, onMap } from "../../board/squares.ts";
import { firstStride, STEP_HEIGHT, type Stride, walkerOf } from "../../board/steps.ts";
import { wallBetween } from "../../board/walls.ts";
import { has } from "../../creature/conditions.ts";
import { isOverloaded } from "../../creature/stats.ts";
import { refuse } from "../../engine/refusal.ts";
import { lookUp, memoised, type Point, samePoint } from "../../model/basics.ts";
import { LIMITS } from "../../model/limits.ts";
import type { Scene } from "../../model/scene.ts";
import type { Action, Use } from "../action.ts";

/** How much further than its budget a refused walk is traced, to tell the player how far it really is. */
const LOOK_BEYOND = 20;

/** How long a way through a closed door is looked for. A search that finds none covers all the ground within it. */
const LOOK_THROUGH_DOORS = 12;

/** The discouraged take no step that brings them nearer to whoever cowed them. */
export function daresStep({ table, actor }: Use, from: Point, to: Point): boolean {
  return actor.conditions.every(({ name, source }) => {
    const feared = name === "discouraged" ? lookUp(table.creatures, source) : undefined;
    return !feared || groundDistance({ ...actor, at: to }, feared) >= groundDistance({ ...actor, at: from }, feared);
  });
}

export function refuseIfProne({ actor }: Use): void {
  if (actor.stance === "prone") refuse(`${actor.name} is prone, and must Stand Up or Crawl.`);
}

/** The same walls, where there is no closed door to open. */
const withDoorsOpen = memoised((walls: Scene["walls"]): Scene["walls"] => {
  const closed = Object.entries(walls).filter(([, { kind, open }]) => kind === "door" && !open);
  if (closed.length === 0) return walls;
  return { ...walls, ...Object.fromEntries(closed.map(([id, door]) => [id, { ...door, open: true }])) };
});

/** For a walk that has no way: whether it would have a short one with every door open. */
function isBarredByDoor(search: Search, start: Stride, stops: readonly Point[]): boolean {
  const { walker } = search;
  const walls = withDoorsOpen(walker.scene.walls);
  if (walls === walker.scene.walls) return false;
  const budget = Math.min(search.budget, LOOK_THROUGH_DOORS);
  const opened = { ...search, budget, walker: { ...walker, scene: { ...walker.scene, walls } } };
  return shortestWalk(opened, start, stops) !== undefined;
}

function routeWithin(search: Search, { table, scene, actor, order }: Use): Stride {
  const to = order.to ?? refuse("Choose a square.");
  const [origin, ...previewed] = order.path ?? [];
  const stops = [...(origin && samePoint(origin, actor.at) ? previewed : (order.via ?? [])), to];
  if (!stops.every((stop) => onMap(scene, stop, actor.size))) refuse("That square is off the map.");
  if (samePoint(to, actor.at)) refuse(`${actor.name} is already there.`);

  const start = firstStride(table, actor);
  // A way that is known to be open beats a shorter guess through the dark.
  const familiar =
    scene.fogged &&
    stops.every((stop) => isExplored(scene, stop)) &&
    cheapestWalk(
      narrowed(search, ({ at }) => isExplored(scene, at)),
      start,
      stops,
    );
  let gaveUp = false;
  const onGiveUp = (): void => {
    gaveUp = true;
  };
  const route = familiar || cheapestWalk({ ...search, onGiveUp }, start, stops);
  const altitude = route ? route.level - groundUnder(scene, to, actor.size).height : 0;
  const occupant = occupantAt(table, actor, to, altitude);
  if (occupant) refuse(`${occupant.name} is in that square.`);
  if (route) return route;
  const rise = groundUnder(scene, to, actor.size).height - levelOf(scene, actor);
  const isAtHand = groundDistance(actor, { ...actor, at: to }) <= 1 && !wallBetween(scene, actor.at, to);
  if (rise > STEP_HEIGHT && isAtHand && isExplored(scene, to))
    refuse(`That ledge is ${rise} m up, too high for a step. Climb, Jump or go round.`);
  if (gaveUp) refuse(`${actor.name} cannot find a way there. If there is one, go part of it first.`);

  const longer = shortestWalk({ ...search, budget: search.budget + LOOK_BEYOND }, start, stops);
  if (isBarredByDoor(search, start, stops))
    refuse(`A closed door is in the way${longer ? `, and the way round is ${longer.metres} m` : ""}.`);
  if (longer) {
    const burden = isOverloaded(table, actor) ? ", at half speed for the load" : "";
    refuse(`That is ${longer.metres} m of movement; ${actor.name} can cover ${search.budget} m${burden}.`);
  }
  if (has(actor, "discouraged")) refuse(`${actor.name} is discouraged, and has no way there that keeps its distance.`);
  const width = actor.size > 1 ? `, and fits through no gap under ${actor.size} m` : "";
  // Outside a fight the budget only bounds the search, and means nothing to a player.
  return refuse(`${actor.name} has no way there${scene.fight ? ` within ${search.budget} m` : ""}${width}.`);
}

/** The `walk` of an action that covers up to so many metres on foot. Outside a fight there is no limit. */
export function walkOf(metres: (use: Use) => number, provokes: boolean): NonNullable<Action["walk"]> {
  const search = (use: Use): Search => ({
    walker: walkerOf(use.table, use.actor),
    budget: use.scene.fight ? metres(use) : LIMITS.waypoints,
    allows: ({ previous, at }) => daresStep(use, previous?.at ?? at, at),
  });
  return { search, route: (use) => routeWithin(search(use), use), provokes };
}
